// Paints the borders between the known regions of a grid, and edges each in its owner's colour.
#pragma once

#include "client/ui/painters/legend.hpp"
#include "client/ui/painters/visible_tiles.hpp"

namespace redoubt {

void paint_regions(const Canvas& canvas, const VisibleTiles& screen, const Legend& legend);

}  // namespace redoubt
