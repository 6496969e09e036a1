// Draws a hex board with nothing hidden: terrain, regions, deposits and what factions start with.
#pragma once

#include "common/board/board_needs.hpp"
#include "proto/board.pb.h"

namespace redoubt {

/// An SVG document.
std::string hex_picture(const pb::Board& board, const BoardNeeds& needs);

}  // namespace redoubt
