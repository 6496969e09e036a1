// A rectangle of hexagons, points up, with odd rows set half a tile to the right. A tile's id is
// row * columns + column.
#pragma once

#include <array>
#include <cstdlib>
#include <string>

#include "common/base/ids.hpp"
#include "common/geometry/shape.hpp"

namespace redoubt {

/// Axial coordinates: `q` runs east and `r` south-east. It is also the step between two tiles.
struct Hex {
  int q = 0;
  int r = 0;

  bool operator==(const Hex&) const = default;
  constexpr Hex operator+(Hex other) const { return {q + other.q, r + other.r}; }
  constexpr Hex operator-(Hex other) const { return {q - other.q, r - other.r}; }
  constexpr Hex operator*(int factor) const { return {q * factor, r * factor}; }
  int length() const { return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2; }
};

/// Clockwise from east. Side N of a tile faces direction N, and runs from corner N to corner N + 1.
inline constexpr std::array<Hex, 6> kHexDirections{
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

class HexGrid {
 public:
  /// In board units, which keeps every corner on whole numbers.
  static constexpr int kTileWidth = 104;
  static constexpr int kTileHeight = 120;
  static constexpr int kRowHeight = 90;

  HexGrid() = default;
  HexGrid(int columns, int rows) : columns_(columns), rows_(rows) {}
  bool operator==(const HexGrid&) const = default;

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  std::size_t size() const {
    return static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_);
  }
  bool has(PlaceId tile) const { return index_of(tile) < size(); }
  IdRange<PlaceId> tiles() const { return IdRange<PlaceId>(size()); }

  int column_of(PlaceId tile) const { return static_cast<int>(index_of(tile)) % columns_; }
  int row_of(PlaceId tile) const { return static_cast<int>(index_of(tile)) / columns_; }
  Hex hex_of(PlaceId tile) const { return {column_of(tile) - row_of(tile) / 2, row_of(tile)}; }

  // These give kNowhere for what is off the grid.
  PlaceId tile_at(int column, int row) const {
    const bool is_inside = column >= 0 && column < columns_ && row >= 0 && row < rows_;
    return is_inside ? static_cast<PlaceId>(row * columns_ + column) : kNowhere;
  }
  PlaceId tile_at(Hex hex) const { return tile_at(hex.q + (hex.r >> 1), hex.r); }
  PlaceId tile_under(Point point) const;
  std::array<PlaceId, 6> neighbours(PlaceId tile) const {
    const Hex hex = hex_of(tile);
    std::array<PlaceId, 6> found{};
    for (std::size_t side = 0; side < 6; ++side) found[side] = tile_at(hex + kHexDirections[side]);
    return found;
  }

  int distance(PlaceId from, PlaceId to) const { return (hex_of(to) - hex_of(from)).length(); }

  /// Those on the grid that are at most `radius` away, the centre too, ascending.
  std::vector<PlaceId> within(PlaceId centre, int radius) const;

  /// Column letters and a row number, as in a spreadsheet: "A1", "AB40".
  std::string name_of(PlaceId tile) const;

  Point centre(PlaceId tile) const;
  std::array<Point, 6> corners(PlaceId tile) const;
  Point extent() const;

 private:
  int columns_ = 0;
  int rows_ = 0;
};

}  // namespace redoubt
