// A small picture of an empty board, as a widget.
#pragma once

#include "client/chart/chart.hpp"
#include "client/ui/kit/ui.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"

namespace redoubt {

/// Paints the board as large as fits in the rectangle, with each side's zones in its colour.
void draw_board_preview(Ui& ui, ImDrawList& list, const Rect& where, const Chart& chart,
                        const pb::Board& board, const pb::Catalogue& catalogue);

}  // namespace redoubt
