// Starfall: star empires whose sealed orders are resolved together. docs/starfall.md has the rules.
#pragma once

#include "server/rules/game_source.hpp"

namespace redoubt::starfall {

GameEntry entry();

}  // namespace redoubt::starfall
