// Estimates of what a match takes, for the budgets. docs/performance.md compares them with what was
// measured.
#pragma once

#include "server/match/match_state.hpp"

namespace redoubt {

/// `state` is null for a lobby, which is counted as if it had just started.
std::size_t memory_estimate(const Ruleset& ruleset, const MatchState* state);
/// What storing the board with its first match adds to the database.
std::size_t stored_size(const Edition& edition);
std::size_t stored_size(const Commit& commit);

}  // namespace redoubt
