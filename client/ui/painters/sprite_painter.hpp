// Paints pieces as sprites, with their emblems and whatever their traits add.
#pragma once

#include "client/play/piece_sprites.hpp"
#include "client/ui/painters/canvas.hpp"
#include "client/ui/painters/legend.hpp"

namespace redoubt {

struct ScreenSprite {
  const PieceView& piece;
  ImVec2 centre;
  float radius;
  bool is_selected = false;
  bool is_ready = false;
  bool is_planned = false;
  int count = 1;           ///< Of the pieces in its stack,
  int selected = 0;        ///< and how many of those are selected.
  std::int64_t total = 0;  ///< The badges of a mixed stack, added up.
};

/// One for each stack, in order of id.
std::vector<ScreenSprite> sprites_on_screen(const Canvas& canvas, const PieceSprites& sprites);

void paint_sprites(const Canvas& canvas, const Legend& legend,
                   std::span<const ScreenSprite> sprites);

}  // namespace redoubt
