// The land and sea of a globe: made from a seed, and turned into a board.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace redoubt {

namespace pb {
class Board;
}

struct GlobeMap {
  int divisions = 0;
  std::vector<std::string> names;  ///< For each tile. An empty one is sea.
};

/// With as near to so many tiles as a globe can have, of which half are land.
GlobeMap generate_globe(std::size_t tiles, std::uint64_t seed);

/// Its places, with their links and the shapes of its flat map.
pb::Board board_of(const GlobeMap& map);

}  // namespace redoubt
