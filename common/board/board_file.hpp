// Loads a board from BOARD.toml and, unless that is a hex map, a galaxy or a globe, the drawing
// BOARD.svg.
#pragma once

#include <filesystem>

#include "common/board/findings.hpp"
#include "proto/board.pb.h"

namespace redoubt {

/// The same files always give the same board. Throws InputError listing every error, one a line.
pb::Board load_board(const std::filesystem::path& toml);

/// As much of the board as can be read, with all that is wrong with it added to `findings`.
pb::Board inspect_board(const std::filesystem::path& toml, Findings& findings);

}  // namespace redoubt
