// Points sorted into square cells, to find those near a point without looking at the rest.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "common/galaxy/galaxy.hpp"

namespace redoubt::starfall {

class PointGrid {
 public:
  PointGrid() = default;

  /// The points lie inside the galaxy.
  PointGrid(const Galaxy& galaxy, std::span<const StarPoint> points);

  /// Calls `visit` with the position in `points` of each that is at most `radius` from `centre`.
  template <class Visit>
  void each_within(StarPoint centre, int radius, const Visit& visit) const {
    const int left = std::max(centre.x - radius, 0) / kCell;
    const int right = std::min((centre.x + radius) / kCell, columns_ - 1);
    const int bottom = std::min((centre.y + radius) / kCell, rows_ - 1);
    for (int row = std::max(centre.y - radius, 0) / kCell; row <= bottom; ++row) {
      for (std::size_t at = starts_[cell(left, row)]; at < starts_[cell(right, row) + 1]; ++at) {
        if (squared_distance(centre, entries_[at].point) <= std::int64_t{radius} * radius)
          visit(entries_[at].index);
      }
    }
  }

 private:
  static constexpr int kCell = 24;

  struct Entry {
    StarPoint point;
    std::uint32_t index = 0;
  };

  std::size_t cell(int column, int row) const {
    return static_cast<std::size_t>(std::int64_t{row} * columns_ + column);
  }

  int columns_ = 0;
  int rows_ = 0;
  std::vector<std::size_t> starts_;
  std::vector<Entry> entries_;
};

}  // namespace redoubt::starfall
