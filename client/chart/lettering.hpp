// Sets out what is printed on a place: its name and the marks of its features and terrain.
#pragma once

#include "client/chart/chart.hpp"
#include "common/geometry/packing.hpp"

namespace redoubt {

namespace pb {
class BoardPlace;
}

/// Fills in the name and the marks of a place whose centre is known.
void letter(Chart::Place& place, const pb::BoardPlace& source, const Outline& outline,
            double name_height, double piece_radius, std::vector<Box> other_names);

/// The name and the features' marks, which other things should not cover.
Obstacles obstacles_in(const Chart::Place& place);

}  // namespace redoubt
