#include "client/mapper/formats/projection.hpp"

#include <array>
#include <functional>

#include "common/geometry/polygons.hpp"
#include "common/globe/direction.hpp"

namespace redoubt {
namespace {

constexpr int kTurn = 360;
constexpr double kRadiansInADegree = std::numbers::pi / 180;

Shape mapped(Shape shape, const std::function<Point(Point)>& map) {
  for (Polygon& polygon : shape) {
    for (Ring& ring : polygon) std::ranges::transform(ring, ring.begin(), map);
  }
  return shape;
}

Shape moved_east(Shape shape, double degrees) {
  return mapped(std::move(shape), [&](Point point) { return point + Point{degrees, 0}; });
}

double turned_near(double longitude, double reference) {
  return longitude + kTurn * std::round((reference - longitude) / kTurn);
}

/// Each step goes the short way round. A ring that thus goes once round is closed over its pole.
Ring continuous(const Ring& given, double reference) {
  Ring ring = given;
  double latitudes = 0;
  for (Point& point : ring) {
    reference = point.x = turned_near(point.x, reference);
    latitudes += point.y;
  }
  const Point end{turned_near(ring[0].x, reference), ring[0].y};
  if (end != ring[0]) {
    const double pole = std::copysign(90, latitudes);
    ring.insert(ring.end(), {end, {end.x, pole}, {ring[0].x, pole}});
  }
  // A band round the world may be drawn with only its four corners.
  const Box box = bounds({{ring}});
  return box.size().x == 0 || box.size().x > 2 * kTurn ? given : ring;
}

Shape continuous(const Polygon& given) {
  Polygon polygon;
  for (const Ring& ring : given) {
    if (ring.empty()) continue;
    const double reference = polygon.empty() ? ring[0].x : bounds({polygon}).middle().x;
    polygon.push_back(continuous(ring, reference));
  }
  return mended({polygon});
}

/// The middle of the widest run of meridians that cross the least land.
double best_cut(const std::vector<Shape>& shapes) {
  std::array<double, kTurn> crossed{};
  const auto at = [&](int degree) -> double& {
    return crossed[static_cast<std::size_t>((degree % kTurn + kTurn) % kTurn)];
  };
  for (const Shape& shape : shapes) {
    for (const Polygon& polygon : shape) {
      const Box box = bounds({polygon});
      if (box.size().x > kTurn - 1) continue;
      for (auto degree = static_cast<int>(std::floor(box.low.x)) + 1; degree < box.high.x; ++degree)
        at(degree) += box.size().y;
    }
  }
  const double least = std::ranges::min(crossed);
  double cut = 0;
  int widest = 0;
  // Starting at the date line makes that the cut among equals.
  for (int degree = -kTurn / 2, run = 0; degree < kTurn + kTurn / 2 && widest < kTurn; ++degree) {
    run = at(degree) == least ? run + 1 : 0;
    if (run <= widest) continue;
    widest = run;
    cut = degree - (run - 1) / 2.0;
  }
  return widest == kTurn ? -kTurn / 2.0 : cut;
}

/// Its middle comes to lie in the turn that begins at `west`. Only a very wide one is cut.
Shape placed_east_of(const Polygon& polygon, double west) {
  const Box box = bounds({polygon});
  Shape moved = moved_east({polygon}, -kTurn * std::floor((box.middle().x - west) / kTurn));
  if (box.size().x < 0.75 * kTurn) return moved;
  Shape outside = rectangle({{west - 3 * kTurn, -100}, {west, 100}});
  outside.push_back(rectangle({{west + kTurn, -100}, {west + 4 * kTurn, 100}})[0]);
  Shape parts;
  for (const int turn : {-kTurn, 0, kTurn})
    std::ranges::move(without(moved_east(moved, turn), outside), std::back_inserter(parts));
  return parts;
}

Box box_round(const std::vector<Shape>& shapes) {
  Box box;
  for (const Shape& shape : shapes) box.include(bounds(shape));
  return box;
}

Point flat_point_at(Point degrees) {
  return Point{degrees.x, -degrees.y} * (kRadiansInADegree * kGlobeRadius) + kFlatGlobe * 0.5;
}

}  // namespace

std::vector<Shape> unwrapped(const std::vector<Shape>& places) {
  std::vector<Shape> shapes;
  for (const Shape& place : places) {
    Shape& shape = shapes.emplace_back();
    for (const Polygon& polygon : place)
      std::ranges::move(continuous(polygon), std::back_inserter(shape));
  }
  const double west = best_cut(shapes);
  for (Shape& shape : shapes) {
    Shape parts;
    for (const Polygon& polygon : shape)
      std::ranges::move(placed_east_of(polygon, west), std::back_inserter(parts));
    shape = mended(parts);
  }
  return shapes;
}

std::vector<Shape> with_seam_closed(std::vector<Shape> shapes) {
  const double east = box_round(shapes).high.x;
  for (Shape& shape : shapes) {
    for (const Polygon& polygon : Shape(shape)) {
      if (bounds({polygon}).low.x + kTurn <= east + 1)
        shape.push_back(moved_east({polygon}, kTurn)[0]);
    }
  }
  return shapes;
}

std::vector<Shape> with_north_up(std::vector<Shape> shapes) {
  for (Shape& shape : shapes)
    shape = mended(mapped(std::move(shape), [](Point point) { return Point{point.x, -point.y}; }));
  return shapes;
}

std::vector<Shape> projected(std::vector<Shape> shapes) {
  constexpr double kWidestPart = 175;
  constexpr double kPolarCircle = 45;
  const Box box = box_round(shapes);
  const bool is_part = box.size().x <= kWidestPart;
  const bool is_polar = box.low.y >= kPolarCircle || box.high.y <= -kPolarCircle;
  const GlobeFacing facing(
      flat_point_at(is_part ? box.middle() : Point{0, std::copysign(90, box.middle().y)}));
  const auto project = [&](Point degrees) {
    if (!is_part && !is_polar) {
      const double latitude = degrees.y * kRadiansInADegree;
      return Point{degrees.x, -1.25 * std::asinh(std::tan(0.8 * latitude)) / kRadiansInADegree};
    }
    const Direction seen = facing.seen(direction_of(flat_point_at(degrees)));
    return Point{seen.x, seen.y} * (std::sqrt(2 / (1 + seen.z)) / kRadiansInADegree);
  };
  for (Shape& shape : shapes) shape = mended(mapped(std::move(shape), project));
  return shapes;
}

}  // namespace redoubt
