// A drawing of any number of irregular places, whose true neighbours are those of a grid.
#pragma once

#include <random>
#include <string>

#include <fmt/core.h>

#include "common/geometry/shape.hpp"

namespace redoubt {

inline constexpr int kColumns = 125;
inline constexpr int kCornersInSide = 8;

/// The same for the same arguments, and from -1 to 1 each way.
inline Point scatter(int x, int y) {
  std::minstd_rand random(static_cast<unsigned>(x) * 73'856'093U ^
                          static_cast<unsigned>(y) * 19'349'663U);
  random.discard(2);
  std::uniform_real_distribution<double> share(-1, 1);
  return {share(random), share(random)};
}

/// A point on a ragged side of an uneven mesh of about 100, counted in steps along the sides.
inline Point mesh_point(int x, int y) {
  const auto knot = [](int column, int row) {
    return Point{100.0 * column, 100.0 * row} + scatter(column, row) * 25;
  };
  const Point from = knot(x / kCornersInSide, y / kCornersInSide);
  const Point to =
      knot((x + kCornersInSide - 1) / kCornersInSide, (y + kCornersInSide - 1) / kCornersInSide);
  const double along =
      static_cast<double>(x % kCornersInSide + y % kCornersInSide) / kCornersInSide;
  return from + (to - from) * along + scatter(x, y) * 2;
}

/// Each place is traced by itself, with a hand that strays by up to `shake`.
inline std::string uneven_drawing(int places, double shake) {
  std::string svg = "<svg>\n";
  for (int place = 0; place < places; ++place) {
    int x = place % kColumns * kCornersInSide;
    int y = place / kColumns * kCornersInSide;
    svg += fmt::format("<path id='Shire {}' d='M", place);
    int corner = 0;
    for (const auto& [right, down] : {std::pair(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
      for (int step = 0; step < kCornersInSide; ++step, x += right, y += down) {
        const Point at = mesh_point(x, y) + scatter(place, ++corner) * shake;
        svg += fmt::format("{:.2f},{:.2f} ", at.x, at.y);
      }
    }
    svg += "z'/>\n";
  }
  return svg + "</svg>";
}

/// How many borders the drawing has, if its last row is full.
inline int uneven_borders(int places) { return 2 * places - kColumns - places / kColumns; }

}  // namespace redoubt
