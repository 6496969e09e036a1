// The stages in which fleets meet at stars, fight, besiege and settle.
#pragma once

#include "server/games/starfall/play.hpp"

namespace redoubt::starfall {

/// Empires with no pact fight if any is armed. Whoever has most people there defends.
void fight_battles(Play& play);

/// Fleets that were told to invade attack the planets that no warship or base of their owner
/// guards.
void besiege_planets(Play& play);

/// Rivals for a star's free planets take one each in turn, in an order drawn by lot.
void settle_planets(Play& play);

}  // namespace redoubt::starfall
