#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "client/ui/match/play_painter.hpp"
#include "client/ui/match/star_painter.hpp"
#include "client/ui/match/voyage_painter.hpp"

namespace redoubt {
namespace {

void paint_command(const Canvas& canvas, const Scene& scene, const Command& command) {
  if (command.places.empty() ||
      !std::ranges::all_of(command.places, [&](PlaceId each) { return scene.is_on_board(each); }))
    return;
  const PlaceId target = command.places.back();
  if (command.pieces.empty()) {
    canvas.outline(scene.geometry.places()[target].shape, theme::kAttack, 2 * canvas.ui.scale());
    return;
  }
  const Token* token = scene.tokens.find(command.pieces[0]);
  const PieceView* before = find_entry(scene.link.view().pieces, command.pieces[0]);
  if (token == nullptr || before == nullptr) return;
  const float width = std::clamp(canvas.pixels(scene.geometry.piece_radius()) / 7,
                                 1.4F * canvas.ui.scale(), 3 * canvas.ui.scale());
  const auto stop = std::ranges::find(command.places, token->piece.place);
  const bool is_under_way =
      command.places.size() > 1 &&
      (stop != command.places.end() || token->piece.traits.find("waypoint") != nullptr);
  if (token->piece.place != target && !is_under_way) {
    // The piece acts from afar.
    canvas.arrow(std::array{token->spot.at, scene.centre(target)}, faded(theme::kAttack, 0.6F),
                 width, 0);
    return;
  }
  if (!scene.is_on_board(before->place) || (before->place == target && command.places.size() == 1))
    return;
  std::vector<Point> route{scene.centre(before->place)};
  for (const PlaceId place : command.places) route.push_back(scene.centre(place));
  if (token->piece.place == target) route.back() = token->spot.at;
  const Colour ink = mix(scene.legend.colour(token->piece.owner), theme::kInk, 0.62F);
  // Such a route may run on into the dark.
  if (scene.geometry.grid()) canvas.stroke(route, faded(theme::kWhite, 0.55F), width * 2.2F);
  canvas.arrow(route, faded(ink, 0.8F), width,
               token->piece.place == target ? canvas.pixels(token->spot.radius) : 0);
}

void paint_turn_numbers(const Canvas& canvas, const Scene& scene, std::span<const PlaceId> stops,
                        Colour ground) {
  for (int turn = 0; const PlaceId stop : stops) {
    ++turn;
    if (scene.is_on_board(stop))
      draw_pill(canvas.ui, canvas.list, canvas.at(scene.centre(stop)), std::to_string(turn),
                ground);
  }
}

/// Where the seat's pieces are heading on orders that they already have.
void paint_standing_orders(const Canvas& canvas, const Scene& scene) {
  for (const Token& token : scene.tokens.all()) {
    if (token.piece.traits.find("waypoint") == nullptr) continue;
    std::vector<Point> route{token.spot.at};
    for (const Trait& trait : token.piece.traits) {
      const auto place = static_cast<PlaceId>(trait.number);
      if (trait.key == "waypoint" && scene.is_on_board(place)) route.push_back(scene.centre(place));
    }
    Box box;
    for (const Point point : route) box.include(point);
    if (route.size() < 2 || !box.meets(canvas.camera.visible())) continue;
    const bool is_selected = scene.hand != nullptr && scene.hand->is_selected(token.piece.id);
    const Colour ink = is_selected
                           ? theme::kAccent
                           : mix(scene.legend.colour(token.piece.owner), theme::kWhite, 0.55F);
    canvas.arrow(route, faded(ink, is_selected ? 1 : 0.6F), 1.6F * canvas.ui.scale(), 0);
  }
}

/// One line round all the tiles in reach, so that their terrain still shows.
void paint_reach(const Canvas& canvas, const Scene& scene, const HexGrid& grid,
                 std::span<const Option* const> targets) {
  std::set<PlaceId> tiles;
  for (const Option* option : targets) {
    if (scene.is_on_board(option->target) && !option->odds) tiles.insert(option->target);
  }
  std::set<PlaceId> friendly;
  for (const Token& token : scene.tokens.all()) {
    if (scene.hand == nullptr || !scene.hand->is_ready(token.piece.id)) continue;
    friendly.insert(token.piece.place);
    if (!scene.hand->is_selected(token.piece.id)) continue;
    const BoardGeometry::Place& home = scene.geometry.places()[token.piece.place];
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

void paint_aim(const Canvas& canvas, const Scene& scene, const Option& option) {
  if (!scene.is_on_board(option.target)) return;
  if (option.commands.empty()) {
    const ImVec2 lift = canvas.ui.px(0, scene.geometry.stars() ? 26 : 0);
    draw_pill(canvas.ui, canvas.list, canvas.at(scene.centre(option.target)) - lift, option.label,
              theme::kAttack);
    canvas.ui.mark("unreachable", option.unavailable, {});
    return;
  }
  const Command& command = option.commands.back();
  const Token* token = command.pieces.empty() ? nullptr : scene.tokens.find(command.pieces[0]);
  if (token != nullptr && scene.geometry.stars())
    return paint_aimed_voyage(canvas, scene, *token, option);
  if (token == nullptr || !scene.preview()->options.any_target) return;
  std::vector<Point> route{token->spot.at};
  for (const PlaceId place : command.places) {
    if (scene.is_on_board(place)) route.push_back(scene.centre(place));
  }
  if (route.size() < 2) return;
  const float scale = canvas.ui.scale();
  canvas.stroke(route, faded(theme::kInk, 0.8F), 5 * scale);
  canvas.stroke(route, option.odds ? theme::kAttack : theme::kWhite, 2.4F * scale);
  if (!option.odds) paint_turn_numbers(canvas, scene, option.stops, theme::kPaper);
  canvas.ui.mark("route", std::to_string(option.stops.size()), {});
}

ImVec2 remark_spot(const Canvas& canvas, const Scene& scene, PlaceId place) {
  if (scene.geometry.stars()) {
    return canvas.at(scene.centre(place)) -
           ImVec2(0, star_unit(canvas.ui, scene.geometry, canvas.camera) + canvas.ui.px(11));
  }
  const Box& name = scene.geometry.places()[place].name_box;
  return canvas.at({name.middle().x, name.low.y}) - canvas.ui.px(0, 7);
}

void paint_odds(const Canvas& canvas, ImVec2 at, std::uint32_t percent) {
  const Colour ground =
      percent >= 65 ? theme::kGood : (percent >= 35 ? theme::kAccent : theme::kAttack);
  draw_pill(canvas.ui, canvas.list, at, fmt::format("{}%", percent), ground);
}

}  // namespace

void paint_lights(const Canvas& canvas, const Scene& scene, std::span<const PlaceId> pointed) {
  const float scale = canvas.ui.scale();
  const auto targets = scene.hand != nullptr ? scene.hand->targets() : std::vector<const Option*>{};
  if (scene.geometry.grid()) paint_reach(canvas, scene, *scene.geometry.grid(), targets);
  // Attacks go last, so that their outline wins on a shared border.
  for (const bool attacks : {false, true}) {
    for (const Option* option : targets) {
      if (!scene.is_on_board(option->target) || option->odds.has_value() != attacks) continue;
      if (scene.geometry.grid() && !attacks) continue;
      const BoardGeometry::Place& place = scene.geometry.places()[option->target];
      const float strength = option->provisional ? 0.35F : 1;
      canvas.fill(place.triangles,
                  faded(attacks ? rgb(0xffd9d0) : rgb(0xfffbe0), 0.62F * strength));
      canvas.outline(place.shape, faded(attacks ? theme::kAttack : rgb(0xe08600), strength),
                     2.2F * scale);
    }
  }
  for (const PlaceId id : pointed) {
    if (!scene.is_on_board(id)) continue;
    canvas.fill(scene.geometry.places()[id].triangles, faded(theme::kWhite, 0.22F));
    canvas.outline(scene.geometry.places()[id].shape, theme::kWhite, 2 * scale);
  }
}

void paint_plans(const Canvas& canvas, const Scene& scene) {
  paint_standing_orders(canvas, scene);
  const Preview* preview = scene.preview();
  if (preview == nullptr || preview->refusal) return;
  for (const Command& command : preview->question.draft) paint_command(canvas, scene, command);
}

void paint_remarks(const Canvas& canvas, const Scene& scene) {
  const Preview* preview = scene.preview();
  if (preview == nullptr) return;
  const auto targets = scene.hand->targets();
  for (const Note& note : preview->notes) {
    if (note.caption_of || !scene.is_on_board(note.place) ||
        std::ranges::count(targets, note.place, &Option::target) > 0)
      continue;
    const ImVec2 at = remark_spot(canvas, scene, note.place);
    if (note.odds) {
      paint_odds(canvas, at, *note.odds);
    } else if (note.warning) {
      canvas.list.AddCircleFilled(at, canvas.ui.px(9), theme::kInk);
      canvas.ui.draw_art(canvas.list, "icons/warning", at, canvas.ui.px(13), theme::kAccent);
    } else {
      draw_pill(canvas.ui, canvas.list, at, "?", theme::kRaised);
    }
  }
  if (const Option* aimed = scene.hand->aimed()) paint_aim(canvas, scene, *aimed);
  for (const Option* option : targets) {
    if (option->odds && scene.is_on_board(option->target))
      paint_odds(canvas, remark_spot(canvas, scene, option->target), *option->odds);
  }
}

}  // namespace redoubt
