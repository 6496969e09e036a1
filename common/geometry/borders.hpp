// Works out which shapes share a border, in drawings with the gaps and overlaps of handwork.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "common/geometry/outline.hpp"

namespace redoubt {

/// The positions of two shapes, the lesser first.
using ShapePair = std::pair<std::uint32_t, std::uint32_t>;

struct Overlap {
  std::uint32_t first = 0;
  std::uint32_t second = 0;
  Point at;
};

struct Borders {
  /// For each shape, the positions of its neighbours, ascending.
  std::vector<std::vector<std::uint32_t>> neighbours;
  /// Pairs that cover each other more deeply than the tolerance. They are neighbours too.
  std::vector<Overlap> overlaps;
  /// Pairs that run together for nearly as long as a border needs, ascending.
  std::vector<ShapePair> doubtful;
  /// The widest gap that was taken for a border.
  double tolerance = 0;
};

/// Two shapes are neighbours where their outlines run side by side, so a corner is no border.
/// Without a `tolerance`, it is measured from the gaps in the drawing. No shape may be empty.
Borders find_borders(std::span<const Shape> shapes, std::optional<double> tolerance = {});

/// The tolerance that `find_borders` would measure. Shapes may be empty.
double measured_tolerance(const ShapeIndex& shapes);

}  // namespace redoubt
