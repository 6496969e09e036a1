// Playing a list.
#pragma once

#include "server/games/frontier/play.hpp"

namespace redoubt::frontier {

/// Plays a valid list of the seat whose turn it is.
Resolution<State> resolve_list(const Data& data, const State& state, Draft list, Dice& dice);

}  // namespace redoubt::frontier
