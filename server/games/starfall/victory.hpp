// The census, and the three ways in which a match ends.
#pragma once

#include "common/view/view.hpp"
#include "server/games/starfall/state.hpp"

namespace redoubt::starfall {

Census take_census(const State& state);

/// At the end of the state's round, by its census.
Ending ending_of(const Data& data, const State& state);

/// The match must have ended.
Result result_of(const State& state, const pb::Catalogue& catalogue);

}  // namespace redoubt::starfall
