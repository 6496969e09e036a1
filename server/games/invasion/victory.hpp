// Who has won, and the invaders' scores.
#pragma once

#include "common/view/view.hpp"
#include "server/games/invasion/field.hpp"

namespace redoubt::invasion {

/// The cities that the invaders together hold in supply.
int supplied_cities(const Data& data, const Field& field);

/// Whether no invader has a unit on the board or in staging.
bool all_invaders_defeated(const Data& data, const State& state);

/// Who, if anyone, has won as the present turn ends.
std::optional<Team> winner_after_turn(const Data& data, const State& state, const Field& field);

/// Of a match that is over.
Result result_of(const Data& data, const State& state);

}  // namespace redoubt::invasion
