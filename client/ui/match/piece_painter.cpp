#include <algorithm>
#include <set>

#include "client/ui/match/play_painter.hpp"
#include "client/ui/match/token_painter.hpp"

namespace redoubt {
namespace {

std::vector<ScreenToken> tokens_in_play(const Canvas& canvas, const Scene& scene) {
  std::set<PieceId> planned;
  if (const Preview* preview = scene.preview()) {
    for (const Command& command : preview->question.draft)
      planned.insert(command.pieces.begin(), command.pieces.end());
  }
  auto tokens = tokens_on_screen(canvas, scene.tokens);
  if (scene.hand == nullptr) return tokens;
  for (ScreenToken& token : tokens) {
    token.is_selected = scene.hand->is_selected(token.piece.id);
    token.is_ready = scene.hand->is_ready(token.piece.id);
    token.is_planned = planned.contains(token.piece.id);
  }
  return tokens;
}

/// A point of the place that a click would not take for a piece.
std::optional<Point> bare_point(const Canvas& canvas, const Scene& scene, PlaceId id) {
  const BoardGeometry::Place& place = scene.geometry.places()[id];
  if (scene.geometry.stars()) return place.centre;
  const double clearance = 5 * canvas.ui.scale() / canvas.camera.zoom();
  const auto is_bare = [&](Point point) {
    const auto is_inside = [&](Point offset) {
      return scene.geometry.place_at(point + offset * (clearance / 2)) == id;
    };
    return !scene.tokens.layout().piece_at(point, clearance) && is_inside({1, 1}) &&
           is_inside({-1, 1}) && is_inside({1, -1}) && is_inside({-1, -1});
  };
  if (is_bare(place.name_box.middle())) return place.name_box.middle();
  for (std::size_t i = 0; i + 2 < place.triangles.size(); i += 3) {
    const Point middle =
        (place.triangles[i] + place.triangles[i + 1] + place.triangles[i + 2]) * (1.0 / 3);
    if (is_bare(middle)) return middle;
  }
  return std::nullopt;
}

}  // namespace

void paint_pieces(const Canvas& canvas, const Scene& scene) {
  paint_tokens(canvas, scene.legend, tokens_in_play(canvas, scene));
}

void mark_board(const Canvas& canvas, const Scene& scene) {
  Ui& ui = canvas.ui;
  const Lexicon& lexicon = scene.link.lexicon();
  for (const ScreenToken& token : tokens_in_play(canvas, scene)) {
    const Rect where{token.centre - ImVec2(token.radius, token.radius),
                     token.centre + ImVec2(token.radius, token.radius)};
    const std::string id = std::to_string(index_of(token.piece.id));
    if (token.piece.owner != scene.link.seat()) {
      ui.mark("foreign", lexicon.place(token.piece.place), where);
      continue;
    }
    ui.mark("piece", id, where);
    if (token.is_planned) ui.mark("planned", id, where);
    if (token.is_ready) ui.mark("ready", id, where);
    if (token.is_selected) ui.mark("selected", id, where);
  }
  const auto targets = scene.hand != nullptr ? scene.hand->targets() : std::vector<const Option*>{};
  for (const PlaceId place : scene.geometry.places_in(canvas.camera.visible())) {
    const auto point = bare_point(canvas, scene, place);
    if (!point || !Box{*point, *point}.meets(canvas.camera.visible())) continue;
    const Rect where{canvas.at(*point), canvas.at(*point)};
    ui.mark("place", lexicon.place(place), where);
    const PlaceView* seen = scene.geometry.stars() ? find_entry(scene.view.places, place) : nullptr;
    if (seen != nullptr)
      ui.mark(seen->owner == scene.link.seat() ? "own-star" : "star", scene.name_of(place), where);
    const auto lit = std::ranges::find(targets, place, &Option::target);
    if (lit != targets.end() && !(*lit)->provisional)
      ui.mark((*lit)->odds ? "attack" : "target", lexicon.place(place), where);
  }
}

}  // namespace redoubt
