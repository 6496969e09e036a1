// Turns SVG path data into straight lines.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "common/geometry/shape.hpp"

namespace redoubt {

/// The most corners that a drawing may have once its curves are cut into lines.
inline constexpr std::size_t kMostCorners = 5'000'000;

struct Path {
  /// One for each subpath. Filling closes a subpath whether or not its data does.
  std::vector<Ring> rings;
  /// Whether any subpath was drawn closed.
  bool closed = false;
};

/// Reads the `d` attribute. Throws InputError, naming the character at fault.
Path parse_path(std::string_view data);

/// Adds part of an upright ellipse to a ring, both ends included. Angles are in radians.
void add_arc(Ring& ring, Point centre, Point radii, double start, double sweep);

}  // namespace redoubt
