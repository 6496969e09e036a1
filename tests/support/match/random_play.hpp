// Seeded play of any game, through the options that it offers.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "server/match/advance.hpp"
#include "server/rules/random_list.hpp"

namespace redoubt {

/// A shipped game on one of its boards, or the default.
std::shared_ptr<const Ruleset> shipped_ruleset(const std::string& game,
                                               const Settings& settings = {},
                                               const std::string& board = "");

/// `before` is null for the set-up, and `list` is then empty.
using StepWatcher =
    std::function<void(const MatchState* before, const Submission& list, const Advance& next)>;

/// Plays to the end, mixing random lists, the quick bots' and the default ones. Throws on any
/// refusal.
void play_randomly(const Ruleset& ruleset, const Header& header, std::uint64_t seed,
                   const StepWatcher& watch);

}  // namespace redoubt
