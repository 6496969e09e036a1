// Frontier's bots. They work from one seat's Knowledge, and in whole numbers, so that a seed gives
// the same match everywhere. They remember nothing between lists but the orders that units hold.
#pragma once

#include "server/games/frontier/bot/level.hpp"
#include "server/games/frontier/game.hpp"

namespace redoubt::frontier::bot {

/// Pieces that the draft names are left
/// alone. The list ends with a pause if what comes next depends on how its shots fall.
Commands advise(const Frontier& game, const Knowledge& known, Draft draft, const Level& level,
                Random& random);

}  // namespace redoubt::frontier::bot
