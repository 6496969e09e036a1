// Starfall's bots. They work from one seat's Knowledge, and in whole numbers, so that a seed gives
// the same match everywhere. They remember nothing between rounds but the orders that stand.
#pragma once

#include <array>
#include <string_view>

#include "common/base/random.hpp"
#include "server/games/starfall/knowledge.hpp"

namespace redoubt::starfall::bot {

inline constexpr std::array kLevels = {"simple", "medium"};

/// A level that it does not have plays as the strongest. The list starts with the draft, and what
/// the draft settles (a fleet, a yard, funding, research) is left alone.
Commands advise(const Data& data, const Knowledge& known, Draft draft, std::string_view level,
                Random& random);

}  // namespace redoubt::starfall::bot
