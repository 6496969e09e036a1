// What a bot's centres train and upgrade.
#pragma once

#include "server/games/frontier/bot/orders.hpp"

namespace redoubt::frontier::bot {

/// The share of its soldiers that a bot wants to be guns, in percent. They need open ground and a
/// long view to use their range.
int gun_percent(int open_percent, int sight, int at_best);

/// The percentage of the land that it knows which gives no cover.
int open_percent(const Orders& orders);

void spend(Orders& orders);

}  // namespace redoubt::frontier::bot
