// The price of points from factories or laboratories, which doubles with each further shift.
#pragma once

#include "server/games/starfall/vocabulary.hpp"

namespace redoubt::starfall {

struct Effort {
  std::int64_t points = 0;
  Credits cost = 0;
  Credits overrun() const { return cost - points; }
};

/// `plants` give no more than kMostPace percent of their number. `relief` is percent off the
/// overrun.
Effort effort_for(std::int64_t points, std::int64_t plants, int relief);

/// The most of `points` that `credits` pay for.
Effort effort_within(Credits credits, std::int64_t points, std::int64_t plants, int relief);

}  // namespace redoubt::starfall
