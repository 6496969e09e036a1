// Who has won, and the invaders' scores.
#pragma once

#include "common/view/view.hpp"
#include "server/games/invasion/field.hpp"

namespace redoubt::invasion {

/// The cities that the invaders together hold in supply.
int supplied_cities(const Data& data, const Field& field);

/// An invader with no unit on the board or in staging.
bool is_defeated(const Data& data, const State& state, Seat invader);

bool all_invaders_defeated(const Data& data, const State& state);

/// Of a match that is over.
Result result_of(const Data& data, const State& state);

}  // namespace redoubt::invasion
