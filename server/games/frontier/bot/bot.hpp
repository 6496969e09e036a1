// Frontier's bots. They work from one seat's Knowledge, and in whole numbers, so that a seed gives
// the same match everywhere. They remember nothing between lists but the orders that units hold.
#pragma once

#include <array>
#include <string_view>

#include "common/base/random.hpp"
#include "server/games/frontier/knowledge.hpp"

namespace redoubt::frontier::bot {

inline constexpr std::array kLevels = {"simple", "medium"};

/// A level that it does not have plays as the strongest. Pieces that the draft names are left
/// alone. The list ends with a pause if what comes next depends on how its shots fall.
Commands advise(const Data& data, const Knowledge& known, Draft draft, std::string_view level,
                Random& random);

}  // namespace redoubt::frontier::bot
