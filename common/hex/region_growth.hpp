// Divides land into regions, grown from seed tiles.
#pragma once

#include <span>

#include "common/base/random.hpp"
#include "common/hex/hex_map.hpp"

namespace redoubt {

struct RegionHabit {
  int least = 0;
  int usual = 0;
  int most = 0;
  int raggedness = 0;  ///< 0 to 100.
};

// A region takes a tile only beside two of its own that touch, so it is nowhere one tile wide. The
// regions that these add have no names yet, and those already there are left as they are.

/// Grows one of the usual size round each tile. Returns whether there was room for that.
bool grow_regions_at(HexMap& map, std::span<const PlaceId> seeds, const RegionHabit& habit,
                     Random& random);

/// Covers the passable land that is in no region, but for scraps that no region can take.
void grow_regions(HexMap& map, const RegionHabit& habit, Random& random);

/// The same, starting at `seeds`. It then gives every scrap to a region beside it, or to its own.
void cover_with_regions(HexMap& map, std::span<const PlaceId> seeds, const RegionHabit& habit,
                        Random& random);

/// For each region, a tile for its name: near its middle, and clear of deposits and pieces if it
/// can be. kNowhere if it has no tile.
IdVector<RegionId, PlaceId> region_hearts(const HexMap& map);

/// Forgets the regions that have no tile, and numbers the rest in the order of their first tiles.
void tidy_regions(HexMap& map);

}  // namespace redoubt
