// Invents names for regions.
#pragma once

#include "common/base/random.hpp"
#include "common/hex/hex_map.hpp"

namespace redoubt {

/// Gives each region that has no name one that no other has, to suit its commonest terrain.
void name_regions(HexMap& map, Random& random);

}  // namespace redoubt
