// The whole of redoubt-admin, for a `main` that chooses the games.
#pragma once

#include <vector>

#include "server/rules/game_source.hpp"

namespace redoubt {

/// Runs the command on the command line, for matches of these games.
/// Returns the exit code, and lets no exception out.
int run_admin(int argc, char** argv, std::vector<GameEntry> games);

}  // namespace redoubt
