// Who sees what on a hex map, worked out in whole numbers.
//
// A view follows the straight line between the centres of two tiles. Grass, arid land and water
// are open, and never stop it. Anything else stops it, with two exceptions:
//  - From a forest, the view runs through forest until it first leaves the trees. So it reaches
//    the watcher's own group along lines that stay inside it, and open ground beyond, but never
//    another group.
//  - From a mountain, mountains do not stop it, whatever open ground lies between.
// The tile that stops a view is not in sight, even next to the watcher, but its terrain is learnt.
// A line that runs along the edge between two tiles is tried on either side, and one clear side is
// enough. A watcher always sees its own tile. Between two open tiles, sight is mutual.
#pragma once

#include <span>

#include "common/hex/hex_map.hpp"
#include "server/rules/place_set.hpp"

namespace redoubt {

/// A greater range counts as this.
inline constexpr int kMostSightRange = 10;

struct HexSight {
  PlaceSet seen;
  PlaceSet learnt;  ///< Tiles that stop a view, and that no watcher sees.
};

/// What the watchers see between them.
HexSight hex_sight(const HexGrid& grid, const IdVector<PlaceId, Terrain>& terrain,
                   std::span<const PlaceId> watchers, int range);

/// Whether `target` is among the tiles that hex_sight gives as seen by `watcher` alone.
bool hex_sees(const HexGrid& grid, const IdVector<PlaceId, Terrain>& terrain, PlaceId watcher,
              PlaceId target, int range);

}  // namespace redoubt
