// Turns the outlines of a board's places into the lines that are drawn between and around them.
#pragma once

#include "common/layout/board_geometry.hpp"

namespace redoubt {

std::vector<BoardGeometry::Border> border_lines(const pb::Board& board, const ShapeIndex& places);

}  // namespace redoubt
