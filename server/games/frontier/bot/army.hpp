// A bot's soldiers: they fire if they can, and otherwise march, take up their posts or keep watch.
#pragma once

#include "server/games/frontier/bot/orders.hpp"

namespace redoubt::frontier::bot {

/// It may end the list with a pause, to see what its shots did before the rest move.
void lead_army(Orders& orders);

}  // namespace redoubt::frontier::bot
