// Making valid shapes from lines as they were drawn, and finding points inside them.
#pragma once

#include <optional>
#include <vector>

#include "common/geometry/affine.hpp"
#include "common/geometry/shape.hpp"

namespace redoubt {

enum class FillRule { kNonZero, kEvenOdd };

struct Filled {
  Shape shape;
  /// Where a ring crosses itself, if the loop is large enough to see.
  std::optional<Point> crossing;
};

/// What the rings paint. They may wind either way, nest, touch and cross.
Filled fill(std::vector<Ring> rings, FillRule rule);

/// All that the polygons cover. They may overlap.
Shape unite(const Shape& polygons);

/// What `cover` leaves of the shape.
Shape without(const Shape& shape, const Shape& cover);

/// With fewer corners, and an outline that strays no further than `tolerance`.
Shape simplified(const Shape& shape, double tolerance);

/// A valid shape from polygons that may be anything. It is empty if nothing can be made of them.
Shape mended(const Shape& polygons);

/// The shape moved by `placing` and rounded to whole numbers, still valid. Specks vanish.
Shape on_whole_numbers(Shape shape, const Affine& placing);

struct Circle {
  Point centre;
  double radius = 0;
};

/// Nearly the largest circle that fits in the largest polygon.
Circle inner_circle(const Shape& shape);

/// Some point inside the largest polygon, found far more quickly than `inner_circle`.
Point inner_point(const Shape& shape);

}  // namespace redoubt
