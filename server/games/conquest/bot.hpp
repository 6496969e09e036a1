// The five levels of bot. The top two try several lists against guesses of what is hidden.
#pragma once

#include "server/games/conquest/game.hpp"
#include "server/games/conquest/planner.hpp"
#include "server/rules/lookahead.hpp"

namespace redoubt::conquest {

struct Level {
  Priorities priorities;
  Foresight foresight;
};

const Level& level_of(std::string_view name);

/// A valid list that starts with the draft.
Commands bot_list(const Conquest& game, const Knowledge& known, Draft draft, const Level& level,
                  Random& random);

}  // namespace redoubt::conquest
