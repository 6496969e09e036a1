// The built-in games, ready to play.
#pragma once

#include <memory>
#include <string>

#include "server/match/ruleset.hpp"

namespace redoubt {

/// A shipped game on one of its boards, or the default.
std::shared_ptr<const Ruleset> shipped_ruleset(const std::string& game,
                                               const Settings& settings = {},
                                               const std::string& board = "");

/// A short match on a small board.
std::shared_ptr<const Ruleset> small_ruleset(const std::string& game);

}  // namespace redoubt
