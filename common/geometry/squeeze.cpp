#include "common/geometry/squeeze.hpp"

namespace redoubt {
namespace {

/// Moves a point straight away from another until they are `apart`.
void keep_away(Point& point, Point from, double apart) {
  const Point away = point - from;
  const double squared = dot(away, away);
  if (squared < apart * apart && squared > 0) point = from + away * (apart / std::sqrt(squared));
}

void jostle(std::vector<Point>& discs, const Outline& outline, const Obstacles& obstacles,
            double radius) {
  for (std::size_t one = 0; one < discs.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const Point middle = (discs[one] + discs[other]) * 0.5;
      keep_away(discs[one], middle, radius);
      keep_away(discs[other], middle, radius);
    }
  }
  for (Point& at : discs) {
    for (const Box& box : obstacles.boxes) keep_away(at, box.nearest_to(at), radius);
    for (const Circle& disc : obstacles.discs) keep_away(at, disc.centre, radius + disc.radius);
    outline.for_edges_in(Box::around(at, radius),
                         [&](const Edge& edge) { keep_away(at, edge.nearest_to(at), radius); });
  }
}

bool all_fit(std::span<const Point> discs, const Outline& outline, const Obstacles& obstacles,
             double radius) {
  for (std::size_t one = 0; one < discs.size(); ++one) {
    const auto overlaps = [&](Point other) { return length(other - discs[one]) < 2 * radius; };
    if (std::ranges::any_of(discs.first(one), overlaps)) return false;
  }
  return std::ranges::all_of(discs, [&](Point at) {
    return obstacles.clearance(at, radius) >= radius && outline.clearance(at, radius) >= radius &&
           outline.contains(at);
  });
}

/// The discs push as if a little larger than they are, so they come clear in few rounds.
bool settle(std::vector<Point>& discs, const Outline& outline, const Obstacles& obstacles,
            double radius) {
  constexpr int kMostRounds = 24;
  constexpr double kSwelling = 1.04;
  for (int round = 0; round < kMostRounds; ++round) {
    jostle(discs, outline, obstacles, radius * kSwelling);
    if (all_fit(discs, outline, obstacles, radius)) return true;
  }
  return false;
}

}  // namespace

std::vector<Point> standing_room(const Outline& outline, const Obstacles& obstacles, double radius,
                                 const Box& window, double step) {
  std::vector<Point> room;
  for (int row = 0; window.low.y + row * step <= window.high.y; ++row) {
    const double y = window.low.y + row * step;
    for (const Span span : outline.spans_at(y)) {
      const double left = std::max(span.left + radius, window.low.x);
      const double right = std::min(span.right - radius, window.high.x);
      for (int column = 0; left + column * step <= right; ++column) {
        const Point at{left + column * step, y};
        if (obstacles.clearance(at, radius) < radius) continue;
        if (outline.clearance(at, radius) >= radius) room.push_back(at);
      }
    }
  }
  return room;
}

std::vector<Point> squeeze_in(std::vector<Point> discs, std::size_t wanted, const Outline& outline,
                              const Obstacles& obstacles, double radius, const Box& window) {
  constexpr int kMostFailures = 4;
  if (discs.size() >= wanted) return discs;
  std::vector<Point> gaps = standing_room(outline, obstacles, radius * 0.8, window, radius / 2);
  const auto width_of = [&](Point gap) {
    double least = Box::kFar;
    for (const Point disc : discs) least = std::min(least, dot(disc - gap, disc - gap));
    return least;
  };
  for (int failures = 0; failures < kMostFailures && discs.size() < wanted && !gaps.empty();) {
    const Point widest = *std::ranges::max_element(gaps, {}, width_of);
    std::vector<Point> trial = discs;
    trial.push_back(widest);
    if (settle(trial, outline, obstacles, radius)) {
      discs = std::move(trial);
    } else {
      ++failures;
      std::erase_if(gaps, [&](Point gap) { return length(gap - widest) < radius; });
    }
  }
  return discs;
}

}  // namespace redoubt
