// How a bot answers the offers that are open to it. It makes none.
#pragma once

#include "server/games/starfall/bot/orders.hpp"

namespace redoubt::starfall::bot {

/// It takes a trade that gives it clearly more than it asks, and a loan if it cannot pay its way.
void answer_offers(Orders& orders);

}  // namespace redoubt::starfall::bot
