#include "common/geometry/label.hpp"

#include <array>

namespace redoubt {
namespace {

using Spans = std::vector<Span>;

/// The mean length of a label's top, middle and bottom lines that is outside.
double sticking_out(const std::array<Spans, 3>& lines, const Box& label) {
  double inside = 0;
  for (const Spans& line : lines) {
    for (const Span span : line) {
      inside +=
          std::max(0.0, std::min(span.right, label.high.x) - std::max(span.left, label.low.x));
    }
  }
  return label.size().x - inside / 3;
}

double cost_of_covering(const RoomToLeave& room, const Box& label) {
  const auto is_lost = [&](Point point) {
    const Point away = point - label.nearest_to(point);
    return dot(away, away) < room.radius * room.radius;
  };
  return room.worth * static_cast<double>(std::ranges::count_if(room.points, is_lost));
}

/// The middles worth trying in one row: centred in the room there, or pressed against something.
std::vector<double> middles_to_try(const std::array<Spans, 3>& lines, double wanted, double half,
                                   std::span<const Box> taken) {
  constexpr std::size_t kMostTries = 48;
  constexpr double kApart = 1.01;
  std::vector<double> middles{wanted};
  for (const Spans& line : lines) {
    for (const auto [left, right] : line) {
      middles.push_back((left + right) / 2);
      if (right - left > 2 * half) middles.push_back(std::clamp(wanted, left + half, right - half));
    }
  }
  for (const Box& box : taken) {
    middles.insert(middles.end(), {box.low.x - half * kApart, box.high.x + half * kApart});
  }
  middles.resize(std::min(middles.size(), kMostTries));
  return middles;
}

}  // namespace

LabelSite site_label(const Outline& outline, Point centre, Point size, std::span<const Box> taken,
                     const RoomToLeave& room) {
  constexpr int kRows = 32;
  constexpr double kCostOfSticking = 40;
  constexpr double kCostOfLeaning = 0.9;
  const Point half = size * 0.5;
  const auto label_at = [half](Point middle) { return Box{middle - half, middle + half}; };

  // Above everything that is taken there is always room.
  double above = centre.y;
  for (const Box& box : taken) above = std::min(above, box.low.y - half.y * 1.01);
  LabelSite best{label_at({centre.x, above}), Box::kFar};
  if (outline.edges().empty()) return best;

  // The rows stay near the centre, so that a long place is not named at its far end.
  const double reach = 2.5 * outline.clearance(centre, length(outline.box().size())) + size.y;
  const double top = std::max(outline.box().low.y, centre.y - reach);
  const double bottom = std::min(outline.box().high.y, centre.y + reach);
  for (int row = 0; row <= kRows; ++row) {
    const double y = top + (bottom - top) * row / kRows;
    // The bottom edge leaves the middle as free as the top does, but is second choice.
    const double straying = std::min(y - top, (bottom - y) + (bottom - top) * 0.4);
    if (straying >= best.cost) continue;
    const std::array lines{outline.spans_at(y - half.y), outline.spans_at(y),
                           outline.spans_at(y + half.y)};
    for (const double x : middles_to_try(lines, centre.x, half.x, taken)) {
      const Box label = label_at({x, y});
      double cost = straying + kCostOfLeaning * std::abs(x - centre.x) +
                    kCostOfSticking * sticking_out(lines, label);
      const auto is_hit = [&](const Box& box) { return box.meets(label); };
      if (cost >= best.cost || std::ranges::any_of(taken, is_hit)) continue;
      cost += cost_of_covering(room, label);
      if (cost < best.cost) best = {label, cost};
    }
  }
  return best;
}

}  // namespace redoubt
