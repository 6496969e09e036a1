// What must be true of every State.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"

namespace redoubt::frontier {

/// The first that is not, as a sentence. Every tile that the State names must be on the map.
std::optional<std::string> broken_rule(const Data& data, const State& state);

}  // namespace redoubt::frontier
