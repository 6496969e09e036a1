#include "client/ui/painters/drawn_painter.hpp"

#include <algorithm>
#include <limits>

#include "client/ui/painters/drawn_ground.hpp"
#include "client/ui/painters/play_painter.hpp"
#include "client/ui/painters/sprite_painter.hpp"
#include "client/ui/painters/trait_painter.hpp"

namespace redoubt {
bool DrawnPainter::aim_camera(Camera& camera, const Scene& scene, const Ui& ui) const {
  if (scene.legend.catalogue().secret_map()) return aim_at_explored(camera, scene, ui.scale());
  if (geometry().has_lone_pieces()) return aim_at_strongest(camera, scene, ui);
  if (!ui.is_compact()) return true;
  // On a phone the whole board is too small to play on, so it opens filling the screen.
  Box own;
  for (const PieceSprite& sprite : scene.sprites.all()) {
    if (sprite.piece.owner == scene.link.seat()) own.include(Box::around(sprite.goal.at, 1));
  }
  // A side that has yet to bring any piece on starts at its own ground.
  const bool has_pieces = own.size().x > 0;
  for (const PlaceView& place : scene.view.places) {
    if (!has_pieces && place.owner == scene.link.seat() && scene.is_on_board(place.id))
      own.include(geometry().places()[place.id].box);
  }
  const Point room = camera.viewport().size();
  const Point board = geometry().box().size();
  const double zoom = std::min<double>(std::max(room.x / board.x, room.y / board.y),
                                       ui.px(11) / geometry().piece_radius());
  camera.glide_to(own.size().x > 0 ? own.middle() : geometry().box().middle(),
                  zoom / camera.zoom());
  camera.advance(std::numeric_limits<double>::infinity());
  return true;
}

void DrawnPainter::paint_match(const Canvas& canvas, const Scene& scene,
                               std::span<const PlaceId> pointed) {
  paint_land(canvas, geometry(), scene.legend, scene.view);
  paint_borders(canvas, geometry());
  // Attacks go last, so that their outline wins on a shared border.
  for (const bool attacks : {false, true}) paint_targets(canvas, scene, attacks);
  paint_pointed(canvas, scene, pointed);
  paint_routes(canvas, geometry());
  paint_labels(canvas, geometry());
  paint_plans(canvas, scene, false);
  paint_pieces(canvas, scene);
  paint_place_traits(canvas, geometry(), scene.legend, scene.view, scene.sprites);
}

void DrawnPainter::paint_sample(const Canvas& canvas, const BoardSample& sample) const {
  paint_land(canvas, geometry(), [&](PlaceId id) { return sample_colour(sample, geometry(), id); });
  paint_borders(canvas, geometry(),
                canvas.pixels(geometry().piece_radius()) < canvas.ui.px(6) ? 0.6F : 1);
  paint_routes(canvas, geometry());
  paint_labels(canvas, geometry());
  if (!geometry().has_lone_pieces())
    paint_sprites(canvas, sample.legend, sprites_on_screen(canvas, sample.sprites));
  paint_place_traits(canvas, geometry(), sample.legend, sample.view, sample.sprites);
}

void DrawnPainter::paint_minimap(const Canvas& canvas, const Legend& legend, const View& view,
                                 std::uint64_t /*version*/) {
  paint_land(canvas, geometry(), legend, view);
}

}  // namespace redoubt
