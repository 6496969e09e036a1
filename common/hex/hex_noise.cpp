#include "common/hex/hex_noise.hpp"

#include <algorithm>
#include <bit>

namespace redoubt {
namespace {

/// In thousandths, by Bhaskara's approximation.
int sine(int degrees) {
  const int turn = (degrees % 360 + 360) % 360;
  const int arch = turn % 180 * (180 - turn % 180);
  return (turn < 180 ? 4000 : -4000) * arch / (40500 - arch);
}

int lattice_height(std::uint64_t salt, std::uint64_t column, std::uint64_t row) {
  const std::uint64_t bits = Random(salt + (column << 32) + row).next();
  return static_cast<int>(bits & (2 * Noise::kMost - 1)) - Noise::kMost;
}

/// `part` is in 256ths.
int ease(int from, int to, int part) {
  const int eased = part * part * (3 * 256 - 2 * part) / (256 * 256);
  return from + (to - from) * eased / 256;
}

int octave(std::uint64_t salt, Spot spot, int wavelength) {
  // Well away from zero, and off the lattices of the other octaves.
  const int x = (spot.x + 20'000 + static_cast<int>(salt & 0xFFF)) * 256 / wavelength;
  const int y = (spot.y + 20'000 + static_cast<int>(salt >> 52)) * 256 / wavelength;
  const auto column = static_cast<std::uint64_t>(x / 256);
  const auto along = [&](int row) {
    const auto line = static_cast<std::uint64_t>(row);
    return ease(lattice_height(salt, column, line), lattice_height(salt, column + 1, line),
                x % 256);
  };
  return ease(along(y / 256), along(y / 256 + 1), y % 256);
}

}  // namespace

int Spot::length() const {
  const int square = x * x + y * y;
  if (square == 0) return 0;
  int root = 1 << ((std::bit_width(static_cast<unsigned>(square)) + 1) / 2);
  while (root * root > square) root = (root + square / root) / 2;
  return root;
}

Spot spot_of(const HexGrid& grid, PlaceId tile) {
  const int row = grid.row_of(tile);
  return {grid.column_of(tile) * Spot::kTile + row % 2 * Spot::kTile / 2, row * Spot::kRow};
}

PlaceId tile_near(const HexGrid& grid, Spot spot) {
  const int row = std::clamp((spot.y + Spot::kRow / 2) / Spot::kRow, 0, grid.rows() - 1);
  const int column = (spot.x + (1 - row % 2) * Spot::kTile / 2) / Spot::kTile;
  return grid.tile_at(std::clamp(column, 0, grid.columns() - 1), row);
}

Spot on_ellipse(Spot radii, int degrees) {
  return {radii.x * sine(degrees + 90) / 1000, radii.y * sine(degrees) / 1000};
}

int distance_to_segment(Spot spot, Spot from, Spot to) {
  const Spot line = to - from;
  const Spot off = spot - from;
  const std::int64_t whole = std::max(1, line.x * line.x + line.y * line.y);
  const auto part = std::clamp<std::int64_t>(off.x * line.x + off.y * line.y, 0, whole);
  const Spot foot{static_cast<int>(line.x * part / whole), static_cast<int>(line.y * part / whole)};
  return (off - foot).length();
}

int Noise::at(Spot spot) const {
  int sum = 0;
  int weights = 0;
  int weight = 256;
  std::uint64_t salt = salt_;
  for (int wavelength = wavelength_; weights == 0 || wavelength >= 2 * Spot::kTile;
       wavelength /= 2) {
    sum += weight * octave(salt, spot, wavelength);
    weights += weight;
    weight = weight * 9 / 16;
    salt = Random(salt).next();
  }
  return sum / weights;
}

}  // namespace redoubt
