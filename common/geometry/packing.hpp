// Finds room for equal discs inside a shape, around things that are there already.
#pragma once

#include <cstddef>
#include <vector>

#include "common/geometry/outline.hpp"
#include "common/geometry/polygons.hpp"

namespace redoubt {

struct Obstacles {
  std::vector<Box> boxes;
  std::vector<Circle> discs;

  /// The distance to the nearest one, or `reach` if that is less.
  double clearance(Point point, double reach) const;
};

struct Packing {
  /// First those clear of the obstacles, then the rest. Each part runs outward from the focus.
  std::vector<Point> centres;
  std::size_t clear = 0;
};

void sort_outward(std::span<Point> points, Point focus);

/// A point near `wanted` with much room round it. Room beyond `enough` counts for nothing.
Point roomiest_point(const Outline& outline, const Obstacles& obstacles, Point wanted,
                     double enough);

/// A honeycomb of discs that are wholly inside the outline and about `reach` from the focus at
/// most.
Packing pack_discs(const Outline& outline, const Obstacles& obstacles, double radius, Point focus,
                   double reach);

}  // namespace redoubt
