#include <algorithm>

#include <fmt/core.h>

#include "client/ui/painters/count_painter.hpp"
#include "client/ui/painters/play_painter.hpp"

namespace redoubt {
namespace {

void paint_command(const Canvas& canvas, const Scene& scene, const Command& command,
                   bool has_halo) {
  if (command.places.empty() ||
      !std::ranges::all_of(command.places, [&](PlaceId each) { return scene.is_on_board(each); }))
    return;
  const PlaceId target = command.places.back();
  if (command.pieces.empty()) {
    canvas.outline(scene.geometry.places()[target].shape, theme::kAttack, 2 * canvas.ui.scale());
    return;
  }
  const PieceSprite* sprite = scene.sprites.find(command.pieces[0]);
  const PieceView* before = find_entry(scene.link.view().pieces, command.pieces[0]);
  if (sprite == nullptr || before == nullptr) return;
  if (entry_of(scene.legend.catalogue().commands(), command.kind).is_counted()) {
    if (!command.numbers.empty() && command.numbers[0] > 0) {
      paint_step(canvas, scene.geometry, sprite->piece.place, target,
                 scene.legend.colour(sprite->piece.owner), std::to_string(command.numbers[0]));
    }
    return;
  }
  const float width = std::clamp(canvas.pixels(scene.geometry.piece_radius()) / 7,
                                 1.4F * canvas.ui.scale(), 3 * canvas.ui.scale());
  const auto stop = std::ranges::find(command.places, sprite->piece.place);
  const bool is_under_way =
      command.places.size() > 1 &&
      (stop != command.places.end() || sprite->piece.traits.find("waypoint") != nullptr);
  if (sprite->piece.place != target && !is_under_way) {
    // The piece acts from afar.
    canvas.arrow(std::array{sprite->spot.at, scene.centre(target)}, faded(theme::kAttack, 0.6F),
                 width, 0);
    return;
  }
  if (!scene.is_on_board(before->place) || (before->place == target && command.places.size() == 1))
    return;
  std::vector<Point> route{scene.centre(before->place)};
  for (const PlaceId place : command.places) route.push_back(scene.centre(place));
  if (sprite->piece.place == target) route.back() = sprite->spot.at;
  const Colour ink = mix(scene.legend.colour(sprite->piece.owner), theme::kInk, 0.62F);
  if (has_halo) canvas.stroke(route, faded(theme::kWhite, 0.55F), width * 2.2F);
  canvas.arrow(route, faded(ink, 0.8F), width,
               sprite->piece.place == target ? canvas.pixels(sprite->spot.radius) : 0);
}

/// Where the seat's pieces are heading on orders that they already have.
void paint_standing_orders(const Canvas& canvas, const Scene& scene) {
  for (const PieceSprite& sprite : scene.sprites.all()) {
    if (sprite.piece.traits.find("waypoint") == nullptr) continue;
    std::vector<Point> route{sprite.spot.at};
    for (const Trait& trait : sprite.piece.traits) {
      const auto place = static_cast<PlaceId>(trait.number);
      if (trait.key == "waypoint" && scene.is_on_board(place)) route.push_back(scene.centre(place));
    }
    Box box;
    for (const Point point : route) box.include(point);
    if (route.size() < 2 || !box.meets(canvas.camera.visible())) continue;
    const bool is_selected =
        scene.selection != nullptr && scene.selection->is_selected(sprite.piece.id);
    const Colour ink = is_selected
                           ? theme::kAccent
                           : mix(scene.legend.colour(sprite.piece.owner), theme::kWhite, 0.55F);
    canvas.arrow(route, faded(ink, is_selected ? 1 : 0.6F), 1.6F * canvas.ui.scale(), 0);
  }
}

void paint_aim(const Canvas& canvas, const Scene& scene, const BoardPainter& painter,
               const Option& option) {
  if (!scene.is_on_board(option.target)) return;
  if (option.commands.empty()) {
    draw_pill(canvas.ui, canvas.list, painter.refusal_spot(canvas, option.target), option.label,
              theme::kAttack);
    canvas.ui.mark("unreachable", option.unavailable, {});
    return;
  }
  const Command& command = option.commands.back();
  const PieceSprite* sprite =
      command.pieces.empty() ? nullptr : scene.sprites.find(command.pieces[0]);
  if (sprite != nullptr) painter.paint_aimed_route(canvas, scene, *sprite, option);
}

void paint_odds(const Canvas& canvas, ImVec2 at, std::uint32_t percent, bool is_shot,
                std::string_view detail = "") {
  if (is_shot)
    return draw_pill(canvas.ui, canvas.list, at, fmt::format("hit {}%", percent), theme::kPaper);
  const Colour ground =
      percent >= 65 ? theme::kGood : (percent >= 35 ? theme::kAccent : theme::kAttack);
  draw_pill(canvas.ui, canvas.list, at,
            fmt::format("{}%{}{}", percent, detail.empty() ? "" : " · ", detail), ground);
}

/// Whether nothing but shots from afar is aimed at the place.
bool is_only_shot_at(const Scene& scene, std::initializer_list<Draft> lists, PlaceId place) {
  bool is_shot_at = false;
  for (const Draft commands : lists) {
    for (const Command& command : commands) {
      if (command.places.empty() || command.places.back() != place) continue;
      if (!entry_of(scene.legend.catalogue().commands(), command.kind).is_shot()) return false;
      is_shot_at = true;
    }
  }
  return is_shot_at;
}

}  // namespace

void paint_plans(const Canvas& canvas, const Scene& scene, bool has_halo) {
  paint_standing_orders(canvas, scene);
  const Preview* preview = scene.preview();
  if (preview == nullptr || preview->refusal) return;
  for (const Command& command : preview->request.draft)
    paint_command(canvas, scene, command, has_halo);
}

void paint_notes(const Canvas& canvas, const Scene& scene, const BoardPainter& painter) {
  const Preview* preview = scene.preview();
  if (preview == nullptr) return;
  const auto targets = scene.selection->targets();
  for (const Note& note : preview->notes) {
    if (note.caption_of || !scene.is_on_board(note.place) ||
        std::ranges::count(targets, note.place, &Option::target) > 0)
      continue;
    const ImVec2 at = painter.note_spot(canvas, note.place);
    if (note.odds) {
      paint_odds(canvas, at, *note.odds,
                 is_only_shot_at(scene, {preview->request.draft}, note.place));
    } else if (note.warning) {
      canvas.list.AddCircleFilled(at, canvas.ui.px(9), theme::kInk);
      canvas.ui.draw_art(canvas.list, "icons/warning", at, canvas.ui.px(13), theme::kAccent);
    } else {
      draw_pill(canvas.ui, canvas.list, at, "?", theme::kRaised);
    }
  }
  if (const Option* aimed = scene.selection->aimed()) paint_aim(canvas, scene, painter, *aimed);
  for (const Option* option : targets) {
    if (!option->odds || !scene.is_on_board(option->target)) continue;
    paint_odds(canvas, painter.note_spot(canvas, option->target), *option->odds,
               is_only_shot_at(scene, {preview->request.draft, option->commands}, option->target),
               option->detail);
  }
}

}  // namespace redoubt
