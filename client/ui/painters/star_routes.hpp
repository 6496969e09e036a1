// Paints plans in space, where a route is a straight line that may take several turns.
#pragma once

#include "client/ui/painters/canvas.hpp"
#include "client/ui/painters/scene.hpp"

namespace redoubt {

/// Rings round the stars that are lit, chosen or pointed at.
void paint_star_highlights(const Canvas& canvas, const Scene& scene,
                           std::span<const PlaceId> pointed);

/// The routes of standing orders and of the draft.
void paint_star_routes(const Canvas& canvas, const Scene& scene);

/// The route that a click would order.
void paint_aimed_star_route(const Canvas& canvas, const Scene& scene, const PieceSprite& sprite,
                            const Option& option);

}  // namespace redoubt
