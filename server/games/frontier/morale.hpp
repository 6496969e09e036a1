// Stress, and the morale that is settled from it as a side's turn begins.
#pragma once

#include "server/games/frontier/play.hpp"

namespace redoubt::frontier {

/// What a shot adds.
int stress_of(const Data& data, bool is_hit, bool is_crossfire);

/// Pirates feel none.
void add_stress(const Data& data, Unit& unit, int stress);

/// For those near a unit that has been destroyed.
void stress_friends(const Data& data, State& state, const Unit& dead);

/// What cover, rank, friends beside it and its faction take from the unit's stress.
int steadiness_of(const Data& data, const State& state, const Unit& unit);

/// The unit's morale if it were settled now.
Morale morale_due(const Data& data, const State& state, const Unit& unit);

/// For the seat whose turn begins, once its units have their move points. Those that break move
/// away from the fire.
void settle_morale(Play& play);

}  // namespace redoubt::frontier
