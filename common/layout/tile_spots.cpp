#include "common/layout/tile_spots.hpp"

#include <numbers>

namespace redoubt {
namespace {

constexpr double kTileRoom = 51;
constexpr std::size_t kMostInARing = 6;

std::vector<PieceSpot> ring_of(std::size_t count) {
  const double half_turn = std::numbers::pi / static_cast<double>(count);
  const double reach = kTileRoom / (1 + std::sin(half_turn));
  std::vector<PieceSpot> spots(count);
  for (double angle = 0; PieceSpot & spot : spots) {
    spot = {Point{std::sin(angle), -std::cos(angle)} * reach, 0.98 * (kTileRoom - reach)};
    angle += 2 * half_turn;
  }
  return spots;
}

std::vector<PieceSpot> rows_of(std::size_t count) {
  constexpr double kSide = 76;
  const auto across = static_cast<std::size_t>(std::ceil(std::sqrt(count)));
  const double step = kSide / static_cast<double>(across);
  std::vector<PieceSpot> spots(count);
  for (std::size_t turn = 0; turn < count; ++turn) {
    const std::size_t row = turn / across;
    const Point cell{static_cast<double>(turn % across) + 0.5, static_cast<double>(row) + 0.5};
    spots[turn] = {cell * step - Point{kSide, kSide} * 0.5, 0.49 * step};
  }
  return spots;
}

}  // namespace

std::vector<PieceSpot> tile_spots(std::size_t count) {
  // These two leave the top of the tile to its mark.
  if (count == 1) return {{{0, 3}, BoardGeometry::kLoneTileRadius}};
  if (count == 2) return {{{-24, -6}, 25}, {{23, 15}, 25}};
  return count <= kMostInARing ? ring_of(count) : rows_of(count);
}

}  // namespace redoubt
