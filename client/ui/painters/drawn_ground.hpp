// Paints the ground of a drawn board: sea, land, borders, marks and names.
#pragma once

#include <functional>

#include "client/ui/painters/canvas.hpp"
#include "client/ui/painters/legend.hpp"

namespace redoubt {

/// The colour of a place, by who owns it and whether it is in sight.
Colour ground_colour(const Legend& legend, const BoardGeometry::Place& place, Seat owner,
                     Sight sight);
Colour ground_colour(const Legend& legend, const BoardGeometry& geometry, const View& view,
                     PlaceId id);

/// Flat colours with no borders.
void paint_land(const Canvas& canvas, const BoardGeometry& geometry,
                const std::function<Colour(PlaceId)>& colour_of);
void paint_land(const Canvas& canvas, const BoardGeometry& geometry, const Legend& legend,
                const View& view);

void paint_borders(const Canvas& canvas, const BoardGeometry& geometry, float weight = 1);

/// The links between places that do not touch.
void paint_routes(const Canvas& canvas, const BoardGeometry& geometry);

/// Terrain, features and names, as far as they are large enough to make out.
void paint_labels(const Canvas& canvas, const BoardGeometry& geometry);

}  // namespace redoubt
