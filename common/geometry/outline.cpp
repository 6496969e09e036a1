#include "common/geometry/outline.hpp"

namespace redoubt {

Outline::Outline(std::span<const Ring> rings) {
  for (const Ring& ring : rings) add(ring);
  index();
}

Outline::Outline(const Shape& shape) {
  for (const Polygon& polygon : shape) {
    for (const Ring& ring : polygon) add(ring);
  }
  index();
}

void Outline::add(const Ring& ring) {
  if (ring.empty()) return;
  area_ += signed_area(ring);
  Point from = ring.back();
  for (const Point to : ring) {
    const double span = length(to - from);
    if (span > 0) edges_.push_back({from, to, (to - from) * (1 / span), span});
    perimeter_ += span;
    box_.include(to);
    from = to;
  }
}

void Outline::index() {
  edges_.shrink_to_fit();
  std::vector<Box> boxes;
  boxes.reserve(edges_.size());
  for (const Edge& edge : edges_) {
    boxes.push_back({edge.from, edge.from});
    boxes.back().include(edge.to);
  }
  tree_ = BoxTree(boxes);
}

int Outline::winding(Point point) const {
  if (!box_.meets({point, point})) return 0;
  int turns = 0;
  for_edges_in({point, {box_.high.x, point.y}}, [&](const Edge& edge) {
    const double side = cross(edge.to - edge.from, point - edge.from);
    if (edge.from.y <= point.y && point.y < edge.to.y && side > 0) ++turns;
    if (edge.to.y <= point.y && point.y < edge.from.y && side < 0) --turns;
  });
  return turns;
}

std::vector<Span> Outline::spans_at(double y) const {
  std::vector<std::pair<double, int>> crossings;
  for_edges_in({{box_.low.x, y}, {box_.high.x, y}}, [&](const Edge& edge) {
    if ((edge.from.y <= y) == (edge.to.y <= y)) return;
    const Point step = edge.to - edge.from;
    crossings.emplace_back(edge.from.x + step.x * (y - edge.from.y) / step.y, step.y > 0 ? 1 : -1);
  });
  std::ranges::sort(crossings);
  std::vector<Span> spans;
  int turns = 0;
  for (const auto& [x, turn] : crossings) {
    if (turns == 0) spans.push_back({x, x});
    turns += turn;
    spans.back().right = x;
  }
  return spans;
}

double Outline::clearance(Point point, double reach) const {
  double least = reach * reach;
  for_edges_in(Box::around(point, reach), [&](const Edge& edge) {
    const Point away = edge.nearest_to(point) - point;
    least = std::min(least, dot(away, away));
  });
  return least < reach * reach ? std::sqrt(least) : reach;
}

ShapeIndex::ShapeIndex(std::span<const Shape> shapes) {
  std::vector<Box> boxes;
  outlines_.reserve(shapes.size());
  boxes.reserve(shapes.size());
  for (const Shape& shape : shapes) boxes.push_back(outlines_.emplace_back(shape).box());
  tree_ = BoxTree(boxes);
}

std::vector<std::uint32_t> ShapeIndex::at(Point point) const {
  auto found = near({point, point});
  std::erase_if(found, [&](std::uint32_t shape) { return !outlines_[shape].contains(point); });
  return found;
}

std::vector<std::uint32_t> ShapeIndex::near(const Box& query) const {
  std::vector<std::uint32_t> found;
  tree_.search(query, [&](std::uint32_t shape) { found.push_back(shape); });
  std::ranges::sort(found);
  return found;
}

}  // namespace redoubt
