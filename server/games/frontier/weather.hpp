// The start of a round, when the weather changes and everyone looks again.
#pragma once

#include "server/games/frontier/play.hpp"

namespace redoubt::frontier {

/// The first round is clear. Each later one is rolled for.
void begin_round(Play& play);

}  // namespace redoubt::frontier
