// Distances in a galaxy.
#include <algorithm>
#include <cmath>

#include "common/galaxy/galaxy.hpp"

namespace redoubt {
namespace {

/// With the point's coordinates multiplied by `scale`, so that it need not be a whole light year.
bool holds(const Nebula& nebula, std::int64_t x, std::int64_t y, std::int64_t scale) {
  const std::int64_t across = x - nebula.centre.x * scale;
  const std::int64_t down = y - nebula.centre.y * scale;
  const std::int64_t radius = nebula.radius * scale;
  return across * across + down * down <= radius * radius;
}

bool is_near_journey(const Nebula& nebula, StarPoint from, StarPoint to) {
  const auto overlaps = [&](int middle, int one, int other) {
    return middle + nebula.radius >= std::min(one, other) &&
           middle - nebula.radius <= std::max(one, other);
  };
  return overlaps(nebula.centre.x, from.x, to.x) && overlaps(nebula.centre.y, from.y, to.y);
}

}  // namespace

int light_years(StarPoint a, StarPoint b) {
  const std::int64_t square = squared_distance(a, b);
  // The root of a double is correctly rounded everywhere, and these squares are exact in one.
  const auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
  return static_cast<int>(root * root < square ? root + 1 : root);
}

int light_years_in_nebulae(const Galaxy& galaxy, StarPoint from, StarPoint to) {
  std::vector<Nebula> near;
  std::ranges::copy_if(galaxy.nebulae, std::back_inserter(near),
                       [&](const Nebula& nebula) { return is_near_journey(nebula, from, to); });
  if (near.empty()) return 0;
  // Each light year is judged by its middle, which is the same point on the way back.
  const std::int64_t halves = std::int64_t{2} * light_years(from, to);
  int slowed = 0;
  for (std::int64_t gone = 1; gone < halves; gone += 2) {
    const std::int64_t x = from.x * (halves - gone) + to.x * gone;
    const std::int64_t y = from.y * (halves - gone) + to.y * gone;
    const auto holds_it = [&](const Nebula& nebula) { return holds(nebula, x, y, halves); };
    if (std::ranges::any_of(near, holds_it)) ++slowed;
  }
  return slowed;
}

}  // namespace redoubt
