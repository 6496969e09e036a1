// What happens between lists: as a turn ends, as a round ends, and as the next of each begins.
#pragma once

#include "server/games/frontier/play.hpp"

namespace redoubt::frontier {

/// The weather changes, and everyone looks again.
void begin_round(Play& play);

/// Rolls the weather that a battle begins in, which then prevails.
void forecast(Play& play);

/// Ends the turn or the muster of the seat whose turn it is, and begins the next.
void pass_turn(Play& play);

}  // namespace redoubt::frontier
