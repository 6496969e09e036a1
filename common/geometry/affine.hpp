// Moving, scaling, turning and shearing of points.
#pragma once

#include "common/geometry/shape.hpp"

namespace redoubt {

/// The six numbers are in the order of SVG's `matrix()`.
struct Affine {
  double a = 1, b = 0, c = 0, d = 1, e = 0, f = 0;

  static Affine translation(Point by) { return {1, 0, 0, 1, by.x, by.y}; }
  static Affine scaling(double x, double y) { return {x, 0, 0, y, 0, 0}; }
  static Affine rotation(double radians) {
    return {std::cos(radians), std::sin(radians), -std::sin(radians), std::cos(radians), 0, 0};
  }

  Point operator()(Point p) const { return {a * p.x + c * p.y + e, b * p.x + d * p.y + f}; }

  /// Applies `inner` first.
  Affine operator*(const Affine& inner) const {
    const Point origin = (*this)({inner.e, inner.f});
    return {a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            origin.x,
            origin.y};
  }
};

}  // namespace redoubt
