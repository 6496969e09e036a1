// What must hold of every State between rounds.
#pragma once

#include <optional>

#include "server/games/starfall/state.hpp"

namespace redoubt::starfall {

/// The first rule that the state breaks, in a sentence.
std::optional<std::string> broken_rule(const Data& data, const State& state);

}  // namespace redoubt::starfall
