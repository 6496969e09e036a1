// The edges of a shape, indexed for quick questions about single points.
#pragma once

#include <span>
#include <vector>

#include "common/geometry/box_tree.hpp"
#include "common/geometry/shape.hpp"

namespace redoubt {

struct Edge {
  Point from;
  Point to;
  Point direction;  ///< Of length 1.
  double length = 0;

  Point outward() const { return {direction.y, -direction.x}; }
  Point nearest_to(Point point) const {
    return from + direction * std::clamp(dot(point - from, direction), 0.0, length);
  }
};

/// A stretch of a level line.
struct Span {
  double left = 0;
  double right = 0;
};

class Outline {
 public:
  explicit Outline(std::span<const Ring> rings);
  explicit Outline(const Shape& shape);

  const std::vector<Edge>& edges() const { return edges_; }
  const Box& box() const { return box_; }
  double perimeter() const { return perimeter_; }
  /// The sum of the rings' signed areas.
  double area() const { return area_; }

  /// How many times the rings go round the point, signed as their areas are.
  int winding(Point point) const;
  bool contains(Point point) const { return winding(point) != 0; }

  /// The parts of the level line at `y` that are inside, from left to right.
  std::vector<Span> spans_at(double y) const;

  /// The distance to the nearest edge, or `reach` if that is less.
  double clearance(Point point, double reach) const;

  template <class Visit>
  void for_edges_in(const Box& query, Visit visit) const {
    tree_.search(query, [&](std::uint32_t edge) { visit(edges_[edge]); });
  }

 private:
  void add(const Ring& ring);
  void index();

  std::vector<Edge> edges_;
  BoxTree tree_;
  Box box_;
  double perimeter_ = 0;
  double area_ = 0;
};

/// Many shapes, indexed to find those at or near a point.
class ShapeIndex {
 public:
  explicit ShapeIndex(std::span<const Shape> shapes);

  std::uint32_t size() const { return static_cast<std::uint32_t>(outlines_.size()); }
  const Outline& outline(std::uint32_t shape) const { return outlines_[shape]; }

  /// The shapes that hold the point, ascending.
  std::vector<std::uint32_t> at(Point point) const;

  /// The shapes whose boxes meet `query`, ascending.
  std::vector<std::uint32_t> near(const Box& query) const;

 private:
  std::vector<Outline> outlines_;
  BoxTree tree_;
};

}  // namespace redoubt
