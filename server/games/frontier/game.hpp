// Frontier: a hex game of scouting, building and ambush. docs/frontier.md has its rules.
#pragma once

#include "server/rules/game_source.hpp"

namespace redoubt::frontier {

GameEntry entry();

}  // namespace redoubt::frontier
