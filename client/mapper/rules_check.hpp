// Has the server try a board's game on it, since no client knows a game's rules.
#pragma once

#include <filesystem>

#include "common/board/findings.hpp"

namespace redoubt {

/// Returns false if no server is beside this program, or it does not answer.
bool check_rules(const std::filesystem::path& toml, Findings& findings);

}  // namespace redoubt
