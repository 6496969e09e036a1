// How a bot draws up one list: it ranks what could be taken or held by value for each army that it
// needs, and works down that ranking.
#pragma once

#include "server/games/conquest/orders.hpp"

namespace redoubt::conquest {

/// Values are on a scale where a place of land is 100.
struct Priorities {
  int region = 0;     ///< For each army of a region's bonus, in completing it.
  int hostility = 0;  ///< For taking a place from an enemy.
  int kills = 0;      ///< For each of an enemy's armies there.
  int finishing = 0;  ///< For all of an enemy's land, so that a small one is knocked out.
  int breaking = 0;   ///< For each army of a bonus that the enemy would lose.
  int guarding = 0;   ///< For each army of a bonus that holding a place keeps.
  int caution = 0;    ///< The percentage of an enemy's new armies that it expects on their front.
  int boldness = 0;   ///< Spare armies attack with this percentage of what a capture needs.
  bool gathers = false;  ///< Armies behind the front move up to it.
};

/// The commands to append to the draft.
Commands plan_orders(const Orders& draft, const Priorities& priorities, Random& random);

/// All new armies in the strongest place on the front, and no move.
Commands least_orders(const Orders& draft);

}  // namespace redoubt::conquest
