// The whole of redoubt-server, for a `main` that chooses the games.
#pragma once

#include <vector>

#include "server/rules/game_source.hpp"

namespace redoubt {

/// Runs a server for these games until it is told to stop.
/// Returns the exit code, and lets no exception out.
int run_server(int argc, char** argv, std::vector<GameEntry> games);

}  // namespace redoubt
