// Paints what is happening on the board: lit places, plans, pieces and fights.
#pragma once

#include <span>

#include "client/ui/match/canvas.hpp"
#include "client/ui/match/scene.hpp"

namespace redoubt {

/// Beneath the lettering. `pointed` are places that the pointer is on, directly or through a panel.
void paint_lights(const Canvas& canvas, const Scene& scene, std::span<const PlaceId> pointed);

/// Beneath the pieces.
void paint_plans(const Canvas& canvas, const Scene& scene);

void paint_pieces(const Canvas& canvas, const Scene& scene);

/// Above the pieces: odds and warnings.
void paint_remarks(const Canvas& canvas, const Scene& scene);

void paint_beat(const Canvas& canvas, const Scene& scene);

/// Leaves a landmark for each piece and place on screen.
void mark_board(const Canvas& canvas, const Scene& scene);

}  // namespace redoubt
