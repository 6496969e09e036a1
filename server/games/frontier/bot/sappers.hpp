// What a bot's sappers do when they have not fired.
#pragma once

#include "server/games/frontier/bot/orders.hpp"

namespace redoubt::frontier::bot {

/// Clears another's trap that is within reach. Or lays one toward the enemy, if one is close or the
/// sapper `is_waiting`. False if it does neither, as for any other unit.
bool work_as_sapper(Orders& orders, const Unit& unit, bool is_waiting);

}  // namespace redoubt::frontier::bot
