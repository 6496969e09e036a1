// Paints a grid whose ground is known from the View: terrain, fog and regions.
#pragma once

#include "client/ui/painters/canvas.hpp"
#include "client/ui/painters/legend.hpp"
#include "common/layout/tile_window.hpp"

namespace redoubt {

inline constexpr Colour kUnexplored = rgb(0x0f141b);

/// The known ground as seen from afar: a box for each run of like tiles in a row.
std::vector<ColourBox> colour_boxes_of(const TileWindow& window, const Legend& legend);

/// In as much detail as the zoom lets one make out.
void paint_tiles(const Canvas& canvas, const HexGrid& grid, const Legend& legend, const View& view);

}  // namespace redoubt
