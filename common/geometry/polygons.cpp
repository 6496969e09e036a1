#include "common/geometry/polygons.hpp"

#include <iterator>
#include <stdexcept>

#include "common/geometry/geos.hpp"
#include "common/geometry/outline.hpp"

namespace redoubt {
namespace {

void drop_repeated_points(Ring& ring) {
  ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
  if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
}

bool is_degenerate(const Ring& ring) { return ring.size() < 3; }

bool is_valid(const Geos& geos, const Geos::Geometry& geometry) {
  return GEOSisValid_r(geos.context(), geometry.get()) == 1;
}

/// Cuts the plane along the rings, and keeps each face that the rule paints.
Shape painted_faces(const Geos& geos, std::span<const Ring> rings, FillRule rule) {
  std::vector<Geos::Geometry> lines;
  for (const Ring& ring : rings) lines.push_back(geos.line(ring));
  const auto drawn = geos.collection(GEOS_MULTILINESTRING, std::move(lines));
  const auto noded = geos.own(GEOSUnaryUnion_r(geos.context(), drawn.get()));
  const GEOSGeometry* linework = noded.get();
  const auto faces = geos.own(GEOSPolygonize_r(geos.context(), &linework, 1));

  const Outline outline(rings);
  Shape painted;
  for (const GEOSGeometry* face : geos.members(faces.get())) {
    const auto inside = geos.own(GEOSPointOnSurface_r(geos.context(), face));
    const int turns = outline.winding(geos.point(inside.get()));
    if (rule == FillRule::kEvenOdd ? turns % 2 == 0 : turns == 0) continue;
    for (Polygon& polygon : geos.shape(face)) painted.push_back(std::move(polygon));
  }
  return unite(painted);
}

/// A loop makes a ring's signed area differ from what it paints. A ring that only touches itself
/// has no such difference, and traced outlines are full of loops too small to matter.
std::optional<Point> visible_crossing(const Geos& geos, const Ring& ring, double whole_area) {
  constexpr double kVisibleShare = 0.01;
  const std::span alone(&ring, 1);
  GEOSGeometry* location = nullptr;
  GEOSisValidDetail_r(geos.context(), geos.polygon(alone).get(), 0, nullptr, &location);
  if (location == nullptr) return std::nullopt;
  const Point at = geos.point(geos.own(location).get());
  const double painted = area(painted_faces(geos, alone, FillRule::kNonZero));
  if (std::abs(painted - std::abs(signed_area(ring))) <= kVisibleShare * whole_area) return {};
  return at;
}

const Polygon& largest(const Shape& shape) {
  return *std::ranges::max_element(shape, {}, [](const Polygon& part) { return area(part); });
}

}  // namespace

Filled fill(std::vector<Ring> rings, FillRule rule) {
  for (Ring& ring : rings) drop_repeated_points(ring);
  std::erase_if(rings, is_degenerate);
  if (rings.empty()) return {};

  const Geos geos;
  Shape islands;
  for (const Ring& ring : rings) islands.push_back({ring});
  if (const auto apart = geos.polygons(islands); is_valid(geos, apart)) {
    return {geos.shape(apart.get())};
  }
  Filled filled{painted_faces(geos, rings, rule)};
  const double whole_area = area(filled.shape);
  for (const Ring& ring : rings) {
    if (!filled.crossing) filled.crossing = visible_crossing(geos, ring, whole_area);
  }
  return filled;
}

Shape unite(const Shape& polygons) {
  if (polygons.size() < 2) return polygons;
  const Geos geos;
  return geos.shape(
      geos.own(GEOSUnaryUnion_r(geos.context(), geos.polygons(polygons).get())).get());
}

Shape without(const Shape& shape, const Shape& cover) {
  const Geos geos;
  return geos.shape(geos.own(GEOSDifference_r(geos.context(), geos.polygons(shape).get(),
                                              geos.polygons(cover).get()))
                        .get());
}

Shape simplified(const Shape& shape, double tolerance) {
  const Geos geos;
  return mended(geos.shape(geos.own(GEOSTopologyPreserveSimplify_r(
                                        geos.context(), geos.polygons(shape).get(), tolerance))
                               .get()));
}

Shape mended(const Shape& polygons) {
  try {
    Shape parts;
    for (const Polygon& polygon : polygons) {
      std::ranges::move(fill(polygon, FillRule::kEvenOdd).shape, std::back_inserter(parts));
    }
    return unite(parts);
  } catch (const std::runtime_error&) {
    return {};
  }
}

Shape on_whole_numbers(Shape shape, const Affine& placing) {
  Shape rounded;
  bool intact = true;
  for (Polygon& polygon : shape) {
    rounded.emplace_back();
    for (Ring& ring : polygon) {
      Ring& whole = rounded.back().emplace_back();
      for (Point& point : ring) {
        point = placing(point);
        whole.push_back({std::round(point.x), std::round(point.y)});
      }
      drop_repeated_points(whole);
      intact = intact && !is_degenerate(whole);
    }
  }
  // Plain rounding nearly always gives a valid shape, and is many times quicker than snapping.
  const Geos geos;
  if (intact) {
    if (const auto plain = geos.polygons(rounded); is_valid(geos, plain)) {
      return geos.shape(plain.get());
    }
  }
  const auto exact = geos.polygons(shape);
  return geos.shape(geos.own(GEOSGeom_setPrecision_r(geos.context(), exact.get(), 1, 0)).get());
}

Circle inner_circle(const Shape& shape) {
  constexpr double kStepsAcross = 40;
  const Geos geos;
  const Polygon& polygon = largest(shape);
  const double precision = std::sqrt(area(polygon)) / kStepsAcross;
  const auto radius = geos.own(
      GEOSMaximumInscribedCircle_r(geos.context(), geos.polygon(polygon).get(), precision));
  const auto ends = geos.points(radius.get());
  // The search can miss a shape that is thinner than its precision.
  if (!Outline(polygon).contains(ends.front())) return {inner_point(shape), 0};
  return {ends.front(), length(ends.back() - ends.front())};
}

Point inner_point(const Shape& shape) {
  const Geos geos;
  const auto polygon = geos.polygon(largest(shape));
  return geos.point(geos.own(GEOSPointOnSurface_r(geos.context(), polygon.get())).get());
}

}  // namespace redoubt
