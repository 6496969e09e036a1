// Matches between bots, played with no server and on several threads.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "server/match/ruleset.hpp"

namespace redoubt {

/// Plays beside the games' own levels, by picking among the options at random.
inline constexpr std::string_view kRandomLevel = "random";

struct Tournament {
  std::shared_ptr<const Ruleset> ruleset;
  /// If the board is generated, each deal has its own, from the seeds that `settings` leaves open.
  bool is_generated = false;
  Settings settings;
  std::int64_t matches = 0;
  std::int64_t seed = 0;
  /// One level, or two that take the teams in turn. Two play each deal twice, changing places.
  std::vector<std::string> levels;
};

struct PlayedMatch {
  std::optional<Result> result;  ///< None if the rules never ended it.
  std::uint32_t rounds = 0;
  std::string winning_level;  ///< Empty unless all the winners are of one level.
  Digest signature{};         ///< Of the state that it ended in.
};

/// Is told each event in words, as the referee sees it.
using Narrator = std::function<void(std::uint32_t round, const std::string& line)>;

/// Throws std::logic_error if a bot's list is refused or an invariant breaks.
PlayedMatch play_match(const Tournament& tournament, std::int64_t number,
                       const Narrator& narrate = {});

/// In order, and the same for any number of threads. `on_match` is called by one at a time.
std::vector<PlayedMatch> play_tournament(const Tournament& tournament, std::int64_t threads,
                                         const std::function<void()>& on_match);

}  // namespace redoubt
