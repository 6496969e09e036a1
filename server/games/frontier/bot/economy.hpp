// How a bot shares out what its regions have: supply among pieces, and resources among regions.
#pragma once

#include "server/games/frontier/bot/orders.hpp"

namespace redoubt::frontier::bot {

/// Moves units' homes to regions with supply to spare, shuts down what a region that is short can
/// best do without, and reopens it when it can.
void manage_supply(Orders& orders);

/// Sends what one region can spare to another that lacks it, and upgrades the roads for that.
void manage_exchanges(Orders& orders);

}  // namespace redoubt::frontier::bot
