// Skirmish: a small game of manoeuvre in fog. It is the benchmark's workload, and the example in
// docs/your-own-game.md.
#pragma once

#include "server/rules/game_source.hpp"

namespace redoubt::skirmish {

GameEntry entry();

}  // namespace redoubt::skirmish
