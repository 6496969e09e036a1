// Finding a tile by trying them all, to check the quick way against.
#pragma once

#include "common/base/random.hpp"
#include "common/globe/globe.hpp"

namespace redoubt {

inline PlaceId nearest_of_all(const Globe& globe, Direction way) {
  const auto& tiles = globe.tiles();
  const auto nearest = std::ranges::max_element(
      tiles, {}, [&](const Globe::Tile& tile) { return dot(tile.centre, way); });
  return static_cast<PlaceId>(nearest - tiles.begin());
}

inline Direction random_direction(Random& random) {
  const auto share = [&] { return static_cast<double>(random.below(1'000'003)) / 1'000'003; };
  const double across = share();
  return direction_of({across * kFlatGlobe.x, share() * kFlatGlobe.y});
}

}  // namespace redoubt
