// What the pointer is resting on: the place, who stands there, and what a click would do.
#pragma once

#include "client/ui/match/scene.hpp"

namespace redoubt {

void draw_board_tooltip(Ui& ui, const Scene& scene, PlaceId place, std::optional<PieceId> piece);

}  // namespace redoubt
