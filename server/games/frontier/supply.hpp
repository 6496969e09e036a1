// A region's supply, and who gets it: buildings first, then units, the oldest first.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"

namespace redoubt::frontier {

struct Supply {
  int farmed = 0;  ///< What its farms could give,
  int cap = 0;     ///< and the most of that which counts.
  int total = 0;
  int wanted = 0;  ///< By all that is not shut down.

  int spare() const { return total - wanted; }
};

Supply supply_of(const Data& data, const State& state, const Province& province);

/// Makes each piece of the seat active or inactive, unless it is shut down.
void share_supply(const Data& data, State& state, Seat seat);

int full_garrison(const Data& data, const Supply& supply);

/// Whether the region has such a building that is finished and active.
bool has_working(const State& state, const Province& province, Kind kind);

}  // namespace redoubt::frontier
