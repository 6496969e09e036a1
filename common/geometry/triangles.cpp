#include "common/geometry/triangles.hpp"

#include "common/geometry/geos.hpp"
#include "common/geometry/outline.hpp"

namespace redoubt {
namespace {

/// GEOS gives up on some arrangements of holes, and covers others wrongly.
bool add_delaunay_triangles(const Geos& geos, const Polygon& polygon, std::vector<Point>& corners) {
  GEOSGeometry* result =
      GEOSConstrainedDelaunayTriangulation_r(geos.context(), geos.polygon(polygon).get());
  if (result == nullptr) return false;
  const Shape triangles = geos.shape(geos.own(result).get());
  if (std::abs(area(triangles) - area(polygon)) > area(polygon) * 1e-9) return false;
  for (const Polygon& triangle : triangles) {
    corners.insert(corners.end(), triangle.front().begin(), triangle.front().end());
  }
  return true;
}

/// Slices the polygon at the height of every corner, which always works but gives many triangles.
void add_sliced_triangles(const Polygon& polygon, std::vector<Point>& corners) {
  const Outline outline(polygon);
  std::vector<double> heights;
  for (const Edge& edge : outline.edges()) heights.push_back(edge.from.y);
  std::ranges::sort(heights);
  heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
  for (std::size_t slice = 1; slice < heights.size(); ++slice) {
    const double top = heights[slice - 1];
    const double bottom = heights[slice];
    const double middle = (top + bottom) / 2;
    std::vector<std::pair<Point, Point>> sides;
    const Box line{{outline.box().low.x, middle}, {outline.box().high.x, middle}};
    outline.for_edges_in(line, [&](const Edge& edge) {
      if (edge.from.y == edge.to.y) return;
      const double slope = (edge.to.x - edge.from.x) / (edge.to.y - edge.from.y);
      const auto at = [&](double y) { return Point{edge.from.x + slope * (y - edge.from.y), y}; };
      sides.emplace_back(at(top), at(bottom));
    });
    std::ranges::sort(sides, {}, [](const auto& side) { return side.first.x + side.second.x; });
    for (std::size_t side = 1; side < sides.size(); side += 2) {
      const auto [a, b] = sides[side - 1];
      const auto [c, d] = sides[side];
      corners.insert(corners.end(), {a, c, d, a, d, b});
    }
  }
}

}  // namespace

std::vector<Point> triangulate(const Shape& shape) {
  const Geos geos;
  std::vector<Point> corners;
  for (const Polygon& polygon : shape) {
    if (!add_delaunay_triangles(geos, polygon, corners)) add_sliced_triangles(polygon, corners);
  }
  return corners;
}

}  // namespace redoubt
