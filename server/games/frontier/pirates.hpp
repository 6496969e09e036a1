// The pirates' camps, and the raids that they make at the end of each round.
#pragma once

#include "server/games/frontier/play.hpp"

namespace redoubt::frontier {

/// In the richest free regions of a generated map, or where an edited map's rules put them.
void pitch_camps(const Data& data, State& state);

/// Each camp recovers and may send out a new pirate, and then each pirate moves.
void raid(Play& play);

/// Removes a camp with its pirates, and gives the loot to the region of `centre`.
void clear_camp(Play& play, PlaceId camp, PlaceId centre);

}  // namespace redoubt::frontier
