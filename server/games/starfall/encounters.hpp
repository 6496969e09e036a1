// The stages in which fleets meet at stars, fight, besiege and settle.
#pragma once

#include "server/games/starfall/play.hpp"

namespace redoubt::starfall {

/// Empires that meet fight if any of them is armed. Whoever has most people there defends.
void fight_battles(Play& play);

/// Fleets that were told to invade besiege the planets that no armed ship of their owner guards.
void besiege_planets(Play& play);

/// Rivals for a star's free planets take one each in turn, in an order drawn by lot.
void settle_planets(Play& play);

}  // namespace redoubt::starfall
