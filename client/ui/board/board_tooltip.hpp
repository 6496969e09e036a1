// What the pointer is resting on: the place, who stands there, and what a click would do.
#pragma once

#include "client/ui/painters/board_painter.hpp"

namespace redoubt {

void draw_board_tooltip(Ui& ui, const Scene& scene, const BoardPainter& painter, PlaceId place,
                        std::optional<PieceId> piece, const Rect& on_screen);

}  // namespace redoubt
