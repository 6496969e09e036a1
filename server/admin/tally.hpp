// What a tournament's matches add up to.
#pragma once

#include "server/admin/report.hpp"
#include "server/admin/tournament.hpp"

namespace redoubt {

/// A share of the matches, and the range that holds the true share with 95% confidence.
struct WinRate {
  double rate = 0;
  double low = 0;
  double high = 0;
};

/// By Wilson's score interval, which stays sound for few matches and for rates near 0 or 1.
WinRate win_rate(std::int64_t wins, std::int64_t matches);

/// docs/administration.md lists the keys.
Report tally(const Tournament& tournament, std::span<const PlayedMatch> played);

void print_tally(const Report& report);

/// `pairings` holds a tally for each pair of levels, the weaker first.
void print_ladder(const Report& pairings);

}  // namespace redoubt
