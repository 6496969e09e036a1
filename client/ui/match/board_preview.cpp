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
  const Chart& chart = shown.chart;
  const Legend legend(shown.catalogue);
  Camera camera(chart.box(), 1);
  camera.set_viewport(to_box(where));
  const Canvas canvas(ui, list, camera);
  if (chart.stars()) {
    paint_space(canvas, chart, {});
    paint_stars(canvas, chart, legend, shown.view);
    return paint_star_names(canvas, chart, legend, shown.view, shown.tokens);
  }
  if (chart.grid()) {
    paint_ground(canvas, chart, legend, shown.view);
  } else {
    paint_land(canvas, chart, [&](PlaceId id) {
      return ground_colour(legend, chart.places()[id], first_owner(shown, id), Sight::kInSight);
    });
    paint_borders(canvas, chart, canvas.pixels(chart.piece_radius()) < ui.px(6) ? 0.6F : 1);
    paint_lettering(canvas, chart);
  }
  paint_tokens(canvas, legend, tokens_on_screen(canvas, shown.tokens));
  paint_place_traits(canvas, chart, legend, shown.view, &shown.tokens);
}

}  // namespace redoubt
