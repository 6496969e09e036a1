// The census, and the ways in which a match ends.
#pragma once

#include "common/view/view.hpp"
#include "server/games/starfall/state.hpp"

namespace redoubt::starfall {

Census take_census(const State& state);

/// At the end of the state's round, by its census.
Ending ending_of(const Data& data, const State& state);

/// Of all population, in words.
std::string winning_share(const Data& data);

/// The match must have ended.
Result result_of(const Data& data, const State& state, const pb::Catalogue& catalogue);

}  // namespace redoubt::starfall
