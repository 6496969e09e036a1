// A bot's dirigibles, which carry soldiers to the front and then look out for them.
#pragma once

#include "server/games/frontier/bot/orders.hpp"

namespace redoubt::frontier::bot {

void lead_dirigibles(Orders& orders);

}  // namespace redoubt::frontier::bot
