// How many steps it takes to walk across a hex map.
#pragma once

#include "common/hex/hex_map.hpp"

namespace redoubt {

inline constexpr int kOutOfReach = 1 << 30;

/// For every tile, over passable ground, or kOutOfReach.
IdVector<PlaceId, int> steps_from(const HexMap& map, PlaceId from);

}  // namespace redoubt
