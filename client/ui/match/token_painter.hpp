// Paints pieces as tokens, with their emblems and whatever their traits add.
#pragma once

#include "client/play/tokens.hpp"
#include "client/ui/match/canvas.hpp"
#include "client/ui/match/legend.hpp"

namespace redoubt {

struct ScreenToken {
  const PieceView& piece;
  ImVec2 centre;
  float radius;
  bool is_selected = false;
  bool is_ready = false;
  bool is_planned = false;
};

std::vector<ScreenToken> tokens_on_screen(const Canvas& canvas, const Tokens& tokens);

void paint_tokens(const Canvas& canvas, const Legend& legend, std::span<const ScreenToken> tokens);

}  // namespace redoubt
