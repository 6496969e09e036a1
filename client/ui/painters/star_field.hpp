// Paints a board in space: the dark, the range of travel, nebulae, stars and their names.
#pragma once

#include "client/play/piece_sprites.hpp"
#include "client/ui/painters/canvas.hpp"
#include "client/ui/painters/legend.hpp"

namespace redoubt {

inline constexpr Colour kSpace = rgb(0x05070f);

/// One of the discs within which the seat may travel.
struct RangeDisc {
  Point centre;
  double radius = 0;
};

/// This reads the whole View, so keep the answer for as long as that stands.
std::vector<RangeDisc> range_discs(const BoardGeometry& geometry, const View& view);

/// In pixels: the radius of a sprite in space, which stays readable however far out the camera is.
/// Whatever is drawn round a star is measured by it too.
float star_unit(const Ui& ui, const BoardGeometry& geometry, const Camera& camera);

/// All that lies behind the stars.
void paint_space(const Canvas& canvas, const BoardGeometry& geometry,
                 std::span<const RangeDisc> range);

/// With their owners' rings. Nothing off screen is touched.
void paint_stars(const Canvas& canvas, const BoardGeometry& geometry, const Legend& legend,
                 const View& view);

/// As many as there is room for between the stars and the sprites, those with an owner first.
void paint_star_names(const Canvas& canvas, const BoardGeometry& geometry, const Legend& legend,
                      const View& view, const PieceSprites& sprites);

}  // namespace redoubt
