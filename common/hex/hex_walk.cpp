#include "common/hex/hex_walk.hpp"

namespace redoubt {

IdVector<PlaceId, int> steps_from(const HexMap& map, PlaceId from) {
  IdVector<PlaceId, int> steps(map.grid.size(), kOutOfReach);
  steps[from] = 0;
  std::vector<PlaceId> reached{from};
  for (std::size_t at = 0; at < reached.size(); ++at) {
    for (const PlaceId next : map.grid.neighbours(reached[at])) {
      if (next == kNowhere || steps[next] != kOutOfReach || !is_passable(map.terrain[next])) {
        continue;
      }
      steps[next] = steps[reached[at]] + 1;
      reached.push_back(next);
    }
  }
  return steps;
}

}  // namespace redoubt
