// Decides whether a match from elsewhere is one that a server can safely play on.
#pragma once

#include <functional>
#include <span>

#include "server/match/verify.hpp"
#include "server/transfer/match_file.hpp"

namespace redoubt {

/// Checks the edition against its hash, and builds its rules. Throws InputError.
std::shared_ptr<const Ruleset> ruleset_of(const WholeMatch& match,
                                          std::span<const GameEntry> games);

/// Checks that the parts agree, and verifies every step. Throws InputError for any fault.
Verification check_match(const Ruleset& ruleset, const WholeMatch& match,
                         const std::function<void(std::uint32_t step)>& on_step = {});

}  // namespace redoubt
