// What a bot's centres train and upgrade.
#pragma once

#include "server/games/frontier/bot/orders.hpp"

namespace redoubt::frontier::bot {

/// What a force is raised for.
struct Circumstances {
  Goods means;           ///< What the side has, and will have soon.
  int open_percent = 0;  ///< Of the known land.
  int sight = 0;         ///< The range that the weather gives.
};

/// The share of its soldiers that a bot wants to be guns, in percent. They need ore to make, and
/// open ground and a long view to use their range.
int gun_percent(const Circumstances& circumstances, int at_best);

void spend(Orders& orders);

}  // namespace redoubt::frontier::bot
