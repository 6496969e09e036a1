// Positions, angles and smooth noise in whole numbers, for shaping land.
#pragma once

#include <cstdint>

#include "common/base/random.hpp"
#include "common/hex/hex_grid.hpp"

namespace redoubt {

/// A position, in sixteenths of the distance between two tiles.
struct Spot {
  static constexpr int kTile = 16;
  static constexpr int kRow = 14;

  int x = 0;
  int y = 0;

  Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
  Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
  int length() const;
};

Spot spot_of(const HexGrid& grid, PlaceId tile);

/// The tile of the grid that is nearest, or next to the nearest.
PlaceId tile_near(const HexGrid& grid, Spot spot);

/// The point of an upright ellipse round the origin, clockwise from east.
Spot on_ellipse(Spot radii, int degrees);

int distance_to_segment(Spot spot, Spot from, Spot to);

/// Hills about `wavelength` apart, with smaller ones on them down to the size of a tile or two.
class Noise {
 public:
  static constexpr int kMost = 1024;

  Noise(Random& random, int wavelength) : salt_(random.next()), wavelength_(wavelength) {}

  /// From -kMost to kMost, and seldom past half of that.
  int at(Spot spot) const;

 private:
  std::uint64_t salt_;
  int wavelength_;
};

}  // namespace redoubt
