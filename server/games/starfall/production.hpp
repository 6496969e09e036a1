// Yards, which turn their own system's factories and the empire's credits into ships.
#pragma once

#include "server/games/starfall/overrun.hpp"
#include "server/games/starfall/state.hpp"

namespace redoubt::starfall {

struct Play;

/// The points that the whole queue still needs.
std::int64_t points_wanted(const Data& data, const Empire& empire, const Yard& yard);

/// This turn's, at the yard's pace. A yard makes no more points than its queue needs.
Effort production_of(const Data& data, const Empire& empire, const Yard& yard);

/// Pays from the reserve, as far as that goes. Ships with arms or troops leave for the rally point,
/// or join an idle warfleet at their star; any other ship is a fleet of its own.
void build_ships(Play& play, Seat seat);

}  // namespace redoubt::starfall
