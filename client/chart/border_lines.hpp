// Turns the outlines of a board's places into the lines that are drawn between and around them.
#pragma once

#include "client/chart/chart.hpp"

namespace redoubt {

std::vector<Chart::Border> border_lines(const pb::Board& board, const ShapeIndex& places);

}  // namespace redoubt
