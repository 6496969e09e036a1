// When the wait for a match's open decisions begins.
#pragma once

#include "server/match/advance.hpp"

namespace redoubt {

/// The `turn_began` after a step that is made at `uptime`. `before` is null for the first state.
/// It depends only on public facts.
std::int64_t turn_start(const Header& header, const MatchState* before, const Advance& next,
                        std::int64_t uptime);

}  // namespace redoubt
