// Points, boxes and polygons as plain values, and the sums that need no library.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace redoubt {

/// A position, or the step from one position to another.
struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
};

inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double length(Point step) { return std::sqrt(dot(step, step)); }

/// An upright rectangle. It starts empty.
struct Box {
  static constexpr double kFar = std::numeric_limits<double>::infinity();
  Point low{kFar, kFar};
  Point high{-kFar, -kFar};

  static Box around(Point centre, double reach) {
    return {{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
  }
  void include(const Box& other) {
    low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
    high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
  }
  void include(Point point) { include(Box{point, point}); }
  bool meets(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
           other.low.y <= high.y;
  }
  Point nearest_to(Point point) const {
    return {std::max(low.x, std::min(point.x, high.x)), std::max(low.y, std::min(point.y, high.y))};
  }
  double distance_to(Point point) const { return length(point - nearest_to(point)); }
  Point size() const { return high - low; }
  Point middle() const { return (low + high) * 0.5; }
};

/// A closed line. The first point is not repeated.
using Ring = std::vector<Point>;

/// An outline, whose signed area is positive, then its holes, whose signed areas are negative.
using Polygon = std::vector<Ring>;

/// Polygons that do not overlap: a mainland and its islands.
using Shape = std::vector<Polygon>;

double signed_area(const Ring& ring);
double area(const Polygon& polygon);
double area(const Shape& shape);
Box bounds(const Shape& shape);
Shape rectangle(const Box& box);

}  // namespace redoubt
