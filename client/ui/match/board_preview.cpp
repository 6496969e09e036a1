#include "client/ui/match/board_preview.hpp"

#include "client/ui/match/ground_painter.hpp"
#include "client/ui/match/star_painter.hpp"
#include "client/ui/match/token_painter.hpp"
#include "client/ui/match/trait_painter.hpp"

namespace redoubt {
namespace {

Seat first_owner(const BoardAtRest& shown, PlaceId id) {
  const PlaceView* seen = find_entry(shown.view.places, id);
  if (seen != nullptr && seen->owner != kNobody) return seen->owner;
  const auto& sides = shown.catalogue.sides();
  const auto side =
      std::ranges::find(sides, entry_of(shown.board.places(), id).zone(), &pb::Side::key);
  return side == sides.end() ? kNobody : static_cast<Seat>(side - sides.begin());
}

}  // namespace

void draw_board_preview(Ui& ui, ImDrawList& list, const Rect& where, const BoardAtRest& shown) {
  const BoardGeometry& geometry = shown.geometry;
  const Legend legend(shown.catalogue);
  Camera camera(geometry.box(), 1);
  camera.set_viewport(to_box(where));
  const Canvas canvas(ui, list, camera);
  if (geometry.stars()) {
    paint_space(canvas, geometry, {});
    paint_stars(canvas, geometry, legend, shown.view);
    return paint_star_names(canvas, geometry, legend, shown.view, shown.tokens);
  }
  if (geometry.grid()) {
    paint_ground(canvas, geometry, legend, shown.view);
  } else {
    paint_land(canvas, geometry, [&](PlaceId id) {
      return ground_colour(legend, geometry.places()[id], first_owner(shown, id), Sight::kInSight);
    });
    paint_borders(canvas, geometry, canvas.pixels(geometry.piece_radius()) < ui.px(6) ? 0.6F : 1);
    paint_lettering(canvas, geometry);
  }
  paint_tokens(canvas, legend, tokens_on_screen(canvas, shown.tokens));
  paint_place_traits(canvas, geometry, legend, shown.view, &shown.tokens);
}

}  // namespace redoubt
