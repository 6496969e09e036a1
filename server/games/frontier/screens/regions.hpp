// What a viewer knows of the regions as a whole.
#pragma once

#include "server/games/frontier/knowledge.hpp"

namespace redoubt::frontier {

/// For each region, its centre if that is known, or else the explored tile nearest its middle.
IdVector<RegionId, PlaceId> hearts_of(const Knowledge& known);

/// Each region's class and its cap on farms, as far as it is explored. The data must have classes.
IdVector<RegionId, Panel::Cell> farmlands_of(const Data& data, const Knowledge& known);

/// How many the seat holds, as far as the viewer knows. A side that is not out has at least one.
std::int64_t regions_known(const Knowledge& known, Seat seat);

}  // namespace redoubt::frontier
