#include "server/games/starfall/overrun.hpp"

#include <algorithm>

namespace redoubt::starfall {

Effort effort_for(std::int64_t points, std::int64_t plants, int relief) {
  const std::int64_t made = std::clamp<std::int64_t>(points, 0, plants * kMostPace / 100);
  Credits cost = 0;
  Credits price = 1;
  for (std::int64_t left = made; left > 0; left -= plants) {
    cost += std::min(left, plants) * price;
    price *= 2;
  }
  return {made, cost - (cost - made) * relief / 100};
}

Effort effort_within(Credits credits, std::int64_t points, std::int64_t plants, int relief) {
  const Effort whole = effort_for(points, plants, relief);
  if (whole.cost <= credits) return whole;
  std::int64_t affordable = 0;
  for (std::int64_t too_many = whole.points; too_many - affordable > 1;) {
    const std::int64_t middle = (affordable + too_many) / 2;
    (effort_for(middle, plants, relief).cost <= credits ? affordable : too_many) = middle;
  }
  return effort_for(affordable, plants, relief);
}

}  // namespace redoubt::starfall
