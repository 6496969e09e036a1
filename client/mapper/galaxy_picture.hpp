// Draws a galaxy: its nebulae, and its stars with their numbers.
#pragma once

#include <string>

#include "proto/board.pb.h"

namespace redoubt {

/// An SVG document. The galaxy may have flaws.
std::string galaxy_picture(const pb::Board& board);

}  // namespace redoubt
