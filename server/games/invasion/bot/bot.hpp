// Invasion's bots. They work from one seat's Knowledge, and in whole numbers, so that a seed
// gives the same match everywhere.
#pragma once

#include <array>
#include <string_view>

#include "server/games/invasion/sketch.hpp"

namespace redoubt::invasion::bot {

inline constexpr std::array kLevels = {"simple", "medium"};

/// A level that it does not have plays as the strongest.
Commands advise(const Data& data, const Knowledge& known, Draft draft, std::string_view level,
                Random& random);

/// Places what must be placed, moves nothing, and holds what has been won.
Commands least_orders(const Data& data, const Knowledge& known);

}  // namespace redoubt::invasion::bot
