// Where pieces stand on a hexagon, by how many there are.
#pragma once

#include <vector>

#include "common/layout/piece_layout.hpp"

namespace redoubt {

/// Measured from the tile's centre. The first is the farthest back, which suits a building.
std::vector<PieceSpot> tile_spots(std::size_t count);

}  // namespace redoubt
