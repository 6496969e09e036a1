#include "server/games/starfall/point_grid.hpp"

#include <numeric>

namespace redoubt::starfall {

PointGrid::PointGrid(const Galaxy& galaxy, std::span<const StarPoint> points)
    : columns_(galaxy.width / kCell + 1),
      rows_(galaxy.height / kCell + 1),
      starts_(cell(0, rows_) + 1),
      entries_(points.size()) {
  const auto cell_at = [&](StarPoint point) { return cell(point.x / kCell, point.y / kCell); };
  for (const StarPoint point : points) ++starts_[cell_at(point)];
  // Each cell is filled from its end, which leaves its start behind.
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (std::uint32_t index = 0; index < points.size(); ++index)
    entries_[--starts_[cell_at(points[index])]] = {points[index], index};
}

}  // namespace redoubt::starfall
