// The terrain of a generated map, from its altitude, heat and moisture, and its deposits.
#pragma once

#include "common/hex/hex_land.hpp"

namespace redoubt {

struct HexClimate {
  HexClimate(const HexGrid& grid, const HexLand& land, Random& random);

  IdVector<PlaceId, int> altitude;
  IdVector<PlaceId, int> heat;
  IdVector<PlaceId, int> moisture;
};

/// Water, high mountains along the crests of ranges, and grass for all that can be crossed.
void lay_obstacles(HexMap& map, const HexLand& land, const HexClimate& climate);

/// Turns some of the grass to mountain, forest and arid ground. Every home region gets the same
/// amount of each, and the tiles round its centre stay open.
void lay_cover(HexMap& map, const HexLand& land, const HexClimate& climate);

/// Home regions get one of each kind in view and one hidden. The others get some by their size.
void lay_deposits(HexMap& map, const HexLand& land, const std::vector<std::string>& kinds,
                  Random& random);

}  // namespace redoubt
