// Draws a board for its maker to proofread: places, names, terrain, features, links and room
// for pieces.
#pragma once

#include <string>

#include "proto/board.pb.h"

namespace redoubt {

/// An SVG document. The board has at least one place.
std::string board_picture(const pb::Board& board);

}  // namespace redoubt
