#include "common/board/board_shapes.hpp"

namespace redoubt {
namespace {

std::int32_t whole(double value) { return static_cast<std::int32_t>(std::lround(value)); }

}  // namespace

Affine frame_board(pb::Board& board, const Box& drawn) {
  constexpr double kLongerSide = 20'000;
  const Point size = drawn.size();
  const double scale = kLongerSide / std::max(size.x, size.y);
  board.set_width(whole(size.x * scale));
  board.set_height(whole(size.y * scale));
  return Affine::scaling(scale, scale) * Affine::translation(drawn.low * -1);
}

Shape smallest_shape(Point at) {
  constexpr double kHalfSide = 4;
  return rectangle(Box::around({std::round(at.x), std::round(at.y)}, kHalfSide));
}

void store(Point point, pb::Point& message) {
  message.set_x(whole(point.x));
  message.set_y(whole(point.y));
}

void store(const Shape& shape, PolygonMessages& messages) {
  for (const Polygon& polygon : shape) {
    pb::Polygon& rings = *messages.Add();
    for (const Ring& ring : polygon) {
      pb::Ring& line = *rings.add_rings();
      for (const Point point : ring) {
        line.add_coordinates(whole(point.x));
        line.add_coordinates(whole(point.y));
      }
    }
  }
}

Point point_of(const pb::Point& message) {
  return {static_cast<double>(message.x()), static_cast<double>(message.y())};
}

Shape shape_of(const PolygonMessages& messages) {
  Shape shape;
  for (const pb::Polygon& rings : messages) {
    if (rings.rings().empty()) continue;
    Polygon& polygon = shape.emplace_back();
    for (const pb::Ring& line : rings.rings()) {
      Ring& ring = polygon.emplace_back();
      for (int i = 0; i + 1 < line.coordinates_size(); i += 2) {
        ring.push_back({static_cast<double>(line.coordinates(i)),
                        static_cast<double>(line.coordinates(i + 1))});
      }
      if ((signed_area(ring) > 0) != (polygon.size() == 1)) std::ranges::reverse(ring);
    }
  }
  return shape;
}

}  // namespace redoubt
