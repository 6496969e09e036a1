// A region's supply and a faction's skilled manpower, and who gets them.
#pragma once

#include "server/games/frontier/state.hpp"

namespace redoubt::frontier {

struct Supply {
  int farmed = 0;  ///< What its farms could give,
  int cap = 0;     ///< and the most of that which counts.
  int own = 0;     ///< Before any exchange.
  int total = 0;
  int wanted = 0;  ///< By all that is not shut down.
  int spare() const { return total - wanted; }
};

/// For each of the seat's regions.
IdVector<RegionId, Supply> supplies_of(const Data& data, const State& state, Seat seat);
Supply supply_of(const Data& data, const State& state, const Province& province);

/// What each of the region's exchanges of supply sends, and 0 for the others. It sends only what it
/// has of its own and does not need.
std::vector<int> supply_shipments(const Data& data, const State& state, const Province& province,
                                  const Supply& supply);

int skill_needed(const Data& data, const Recruit& recruit);
int skill_needed(const Data& data, const Building& building);

/// Only `total` and `wanted` are set.
Supply skilled_manpower(const Data& data, const State& state, Seat seat);

/// Makes each piece of the seat active or not for a turn, unless it is shut down. Buildings come
/// first and then units, the oldest first. Where workers and settlers need supply they come before
/// all.
void share_supply(const Data& data, State& state, Seat seat);

int full_garrison(const Data& data, const State& state, const Province& province);

/// Whether the region has such a building that is finished and active.
bool has_working(const State& state, const Province& province, Kind kind);

/// The class of a region, by those of its tiles that the State has. Null if regions do not differ.
const Farmland* farmland_of(const Data& data, const State& state, RegionId region);
const Farmland* farmland_with(const Data& data, int grass);

}  // namespace redoubt::frontier
