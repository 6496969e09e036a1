// A small picture of a board before play, as a widget.
#pragma once

#include "client/play/tokens.hpp"
#include "client/ui/kit/ui.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"

namespace redoubt {

struct BoardAtRest {
  const BoardGeometry& geometry;
  const pb::Board& board;
  const pb::Catalogue& catalogue;
  const View& view;  ///< May be empty.
  const Tokens& tokens;
};

/// Paints the board as large as fits in the rectangle, with each side's zones in its colour.
void draw_board_preview(Ui& ui, ImDrawList& list, const Rect& where, const BoardAtRest& shown);

}  // namespace redoubt
