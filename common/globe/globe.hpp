// A sphere of tiles. Each face of an icosahedron is cut into triangles, and a tile is all that is
// nearest to one of their corners: a hexagon, or at the icosahedron's own twelve a pentagon.
// Boards are stored by tile number, so the numbering must never change.
#pragma once

#include <array>
#include <vector>

#include "common/base/ids.hpp"
#include "common/globe/direction.hpp"

namespace redoubt {

class Globe {
 public:
  static constexpr int kLeastDivisions = 2;
  static constexpr int kMostDivisions = 44;

  static constexpr std::size_t tiles_with(int divisions) {
    return 10 * static_cast<std::size_t>(divisions) * static_cast<std::size_t>(divisions) + 2;
  }

  /// Side N runs from corner N to corner N + 1, and faces neighbour N.
  struct Tile {
    Direction centre;
    std::vector<std::uint32_t> corners;
    std::vector<PlaceId> neighbours;
  };

  /// Each edge of the icosahedron is cut into `divisions` parts.
  explicit Globe(int divisions);

  const IdVector<PlaceId, Tile>& tiles() const { return tiles_; }
  const std::vector<Direction>& corners() const { return corners_; }

  /// About how far apart neighbours are, in board units.
  double tile_width() const;

  /// It descends from the face to the triangle in it, and from that to the nearest tile.
  PlaceId tile_toward(Direction way) const;

 private:
  struct Face {
    Direction middle;
    /// Dotted with a direction, each gives the weight of one of the face's corners.
    std::array<Direction, 3> weights;
    std::vector<std::vector<PlaceId>> rows;  ///< By the weights of the second and third corners.
  };

  void add_faces();
  void join_tiles();

  int divisions_;
  std::vector<Face> faces_;
  IdVector<PlaceId, Tile> tiles_;
  std::vector<Direction> corners_;
};

}  // namespace redoubt
