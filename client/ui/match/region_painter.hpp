// Paints the borders between the known regions of a grid, and edges each in its owner's colour.
#pragma once

#include "client/ui/match/legend.hpp"
#include "client/ui/match/tile_screen.hpp"

namespace redoubt {

void paint_regions(const Canvas& canvas, const TileScreen& screen, const Legend& legend);

}  // namespace redoubt
