// Turns the outlines of a board's places into the lines that are drawn between and around them.
#pragma once

#include <set>

#include "common/geometry/borders.hpp"
#include "common/layout/board_geometry.hpp"

namespace redoubt {

namespace pb {
class BoardPlace;
}

BoardGeometry::Border::Kind border_between(const pb::BoardPlace& one, const pb::BoardPlace& other);

struct BorderLines {
  std::vector<BoardGeometry::Border> borders;
  std::set<ShapePair> touching;
};

BorderLines border_lines(const pb::Board& board, const ShapeIndex& places);

}  // namespace redoubt
