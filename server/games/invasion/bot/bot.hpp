// Invasion's bots. They work from one seat's Knowledge, and in whole numbers, so that a seed
// gives the same match everywhere.
#pragma once

#include "server/games/invasion/bot/level.hpp"
#include "server/games/invasion/game.hpp"

namespace redoubt::invasion::bot {

Commands advise(const Invasion& game, const Knowledge& known, Draft draft, const Level& level,
                Random& random);

/// One list, with no looking ahead.
Commands plan_list(const Data& data, const Knowledge& known, Draft draft, Method method,
                   const Tuning& tuning, Random& random);

/// Places what must be placed, moves nothing, and holds what has been won.
Commands least_orders(const Data& data, const Knowledge& known);

}  // namespace redoubt::invasion::bot
