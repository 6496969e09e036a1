#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "client/ui/painters/count_painter.hpp"
#include "client/ui/painters/play_painter.hpp"

namespace redoubt {
namespace {

std::vector<ScreenSprite> sprites_in_play(const Canvas& canvas, const Scene& scene) {
  std::set<PieceId> planned;
  if (const Preview* preview = scene.preview()) {
    for (const Command& command : preview->request.draft)
      planned.insert(command.pieces.begin(), command.pieces.end());
  }
  auto sprites = sprites_on_screen(canvas, scene.sprites);
  if (scene.selection == nullptr) return sprites;
  for (ScreenSprite& sprite : sprites) {
    const auto stack = sprite.count > 1 ? scene.sprites.layout().stack_of(sprite.piece.id)
                                        : std::vector{sprite.piece.id};
    sprite.selected = static_cast<int>(std::ranges::count_if(
        stack, [&](PieceId each) { return scene.selection->is_selected(each); }));
    sprite.is_selected = sprite.selected > 0;
    sprite.is_ready =
        std::ranges::any_of(stack, [&](PieceId each) { return scene.selection->is_ready(each); });
    sprite.is_planned = planned.contains(sprite.piece.id);
  }
  return sprites;
}

/// The top piece stands for a stack of like ones.
void mark_own_pieces(Ui& ui, const Scene& scene, const ScreenSprite& sprite, const Rect& where) {
  const bool is_mixed = sprite.total > 0;
  for (const PieceId piece :
       is_mixed ? scene.sprites.layout().stack_of(sprite.piece.id) : std::vector{sprite.piece.id}) {
    const std::string id = std::to_string(index_of(piece));
    ui.mark("piece", id, where);
    if (sprite.is_planned) ui.mark("planned", id, where);
    if (sprite.is_ready) ui.mark("ready", id, where);
    if (sprite.is_selected && (!is_mixed || scene.selection->is_selected(piece)))
      ui.mark("selected", id, where);
  }
}

}  // namespace

void paint_pieces(const Canvas& canvas, const Scene& scene) {
  if (!scene.geometry.has_lone_pieces())
    return paint_sprites(canvas, scene.legend, sprites_in_play(canvas, scene));
  if (shows_counts(canvas, scene.geometry))
    paint_counts(canvas, scene.legend, sprites_in_play(canvas, scene));
}

void mark_board(const Canvas& canvas, const Scene& scene, const BoardPainter& painter) {
  Ui& ui = canvas.ui;
  const Lexicon& lexicon = scene.link.lexicon();
  for (const ScreenSprite& sprite : sprites_in_play(canvas, scene)) {
    const Rect where{sprite.centre - ImVec2(sprite.radius, sprite.radius),
                     sprite.centre + ImVec2(sprite.radius, sprite.radius)};
    if (sprite.piece.owner != scene.link.seat()) {
      ui.mark("foreign", lexicon.place(sprite.piece.place), where);
      continue;
    }
    if (sprite.count > 1)
      ui.mark("stack", fmt::format("{} of {}", sprite.selected, sprite.count), where);
    mark_own_pieces(ui, scene, sprite, where);
  }
  const auto targets =
      scene.selection != nullptr ? scene.selection->targets() : std::vector<const Option*>{};
  for (const PlaceId place : scene.geometry.places_in(canvas.camera.visible())) {
    const auto point = painter.mark_place(canvas, scene, place);
    if (!point) continue;
    const Rect where{canvas.at(*point), canvas.at(*point)};
    const auto lit = std::ranges::find(targets, place, &Option::target);
    if (lit != targets.end() && !(*lit)->provisional)
      ui.mark((*lit)->odds ? "attack" : "target", lexicon.place(place), where);
  }
}

}  // namespace redoubt
