// Stars sorted into squares, to find quickly whether a point has room for another.
#pragma once

#include <optional>
#include <vector>

#include "common/galaxy/galaxy.hpp"

namespace redoubt {

/// Every point given to it must lie in the galaxy.
class StarField {
 public:
  StarField(int width, int height);

  /// A star that is nearer than `spacing`, if there is one.
  std::optional<StarPoint> star_within(StarPoint point, int spacing) const;

  /// No star may be within Galaxy::kStarSpacing of the point.
  void add(StarPoint point) { squares_[square_at(point.x / kSide, point.y / kSide)] = point; }

 private:
  static constexpr int kSide = 5;
  static_assert(2 * (kSide - 1) * (kSide - 1) < Galaxy::kStarSpacing * Galaxy::kStarSpacing,
                "A square must be too small for two stars.");

  std::size_t square_at(int column, int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) +
           static_cast<std::size_t>(column);
  }

  int columns_;
  int rows_;
  std::vector<std::optional<StarPoint>> squares_;
};

}  // namespace redoubt
