// What a bot's yards build, and how fast.
#pragma once

#include "server/games/starfall/bot/orders.hpp"
#include "server/games/starfall/bot/survey.hpp"

namespace redoubt::starfall::bot {

/// The largest idle yards get the work: scouts and settlers while they have somewhere to go, and
/// then warships, as far as the taxes bear their upkeep.
void order_ships(Orders& orders, const Survey& survey);

}  // namespace redoubt::starfall::bot
