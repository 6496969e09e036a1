// Seeded play of any game, through the options that it offers.
#pragma once

#include <functional>

#include "server/match/advance.hpp"
#include "server/rules/random_list.hpp"

namespace redoubt {

/// `before` is null for the set-up, and `list` is then empty.
using StepWatcher =
    std::function<void(const MatchState* before, const Submission& list, const Advance& next)>;

/// Plays to the end, mixing random lists, the quick bots' and the default ones. Throws on any
/// refusal.
void play_randomly(const Ruleset& ruleset, const Header& header, std::uint64_t seed,
                   const StepWatcher& watch);

}  // namespace redoubt
