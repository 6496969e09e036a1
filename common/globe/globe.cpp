#include "common/globe/globe.hpp"

#include <map>

namespace redoubt {
namespace {

constexpr std::size_t kIcosahedronCorners = 12;
constexpr double kIcosahedronEdge = 1.1071487177940904;  ///< As an angle.

/// The north pole, a ring of five, another ring, and the south pole.
Direction icosahedron_corner(std::size_t number) {
  if (number == 0 || number == kIcosahedronCorners - 1) return {0, number == 0 ? 1.0 : -1.0, 0};
  const bool is_upper = number <= 5;
  const double south = (is_upper ? kIcosahedronEdge : std::numbers::pi - kIcosahedronEdge);
  const double fifths = static_cast<double>((number - 1) % 5) + (is_upper ? 0.25 : 0.75);
  return direction_of({kFlatGlobe.x * fifths / 5, south * kGlobeRadius});
}

/// All wound the same way.
std::vector<std::array<std::size_t, 3>> icosahedron_faces() {
  std::vector<std::array<std::size_t, 3>> faces;
  for (std::size_t turn = 0; turn < 5; ++turn) {
    const std::size_t upper = 1 + turn;
    const std::size_t next = 1 + (turn + 1) % 5;
    faces.insert(faces.end(), {{0, upper, next},
                               {upper, upper + 5, next},
                               {next, upper + 5, next + 5},
                               {upper + 5, kIcosahedronCorners - 1, next + 5}});
  }
  return faces;
}

}  // namespace

Globe::Globe(int divisions) : divisions_(divisions) {
  add_faces();
  join_tiles();
}

void Globe::add_faces() {
  // A tile on an edge belongs to several faces, in which it has the same weights.
  std::map<std::array<int, kIcosahedronCorners>, PlaceId> by_weights;
  for (const auto& [first, second, third] : icosahedron_faces()) {
    const Direction a = icosahedron_corner(first);
    const Direction b = icosahedron_corner(second);
    const Direction c = icosahedron_corner(third);
    Face& face = faces_.emplace_back(Face{a + b + c, {cross(b, c), cross(c, a), cross(a, b)}});
    // Sines space the tiles evenly along an edge's arc.
    const auto share = [&](int parts) { return std::sin(kIcosahedronEdge * parts / divisions_); };
    for (int row = 0; row <= divisions_; ++row) {
      std::vector<PlaceId>& tiles = face.rows.emplace_back();
      for (int column = 0; row + column <= divisions_; ++column) {
        std::array<int, kIcosahedronCorners> weights{};
        weights[first] = divisions_ - row - column;
        weights[second] = row;
        weights[third] = column;
        const auto [tile, is_new] =
            by_weights.try_emplace(weights, static_cast<PlaceId>(tiles_.size()));
        if (is_new)
          tiles_.push_back(
              {normalised(a * share(weights[first]) + b * share(row) + c * share(column))});
        tiles.push_back(tile->second);
      }
    }
  }
}

void Globe::join_tiles() {
  /// A triangle as one of its tiles sees it.
  struct Wedge {
    PlaceId from;
    PlaceId to;
    std::uint32_t corner;
  };
  IdVector<PlaceId, std::vector<Wedge>> wedges(tiles_.size());
  const auto add_triangle = [&](PlaceId a, PlaceId b, PlaceId c) {
    const auto corner = static_cast<std::uint32_t>(corners_.size());
    const Direction start = tiles_[a].centre;
    corners_.push_back(normalised(cross(tiles_[b].centre - start, tiles_[c].centre - start)));
    wedges[a].push_back({b, c, corner});
    wedges[b].push_back({c, a, corner});
    wedges[c].push_back({a, b, corner});
  };
  for (const Face& face : faces_) {
    for (std::size_t row = 0; row + 1 < face.rows.size(); ++row) {
      const std::vector<PlaceId>& longer = face.rows[row];
      const std::vector<PlaceId>& shorter = face.rows[row + 1];
      for (std::size_t at = 0; at < shorter.size(); ++at) {
        add_triangle(longer[at], shorter[at], longer[at + 1]);
        if (at > 0) add_triangle(longer[at], shorter[at - 1], shorter[at]);
      }
    }
  }
  for (const PlaceId id : tiles_.ids()) {
    Tile& tile = tiles_[id];
    for (Wedge wedge = wedges[id][0]; tile.corners.size() < wedges[id].size();
         wedge = *std::ranges::find(wedges[id], wedge.to, &Wedge::from)) {
      tile.corners.push_back(wedge.corner);
      tile.neighbours.push_back(wedge.to);
    }
  }
}

double Globe::tile_width() const { return kIcosahedronEdge * kGlobeRadius / divisions_; }

PlaceId Globe::tile_toward(Direction way) const {
  const Face& face = *std::ranges::max_element(
      faces_, {}, [&](const Face& each) { return dot(each.middle, way); });
  const double sum = dot(face.weights[0] + face.weights[1] + face.weights[2], way);
  const auto part = [&](std::size_t corner, std::size_t count) {
    const long nearest = std::lround(divisions_ * dot(face.weights[corner], way) / sum);
    return std::min(static_cast<std::size_t>(std::max(0L, nearest)), count - 1);
  };
  const std::vector<PlaceId>& row = face.rows[part(1, face.rows.size())];
  const auto nearness = [&](PlaceId tile) { return dot(tiles_[tile].centre, way); };
  // The face is flat and the globe is not, so the right tile may be a step or two away.
  for (PlaceId tile = row[part(2, row.size())];;) {
    const PlaceId next = *std::ranges::max_element(tiles_[tile].neighbours, {}, nearness);
    if (!(nearness(next) > nearness(tile))) return tile;
    tile = next;
  }
}

}  // namespace redoubt
