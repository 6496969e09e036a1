// Paints what is happening on the board: plans, pieces and fights.
#pragma once

#include <span>

#include "client/ui/painters/board_painter.hpp"

namespace redoubt {

/// Beneath the pieces. A halo keeps a route visible where it runs over dark ground.
void paint_plans(const Canvas& canvas, const Scene& scene, bool has_halo);

void paint_pieces(const Canvas& canvas, const Scene& scene);

/// Above the pieces: odds and warnings.
void paint_notes(const Canvas& canvas, const Scene& scene, const BoardPainter& painter);

/// The routes that allies are planning, with how many of their orders end in each place.
void paint_allied_plans(const Canvas& canvas, const Scene& scene);

/// Rings that spread from a place, or from the nearest edge if it is out of view. `age` is in
/// seconds.
void paint_ping(const Canvas& canvas, const Scene& scene, Seat seat, PlaceId place, double age);

void paint_animation(const Canvas& canvas, const Scene& scene, const BoardPainter& painter);

/// A flash, a ring that spreads from it, and sparks.
void paint_burst(const Canvas& canvas, ImVec2 at, float fading, Colour colour);

/// Leaves a landmark for each piece and place on screen.
void mark_board(const Canvas& canvas, const Scene& scene, const BoardPainter& painter);

}  // namespace redoubt
