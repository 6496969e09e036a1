// Where a bot's settlers and scouts go.
#pragma once

#include "server/games/starfall/bot/orders.hpp"
#include "server/games/starfall/bot/survey.hpp"

namespace redoubt::starfall::bot {

/// Each goes to the best planet that no other pod is bound for.
void lead_settlers(Orders& orders, const Survey& survey);

void lead_scouts(Orders& orders, const Survey& survey);

}  // namespace redoubt::starfall::bot
