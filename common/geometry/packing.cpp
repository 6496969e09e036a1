#include "common/geometry/packing.hpp"

#include <numbers>
#include <tuple>

namespace redoubt {
namespace {

Box overlap_of(const Box& a, const Box& b) {
  return {{std::max(a.low.x, b.low.x), std::max(a.low.y, b.low.y)},
          {std::min(a.high.x, b.high.x), std::min(a.high.y, b.high.y)}};
}

/// Rows of points, every other one set off by half a step.
struct Honeycomb {
  Point origin;
  Point step;
};

Packing discs_on(const Honeycomb& comb, const Box& window, const Outline& outline,
                 const Obstacles& obstacles, double radius) {
  Packing packing;
  std::vector<Point> covering;
  const auto first_row = std::lround(std::ceil((window.low.y - comb.origin.y) / comb.step.y));
  for (auto row = first_row;; ++row) {
    const double y = comb.origin.y + static_cast<double>(row) * comb.step.y;
    if (y > window.high.y) break;
    const double start = comb.origin.x + (row % 2 == 0 ? 0 : comb.step.x / 2);
    for (const Span span : outline.spans_at(y)) {
      const double left = std::max(span.left + radius, window.low.x);
      const double right = std::min(span.right - radius, window.high.x);
      for (auto column = std::lround(std::ceil((left - start) / comb.step.x));; ++column) {
        const Point at{start + static_cast<double>(column) * comb.step.x, y};
        if (at.x > right) break;
        if (outline.clearance(at, radius) < radius) continue;
        (obstacles.clearance(at, radius) < radius ? covering : packing.centres).push_back(at);
      }
    }
  }
  packing.clear = packing.centres.size();
  packing.centres.insert(packing.centres.end(), covering.begin(), covering.end());
  return packing;
}

}  // namespace

double Obstacles::clearance(Point point, double reach) const {
  for (const Box& box : boxes) reach = std::min(reach, box.distance_to(point));
  for (const Circle& disc : discs)
    reach = std::min(reach, length(point - disc.centre) - disc.radius);
  return reach;
}

void sort_outward(std::span<Point> points, Point focus) {
  std::ranges::stable_sort(points, {}, [focus](Point at) { return dot(at - focus, at - focus); });
}

Point roomiest_point(const Outline& outline, const Obstacles& obstacles, Point wanted,
                     double enough) {
  constexpr int kSteps = 6;
  constexpr double kCostOfStraying = 0.25;
  const Point size = outline.box().size();
  const double step = std::min(enough, std::max(size.x, size.y) / 2) / kSteps;
  Point best = wanted;
  double most = -Box::kFar;
  for (int row = -kSteps; row <= kSteps; ++row) {
    for (int column = -kSteps; column <= kSteps; ++column) {
      const Point at = wanted + Point{step * column, step * row};
      const double cost = kCostOfStraying * length(at - wanted);
      const double open = obstacles.clearance(at, enough);
      if (open - cost <= most || !outline.contains(at)) continue;
      const double worth = std::min(open, outline.clearance(at, std::max(open, 0.0))) - cost;
      if (worth <= most) continue;
      most = worth;
      best = at;
    }
  }
  return best;
}

Packing pack_discs(const Outline& outline, const Obstacles& obstacles, double radius, Point focus,
                   double reach) {
  constexpr double kGap = 1.02;
  constexpr int kShifts = 4;
  // Shifting the comb gains a disc or two, which matters only where few fit.
  constexpr std::size_t kPlenty = 40;
  const double pitch = 2 * radius * kGap;
  const Box window = overlap_of(outline.box(), Box::around(focus, reach));
  if (!(radius > 0) || !window.meets(window)) return {};

  Packing best;
  std::size_t tried = 0;
  const auto worth = [](const Packing& p) { return std::tuple(p.clear, p.centres.size()); };
  for (const Point step : {Point{pitch, pitch * std::numbers::sqrt3 / 2},
                           Point{pitch * std::numbers::sqrt3, pitch / 2}}) {
    for (int shift = 0; shift < kShifts * kShifts; ++shift) {
      if (best.clear >= kPlenty || tried >= kPlenty * kPlenty) break;
      const auto [down, across] = std::div(shift, kShifts);
      const Point origin = focus + Point{step.x * across, step.y * down} * (1.0 / kShifts);
      Packing packing = discs_on({origin, step}, window, outline, obstacles, radius);
      tried += packing.centres.size();
      if (worth(packing) > worth(best)) best = std::move(packing);
    }
  }
  sort_outward(std::span(best.centres).first(best.clear), focus);
  sort_outward(std::span(best.centres).subspan(best.clear), focus);
  return best;
}

}  // namespace redoubt
