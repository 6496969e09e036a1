// Has the server try a board's game on it, since no client knows a game's rules.
#pragma once

#include <filesystem>

#include "common/board/findings.hpp"

namespace redoubt {

/// Returns false if there is no server beside this program to ask.
bool check_rules(const std::filesystem::path& toml, Findings& findings);

}  // namespace redoubt
