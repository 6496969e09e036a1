#include "common/geometry/shape.hpp"

namespace redoubt {

double signed_area(const Ring& ring) {
  double twice = 0;
  for (std::size_t i = 2; i < ring.size(); ++i) {
    twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
  }
  return twice / 2;
}

double area(const Polygon& polygon) {
  double sum = 0;
  for (const Ring& ring : polygon) sum += signed_area(ring);
  return sum;
}

double area(const Shape& shape) {
  double sum = 0;
  for (const Polygon& polygon : shape) sum += area(polygon);
  return sum;
}

Box bounds(const Shape& shape) {
  Box box;
  for (const Polygon& polygon : shape) {
    for (const Point point : polygon.front()) box.include(point);
  }
  return box;
}

Shape rectangle(const Box& box) {
  const auto [low, high] = box;
  return {Polygon{Ring{low, {high.x, low.y}, high, {low.x, high.y}}}};
}

}  // namespace redoubt
