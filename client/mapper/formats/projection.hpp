// Lays shapes that are given in longitude and latitude on a flat map.
#pragma once

#include <vector>

#include "common/geometry/shape.hpp"

namespace redoubt {

/// Makes valid shapes of polygons in degrees, which may cross the date line or go round a pole.
/// Longitudes are moved by whole turns, so that the map is cut where it has least land.
std::vector<Shape> unwrapped(const std::vector<Shape>& places);

/// The same shapes, with a copy of what touches the west edge of a whole world beyond its east
/// edge, so that borders across the cut can be found.
std::vector<Shape> with_seam_closed(std::vector<Shape> shapes);

/// Makes valid shapes of polygons that are projected already.
std::vector<Shape> with_north_up(std::vector<Shape> shapes);

/// From unwrapped shapes, with north up. A part of the world keeps its areas, by Lambert's
/// azimuthal projection, and a wider map is in Miller's.
std::vector<Shape> projected(std::vector<Shape> shapes);

}  // namespace redoubt
