// Paints the pieces and the moves of a game whose pieces are counted.
#pragma once

#include "client/ui/painters/scene.hpp"
#include "client/ui/painters/sprite_painter.hpp"

namespace redoubt {

/// Whether any count could be read at this zoom. The ground's colour tells the rest.
bool shows_counts(const Canvas& canvas, const BoardGeometry& geometry);

/// The camera's own zoom if counts are easily read at that, or else one at which they are.
double readable_zoom(const BoardGeometry& geometry, const Camera& camera, const Ui& ui);

/// In pixels: that of the disc for a count, in a place with room for a disc of `radius`.
float count_radius(const Canvas& canvas, float radius);

void paint_counts(const Canvas& canvas, const Legend& legend,
                  std::span<const ScreenSprite> sprites);

/// An arrow from one place to its neighbour, with a label if there is one. Over the board's edge it
/// is drawn at both sides.
void paint_step(const Canvas& canvas, const BoardGeometry& geometry, PlaceId from, PlaceId to,
                Colour colour, std::string_view label = {});

}  // namespace redoubt
