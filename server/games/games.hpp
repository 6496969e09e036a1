// The games that this server is built with.
#pragma once

#include <vector>

#include "server/rules/game_source.hpp"

namespace redoubt {

std::vector<GameEntry> built_in_games();

}  // namespace redoubt
