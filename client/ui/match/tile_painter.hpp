// Paints a grid whose ground is known from the View: terrain, fog and regions.
#pragma once

#include "client/ui/match/canvas.hpp"
#include "client/ui/match/legend.hpp"
#include "common/layout/tile_window.hpp"

namespace redoubt {

inline constexpr Colour kUnexplored = rgb(0x0f141b);

/// A stretch of one colour, in board units.
struct Swatch {
  Box box;
  Colour colour = 0;
};

/// The known ground as seen from afar: a swatch for each run of like tiles in a row.
std::vector<Swatch> swatches_of(const TileWindow& window, const Legend& legend);
void paint_swatches(const Canvas& canvas, std::span<const Swatch> swatches);

/// In as much detail as the zoom lets one make out.
void paint_tiles(const Canvas& canvas, const HexGrid& grid, const Legend& legend, const View& view);

}  // namespace redoubt
