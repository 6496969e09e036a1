#include "client/ui/painters/star_painter.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "client/ui/painters/play_painter.hpp"
#include "client/ui/painters/star_routes.hpp"

namespace redoubt {

/// Stars lie right up to the edge, and must come clear of the buttons that float there.
Box StarPainter::camera_bounds() const {
  const Box& box = geometry().box();
  const double height = box.size().y;
  return {box.low - Point{0.03, 0.1} * height, box.high + Point{0.06, 0.03} * height};
}

/// At the seat's own stars, with all that is in range of them if that fits.
bool StarPainter::aim_camera(Camera& camera, const Scene& scene, const Ui& /*ui*/) const {
  Box own;
  for (const PlaceView& place : scene.view.places) {
    if (place.owner == scene.link.seat() && is_player(place.owner) && scene.is_on_board(place.id))
      own.include(Box::around(scene.centre(place.id), 3 * geometry().stars()->spacing()));
  }
  if (own.size().x <= 0) return true;
  for (const RangeDisc& disc : range_discs(geometry(), scene.view))
    own.include(Box::around(disc.centre, 1.1 * disc.radius));
  const Box all = camera_bounds();
  own = {{std::max(own.low.x, all.low.x), std::max(own.low.y, all.low.y)},
         {std::min(own.high.x, all.high.x), std::min(own.high.y, all.high.y)}};
  const Point room = camera.viewport().size();
  camera.glide_to(own.middle(),
                  std::min(room.x / own.size().x, room.y / own.size().y) / camera.zoom());
  camera.advance(std::numeric_limits<double>::infinity());
  return true;
}

double StarPainter::sprite_radius(const Ui& ui, const Camera& camera) const {
  return star_unit(ui, geometry(), camera) / camera.zoom();
}

/// From afar, pieces lie over other stars, which must still be in reach.
Pick StarPainter::pick(Point point, const PieceSprite& sprite, PlaceId place) const {
  if (place != kNowhere &&
      length(geometry().places()[place].centre - point) < length(sprite.goal.at - point) / 2)
    return {std::nullopt, place};
  return {sprite.piece.id, sprite.piece.place};
}

void StarPainter::paint_match(const Canvas& canvas, const Scene& scene,
                              std::span<const PlaceId> pointed) {
  if (std::exchange(view_version_, scene.version) != scene.version) {
    range_ = range_discs(geometry(), scene.view);
    territories_ = territories_of(geometry(), scene.view);
  }
  paint_space(canvas, geometry(), range_);
  paint_territories(canvas, scene.legend, territories_);
  paint_star_routes(canvas, scene);
  paint_stars(canvas, geometry(), scene.legend, scene.view);
  paint_star_highlights(canvas, scene, pointed);
  paint_pieces(canvas, scene);
  paint_star_names(canvas, geometry(), scene.legend, scene.view, scene.sprites);
}

void StarPainter::paint_sample(const Canvas& canvas, const BoardSample& sample) const {
  paint_space(canvas, geometry(), {});
  paint_stars(canvas, geometry(), sample.legend, sample.view);
  paint_star_names(canvas, geometry(), sample.legend, sample.view, sample.sprites);
}

void StarPainter::build_minimap(const Legend& legend, const View& view) {
  const double pixel =
      std::max(geometry().box().size().x, geometry().box().size().y) / kMinimapSide;
  const Colour dim = faded(theme::kMuted, geometry().stars()->spacing() > 5 * pixel ? 0.7F : 0.35F);
  minimap_.clear();
  minimap_.reserve(geometry().places().size() + view.places.size());
  for (const BoardGeometry::Place& star : geometry().places())
    minimap_.push_back({Box::around(star.centre, 0.5 * pixel), dim});
  for (const bool owned : {false, true}) {
    for (const PlaceView& place : view.places) {
      if (!geometry().places().has(place.id) || (place.owner != kNobody) != owned) continue;
      minimap_.push_back(
          {Box::around(geometry().places()[place.id].centre, (owned ? 2 : 0.5) * pixel),
           owned ? legend.colour(place.owner) : theme::kText});
    }
  }
}

void StarPainter::paint_minimap(const Canvas& canvas, const Legend& legend, const View& view,
                                std::uint64_t version) {
  if (std::exchange(minimap_version_, version) != version) build_minimap(legend, view);
  paint_space(canvas, geometry(), {});
  canvas.fill(minimap_);
}

void StarPainter::paint_aimed_route(const Canvas& canvas, const Scene& scene,
                                    const PieceSprite& sprite, const Option& option) const {
  paint_aimed_star_route(canvas, scene, sprite, option);
}

void StarPainter::paint_capture(const Canvas& canvas, PlaceId place, float fading) const {
  paint_burst(canvas, canvas.at(geometry().places()[place].centre), fading, theme::kGood);
}

ImVec2 StarPainter::note_spot(const Canvas& canvas, PlaceId place) const {
  return canvas.at(geometry().places()[place].centre) -
         ImVec2(0, star_unit(canvas.ui, geometry(), canvas.camera) + canvas.ui.px(11));
}

ImVec2 StarPainter::refusal_spot(const Canvas& canvas, PlaceId place) const {
  return canvas.at(geometry().places()[place].centre) - canvas.ui.px(0, 26);
}

bool StarPainter::needs_exploring(const pb::Catalogue& /*catalogue*/) const { return true; }

std::optional<Point> StarPainter::mark_place(const Canvas& canvas, const Scene& scene,
                                             PlaceId place) const {
  const Point centre = scene.centre(place);
  if (!Box{centre, centre}.meets(canvas.camera.visible())) return std::nullopt;
  const Rect where{canvas.at(centre), canvas.at(centre)};
  canvas.ui.mark("place", scene.link.lexicon().place(place), where);
  if (const PlaceView* seen = find_entry(scene.view.places, place))
    canvas.ui.mark(seen->owner == scene.link.seat() ? "own-star" : "star", scene.name_of(place),
                   where);
  return centre;
}

}  // namespace redoubt
