// Paints what the View says about places: their marks and their names.
#pragma once

#include "client/play/tokens.hpp"
#include "client/ui/match/canvas.hpp"
#include "client/ui/match/legend.hpp"

namespace redoubt {

/// Above the pieces, which would hide them. They step aside for any of the `tokens`.
void paint_place_traits(const Canvas& canvas, const BoardGeometry& geometry, const Legend& legend,
                        const View& view, const Tokens* tokens = nullptr);

}  // namespace redoubt
