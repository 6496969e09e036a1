// How a bot runs its economy: what planets fund, what it studies, and how hard it drives both.
#pragma once

#include "server/games/starfall/bot/orders.hpp"
#include "server/games/starfall/bot/survey.hpp"

namespace redoubt::starfall::bot {

/// Scraps fleets at its colonies while upkeep and debts would soon outrun income and reserve.
void stay_solvent(Orders& orders);

void fund_colonies(Orders& orders, const Survey& survey);
void direct_research(Orders& orders, const Survey& survey);

/// For each field's next level: what counters the weapons that it has met, or else by its own
/// taste.
void choose_technologies(Orders& orders);

/// For yards and laboratories. It pays overrun only from a reserve that has nothing better to do.
int affordable_pace(const Orders& orders);

}  // namespace redoubt::starfall::bot
