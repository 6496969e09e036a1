// The first stage of a generated map: where the land is, and where on it the factions start.
#pragma once

#include "common/base/random.hpp"
#include "common/hex/hex_generator.hpp"

namespace redoubt {

struct HexLand {
  /// Roughly how far each tile is from the sea, in a Spot's units; 0 or less is water.
  IdVector<PlaceId, int> inland;
  std::vector<PlaceId> homes;  ///< One for each faction.
};

/// A cautious count of the tiles that will be land.
int expected_land(const HexRecipe& recipe);

/// There is land for a region of `home_size` tiles round each home.
HexLand raise_land(const HexRecipe& recipe, int home_size, Random& random);

/// The middle tile of each ruler-straight stretch of coast of `length` tiles, on the water's side.
std::vector<PlaceId> straight_coasts(const HexGrid& grid, const IdVector<PlaceId, Terrain>& terrain,
                                     int length);

}  // namespace redoubt
