// Skirmish: a small game of manoeuvre in fog, and the workload of the benchmarks.
#pragma once

#include "server/rules/game_source.hpp"

namespace redoubt::skirmish {

GameEntry entry();

}  // namespace redoubt::skirmish
