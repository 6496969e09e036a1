// Starfall's bots. They work from one seat's Knowledge, and in whole numbers, so that a seed gives
// the same match everywhere. They remember nothing between rounds but the orders that stand.
#pragma once

#include "server/games/starfall/bot/level.hpp"
#include "server/games/starfall/game.hpp"

namespace redoubt::starfall::bot {

/// The list starts with the draft, and what
/// the draft settles (a fleet, a yard, funding, research) is left alone.
Commands advise(const Starfall& game, const Knowledge& known, Draft draft, const Level& level,
                Random& random);

}  // namespace redoubt::starfall::bot
