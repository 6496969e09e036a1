// How a bot answers the offers that are open to it.
#pragma once

#include "server/games/starfall/bot/orders.hpp"
#include "server/games/starfall/bot/survey.hpp"

namespace redoubt::starfall::bot {

/// It takes a trade that gives it clearly more than it asks, and a loan if it cannot pay its way.
/// It lends to a partner what it can spare. Every refusal has a reason.
void answer_offers(Orders& orders, const Survey& survey);

}  // namespace redoubt::starfall::bot
