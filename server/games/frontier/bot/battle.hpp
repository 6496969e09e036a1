// A bot in a meeting or an assault: the squad that it buys, and where it takes it.
#pragma once

#include "server/games/frontier/bot/orders.hpp"

namespace redoubt::frontier::bot {

/// What a squad is bought for.
struct Prospect {
  int open_percent = 0;  ///< Of the ground.
  int sight = 0;         ///< In the prevailing weather.
  bool defends = false;
  bool goes_close = false;  ///< Whether it means to fight at close quarters.
};

/// How much of its budget each kind of unit should have, in any measure.
int share_for(Recruit recruit, const Prospect& prospect);

/// Buys the squad, and as a defender sets it up with its traps.
void muster_squad(Orders& orders);

inline bool is_defending(const Orders& orders) {
  return orders.data().mode == Mode::kAssault && orders.seat() == kDefender;
}

/// A defender on its flag stays there.
bool is_on_own_flag(const Orders& orders, const Unit& unit);

/// Where a band that stands on `from` should go.
PlaceId battle_target(const Orders& orders, PlaceId from);

/// In an assault, sends a unit to the defender's flag if that is free and within reach. True if one
/// goes.
bool go_for_flag(Orders& orders);

}  // namespace redoubt::frontier::bot
