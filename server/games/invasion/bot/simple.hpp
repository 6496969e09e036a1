// The greedy bot. It grabs what is in reach and marches on the nearest enemy city, with no
// thought for odds, threats or supply.
#pragma once

#include "server/games/invasion/bot/orders.hpp"

namespace redoubt::invasion::bot {

void play_simple(Orders& orders, Random& random);

}  // namespace redoubt::invasion::bot
