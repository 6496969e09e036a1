// The steps by which a bot above the simplest writes a list. Each adds commands for pieces that
// have none yet.
#pragma once

#include "server/games/invasion/bot/appraisal.hpp"
#include "server/games/invasion/bot/orders.hpp"

namespace redoubt::invasion::bot {

/// Set-up, waves, lasers and cards.
void plan_reinforcements(Orders& orders, const Tuning& tuning, Random& random);

/// What one shot at the place's largest die is worth, if it kills.
int kill_value(const Sketch& sketch, const Appraisal& appraisal, PlaceId place);

void aim_lasers(Orders& orders, const Appraisal& appraisal);

/// Keeps its cheapest unit in each own city that is exposed, and sends one to each that is empty.
void hold_cities(Orders& orders, const Appraisal& appraisal);

/// Sends a group against each enemy territory that is worth what it costs, best first.
void plan_attacks(Orders& orders, const Appraisal& appraisal);

/// Moves the units that are not attacking to where they guard most or can attack next.
void plan_positions(Orders& orders, const Appraisal& appraisal);

void plan_stays(Orders& orders, const Tuning& tuning, Random& random);

}  // namespace redoubt::invasion::bot
