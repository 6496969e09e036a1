// Research, for which all of an empire's laboratories work as one.
#pragma once

#include "server/games/starfall/overrun.hpp"
#include "server/games/starfall/state.hpp"

namespace redoubt::starfall {

struct Play;

/// The points that lead from this level to the next.
std::int64_t level_cost(const Data& data, int level);

/// This turn's, at the empire's pace. It is nothing if no field that has weight can advance.
Effort research_of(const Data& data, const Empire& empire);

/// By Tech, what each field gets of so many points.
std::array<std::int64_t, 5> share_research(const Data& data, const Empire& empire,
                                           std::int64_t points);

/// Pays from the reserve, as far as that goes.
void do_research(Play& play, Seat seat);

}  // namespace redoubt::starfall
