// Paints what the View says about places: their marks and their names.
#pragma once

#include "client/play/piece_sprites.hpp"
#include "client/ui/painters/canvas.hpp"
#include "client/ui/painters/legend.hpp"

namespace redoubt {

/// Above the pieces, which would hide them. They step aside for any of the `sprites`.
void paint_place_traits(const Canvas& canvas, const BoardGeometry& geometry, const Legend& legend,
                        const View& view, const PieceSprites& sprites);

}  // namespace redoubt
