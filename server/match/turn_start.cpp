#include "server/match/turn_start.hpp"

#include <algorithm>

namespace redoubt {
namespace {

constexpr std::int64_t kPlaybackMs = 10'000;
constexpr std::int64_t kMostPlaybackMs = 40'000;

bool is_same_turn(const Progress& before, const Progress& after) {
  return before.round == after.round && before.pending.size() == 1 && after.pending.size() == 1 &&
         before.pending[0].seat == after.pending[0].seat;
}

}  // namespace

std::int64_t turn_start(const Header& header, const MatchState* before, const Advance& next,
                        std::int64_t uptime) {
  if (before != nullptr && !next.resolved) return before->turn_began;
  if (before == nullptr || header.arrangement.clock_s == 0) return uptime;

  if (next.record.input != Input::kRewind && is_same_turn(before->progress, next.state.progress)) {
    const std::int64_t began = std::max(before->turn_began, header.clock_from);
    const bool is_new_phase = before->progress.pending != next.state.progress.pending;
    return is_new_phase && next.record.input == Input::kList ? began + kPlaybackMs : began;
  }
  // Bots answer faster than their turns can be watched, so the allowances add up.
  return std::min(std::max(before->turn_began, uptime) + kPlaybackMs, uptime + kMostPlaybackMs);
}

}  // namespace redoubt
