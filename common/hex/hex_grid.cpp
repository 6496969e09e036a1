#include "common/hex/hex_grid.hpp"

namespace redoubt {

PlaceId HexGrid::tile_under(Point point) const {
  if (!Box{{}, extent()}.meets({point, point})) return kNowhere;
  const double r = (point.y - kTileHeight / 2.0) / kRowHeight;
  const double q = point.x / kTileWidth - 0.5 - r / 2;
  // Of the three cube coordinates, the one that rounding moved most gives way to the other two.
  Hex hex{static_cast<int>(std::lround(q)), static_cast<int>(std::lround(r))};
  const auto s = static_cast<int>(std::lround(-q - r));
  const double off_q = std::abs(hex.q - q);
  const double off_r = std::abs(hex.r - r);
  const double off_s = std::abs(s + q + r);
  if (off_q > off_r && off_q > off_s) {
    hex.q = -hex.r - s;
  } else if (off_r > off_s) {
    hex.r = -hex.q - s;
  }
  return tile_at(hex);
}

std::vector<PlaceId> HexGrid::within(PlaceId centre, int radius) const {
  const Hex middle = hex_of(centre);
  std::vector<PlaceId> found;
  for (int r = -radius; r <= radius; ++r) {
    for (int q = std::max(-radius, -radius - r); q <= std::min(radius, radius - r); ++q) {
      if (const PlaceId tile = tile_at(middle + Hex{q, r}); tile != kNowhere) found.push_back(tile);
    }
  }
  return found;
}

std::string HexGrid::name_of(PlaceId tile) const {
  std::string name;
  for (int column = column_of(tile); column >= 0; column = column / 26 - 1)
    name.insert(name.begin(), static_cast<char>('A' + column % 26));
  return name + std::to_string(row_of(tile) + 1);
}

Point HexGrid::centre(PlaceId tile) const {
  const int row = row_of(tile);
  return {(column_of(tile) + (row % 2 == 0 ? 0.5 : 1)) * kTileWidth,
          row * kRowHeight + kTileHeight / 2.0};
}

std::array<Point, 6> HexGrid::corners(PlaceId tile) const {
  constexpr double kX = kTileWidth / 2.0;
  constexpr double kY = kTileHeight / 4.0;
  std::array<Point, 6> points{
      {{kX, -kY}, {kX, kY}, {0, 2 * kY}, {-kX, kY}, {-kX, -kY}, {0, -2 * kY}}};
  for (Point& point : points) point = point + centre(tile);
  return points;
}

Point HexGrid::extent() const {
  return {(columns_ + 0.5) * kTileWidth, (rows_ - 1.0) * kRowHeight + kTileHeight};
}

}  // namespace redoubt
