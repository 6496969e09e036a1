// Where a bot's warfleets go: to relieve its colonies, to take the others', or to muster.
#pragma once

#include "server/games/starfall/bot/orders.hpp"
#include "server/games/starfall/bot/survey.hpp"

namespace redoubt::starfall::bot {

void lead_navy(Orders& orders, const Survey& survey);

}  // namespace redoubt::starfall::bot
