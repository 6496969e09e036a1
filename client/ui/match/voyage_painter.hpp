// Paints plans in space, where a route is a straight line that may take several turns.
#pragma once

#include "client/ui/match/canvas.hpp"
#include "client/ui/match/scene.hpp"

namespace redoubt {

/// Rings round the stars that are lit, chosen or pointed at.
void paint_star_lights(const Canvas& canvas, const Scene& scene, std::span<const PlaceId> pointed);

/// The routes of standing orders and of the draft.
void paint_voyages(const Canvas& canvas, const Scene& scene);

/// The route that a click would order.
void paint_aimed_voyage(const Canvas& canvas, const Scene& scene, const Token& token,
                        const Option& option);

}  // namespace redoubt
