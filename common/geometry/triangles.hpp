// Cuts a shape into the triangles that a graphics card can fill.
#pragma once

#include <vector>

#include "common/geometry/shape.hpp"

namespace redoubt {

/// Three points to a triangle. The shape must be valid.
std::vector<Point> triangulate(const Shape& shape);

}  // namespace redoubt
