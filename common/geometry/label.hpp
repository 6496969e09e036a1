// Finds where a line or two of text can stand in a shape.
#pragma once

#include <span>

#include "common/geometry/outline.hpp"

namespace redoubt {

struct LabelSite {
  Box box;
  double cost = 0;  ///< A length. It grows with straying, and much faster with sticking out.
};

/// What a label should leave free if it can: points where discs of this radius could stand.
struct RoomToLeave {
  std::vector<Point> points;
  double radius = 0;
  double worth = 0;  ///< Of each point, as a cost.
};

/// Where a box of this size stands best: inside the outline if it can, near the top, above
/// `centre`, and always clear of `taken`.
LabelSite site_label(const Outline& outline, Point centre, Point size, std::span<const Box> taken,
                     const RoomToLeave& room);

}  // namespace redoubt
