// Sets out what is printed on a place: its name and the marks of its features and terrain.
#pragma once

#include "common/geometry/packing.hpp"
#include "common/layout/board_geometry.hpp"

namespace redoubt {

namespace pb {
class BoardPlace;
}

/// Fills in the name and the marks of a place whose centre is known.
void lay_out_labels(BoardGeometry::Place& place, const pb::BoardPlace& source,
                    const Outline& outline, double name_height, double piece_radius,
                    std::vector<Box> taken);

/// The name and the features' marks, which other things should not cover.
Obstacles obstacles_in(const BoardGeometry::Place& place);

}  // namespace redoubt
