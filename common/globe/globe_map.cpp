#include "common/globe/globe_map.hpp"

#include <fmt/core.h>

#include "common/base/random.hpp"
#include "common/galaxy/galaxy.hpp"
#include "common/globe/globe.hpp"
#include "proto/board.pb.h"

namespace redoubt {
namespace {

/// Waves that cross the globe in random directions. The long ones make continents, and the short
/// ones their coasts.
std::vector<double> heights_on(const Globe& globe, Random& random) {
  const auto any = [&] { return static_cast<double>(random.below(2001)) / 1000 - 1.0005; };
  std::vector<double> heights(globe.tiles().size());
  for (const double frequency : {4.5, 8.0, 15.0, 29.0}) {
    for (int wave = 0; wave < 8; ++wave) {
      const Direction across = normalised({any(), any(), any()}) * frequency;
      const double phase = any() * std::numbers::pi;
      for (const PlaceId tile : globe.tiles().ids()) {
        heights[index_of(tile)] +=
            std::sin(dot(globe.tiles()[tile].centre, across) + phase) / frequency;
      }
    }
  }
  return heights;
}

/// A tile at a pole is a band across the map. Any other may reach past the map's side.
Ring flat_outline(const Globe& globe, const Globe::Tile& tile) {
  const Point centre = flat_point_of(tile.centre);
  Ring ring;
  for (const std::uint32_t corner : tile.corners) {
    Point& point = ring.emplace_back(flat_point_of(globe.corners()[corner]));
    point.x = centre.x + std::remainder(point.x - centre.x, kFlatGlobe.x);
  }
  if (std::abs(tile.centre.y) < 1 - 1e-9) return ring;
  return {{0, centre.y}, {kFlatGlobe.x, centre.y}, {kFlatGlobe.x, ring[0].y}, {0, ring[0].y}};
}

void add_flat_shape(const Ring& outline, pb::BoardPlace& place) {
  for (const double shift : {0.0, kFlatGlobe.x, -kFlatGlobe.x}) {
    Ring ring;
    for (const Point point : outline)
      ring.push_back(
          {std::round(std::clamp(point.x + shift, 0.0, kFlatGlobe.x)), std::round(point.y)});
    if (signed_area(ring) == 0) continue;
    pb::Ring& line = *place.add_shape()->add_rings();
    for (const Point point : ring) {
      line.add_coordinates(static_cast<std::int32_t>(point.x));
      line.add_coordinates(static_cast<std::int32_t>(point.y));
    }
  }
}

}  // namespace

GlobeMap generate_globe(std::size_t tiles, std::uint64_t seed) {
  int divisions = Globe::kLeastDivisions;
  while (divisions < Globe::kMostDivisions &&
         Globe::tiles_with(divisions) + Globe::tiles_with(divisions + 1) < 2 * tiles)
    ++divisions;
  Random random(seed);
  const std::vector<double> heights = heights_on(Globe(divisions), random);
  std::vector<double> sorted = heights;
  std::ranges::sort(sorted);
  GlobeMap map{divisions, star_names(heights.size(), random.next())};
  for (std::size_t tile = 0; tile < heights.size(); ++tile) {
    if (heights[tile] < sorted[sorted.size() / 2]) map.names[tile].clear();
  }
  return map;
}

pb::Board board_of(const GlobeMap& map) {
  const Globe globe(map.divisions);
  pb::Board board;
  board.set_globe_divisions(static_cast<std::uint32_t>(map.divisions));
  board.set_width(static_cast<std::uint32_t>(kFlatGlobe.x));
  board.set_height(static_cast<std::uint32_t>(kFlatGlobe.y));
  int seas = 0;
  for (const PlaceId id : globe.tiles().ids()) {
    const Globe::Tile& tile = globe.tiles()[id];
    const std::string& name = map.names[index_of(id)];
    pb::BoardPlace& place = *board.add_places();
    place.set_name(name.empty() ? fmt::format("Sea {}", ++seas) : name);
    if (name.empty()) place.set_terrain("sea");
    add_flat_shape(flat_outline(globe, tile), place);
    const Point centre = flat_point_of(tile.centre);
    place.mutable_centre()->set_x(static_cast<std::int32_t>(std::lround(centre.x)));
    place.mutable_centre()->set_y(static_cast<std::int32_t>(std::lround(centre.y)));
    for (const PlaceId next : tile.neighbours) place.add_links(index_of(next));
    std::sort(place.mutable_links()->begin(), place.mutable_links()->end());
  }
  return board;
}

}  // namespace redoubt
