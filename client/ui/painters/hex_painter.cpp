#include "client/ui/painters/hex_painter.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "client/ui/painters/play_painter.hpp"
#include "client/ui/painters/sprite_painter.hpp"
#include "client/ui/painters/trait_painter.hpp"

namespace redoubt {
namespace {

/// One line round all the tiles in reach, so that their terrain still shows.
void paint_reach(const Canvas& canvas, const Scene& scene, const HexGrid& grid,
                 std::span<const Option* const> targets) {
  std::set<PlaceId> tiles;
  for (const Option* option : targets) {
    if (scene.is_on_board(option->target) && !option->odds) tiles.insert(option->target);
  }
  std::set<PlaceId> friendly;
  for (const PieceSprite& sprite : scene.sprites.all()) {
    if (scene.selection == nullptr || !scene.selection->is_ready(sprite.piece.id)) continue;
    friendly.insert(sprite.piece.place);
    if (!scene.selection->is_selected(sprite.piece.id)) continue;
    const BoardGeometry::Place& home = scene.geometry.places()[sprite.piece.place];
    canvas.fill(home.triangles, faded(theme::kAccent, 0.85F));
    canvas.outline(home.shape, theme::kInk, 2 * canvas.ui.scale());
  }
  for (const PlaceId tile : tiles)
    canvas.fill(scene.geometry.places()[tile].triangles, faded(theme::kWhite, 0.2F));
  for (const PlaceId tile : tiles) {
    const auto corners = grid.corners(tile);
    const auto neighbours = grid.neighbours(tile);
    for (std::size_t side = 0; side < corners.size(); ++side) {
      if (tiles.contains(neighbours[side]) || friendly.contains(neighbours[side])) continue;
      canvas.stroke(std::array{corners[side], corners[(side + 1) % corners.size()]}, theme::kAccent,
                    2.6F * canvas.ui.scale());
    }
  }
}

}  // namespace

bool HexPainter::aim_camera(Camera& camera, const Scene& scene, const Ui& ui) const {
  return aim_at_explored(camera, scene, ui.scale());
}

void HexPainter::paint_match(const Canvas& canvas, const Scene& scene,
                             std::span<const PlaceId> pointed) {
  paint_tiles(canvas, grid(), scene.legend, scene.view);
  if (scene.selection != nullptr) paint_reach(canvas, scene, grid(), scene.selection->targets());
  paint_targets(canvas, scene, true);
  paint_pointed(canvas, scene, pointed);
  paint_plans(canvas, scene, true);
  paint_pieces(canvas, scene);
  paint_place_traits(canvas, geometry(), scene.legend, scene.view, scene.sprites);
}

void HexPainter::paint_sample(const Canvas& canvas, const BoardSample& sample) const {
  paint_tiles(canvas, grid(), sample.legend, sample.view);
  paint_sprites(canvas, sample.legend, sprites_on_screen(canvas, sample.sprites));
  paint_place_traits(canvas, geometry(), sample.legend, sample.view, sample.sprites);
}

void HexPainter::build_minimap(const Legend& legend, const View& view) {
  minimap_ = colour_boxes_of(TileWindow(grid(), view.places, geometry().box()), legend);
  const double pixel = std::max(grid().extent().x, grid().extent().y) / kMinimapSide;
  const double reach = std::max(1.4 * pixel, geometry().piece_radius());
  for (const PieceView& piece : view.pieces) {
    if (!grid().has(piece.place)) continue;
    const Point centre = grid().centre(piece.place);
    minimap_.push_back({Box::around(centre, reach + 0.7 * pixel), theme::kInk});
    minimap_.push_back({Box::around(centre, reach), legend.colour(piece.owner)});
  }
}

void HexPainter::paint_minimap(const Canvas& canvas, const Legend& legend, const View& view,
                               std::uint64_t version) {
  if (std::exchange(minimap_version_, version) != version) build_minimap(legend, view);
  canvas.list.AddRectFilled(canvas.at(geometry().box().low), canvas.at(geometry().box().high),
                            kUnexplored);
  canvas.fill(minimap_);
}

}  // namespace redoubt
