#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "client/ui/match/play_painter.hpp"

namespace redoubt {
namespace {

constexpr float kRememberedOpacity = 0.5F;

struct Drawn {
  const PieceView& piece;
  ImVec2 centre;
  float radius;
  float opacity;
  bool is_planned;
};

std::vector<Drawn> tokens_on_screen(const Canvas& canvas, const Scene& scene) {
  std::set<PieceId> planned;
  if (const Preview* preview = scene.preview()) {
    for (const Command& command : preview->question.draft)
      planned.insert(command.pieces.begin(), command.pieces.end());
  }
  const Box visible = canvas.camera.visible();
  std::vector<Drawn> drawn;
  for (const auto& [piece, spot, goal] : scene.tokens.all()) {
    if (!Box::around(spot.at, spot.radius).meets(visible)) continue;
    drawn.push_back({piece, canvas.at(spot.at), canvas.pixels(spot.radius),
                     piece.seen_round == 0 ? 1 : kRememberedOpacity, planned.contains(piece.id)});
  }
  return drawn;
}

/// Each side's emblem, and the age of a memory, go on one token of each group, or on all when the
/// tokens are large.
void paint_badges(const Canvas& canvas, const Scene& scene, const std::vector<Drawn>& drawn) {
  Ui& ui = canvas.ui;
  std::map<std::pair<PlaceId, Seat>, const Drawn*> corners;
  for (const Drawn& token : drawn) {
    const Drawn*& corner = corners[{token.piece.place, token.piece.owner}];
    if (corner == nullptr || token.centre.x + token.centre.y > corner->centre.x + corner->centre.y)
      corner = &token;
  }
  for (const Drawn& token : drawn) {
    const bool is_corner = corners[{token.piece.place, token.piece.owner}] == &token;
    const ImVec2 at = token.centre + ImVec2(token.radius, token.radius) * 0.74F;
    if (is_corner && token.piece.seen_round != 0) {
      draw_pill(ui, canvas.list, at + ui.px(4, 2), fmt::format("R{}", token.piece.seen_round),
                theme::kRaised,
                ui.fonts().bold_within(std::clamp(token.radius * 0.7F, ui.px(10), ui.px(16))));
    } else if (token.piece.seen_round == 0 && (is_corner || token.radius > ui.px(15))) {
      const float radius = std::max(4.2F * ui.scale(), token.radius * 0.3F);
      canvas.list.AddCircleFilled(at, radius + 0.8F * ui.scale(), theme::kInk);
      draw_emblem(ui, canvas.list, scene.legend.side(token.piece.owner), at, radius);
    }
  }
}

/// A point of the place that a click would not take for a piece.
std::optional<Point> bare_point(const Canvas& canvas, const Scene& scene, PlaceId id) {
  const Chart::Place& place = scene.chart.places()[id];
  const double clearance = 5 * canvas.ui.scale() / canvas.camera.zoom();
  const auto is_bare = [&](Point point) {
    const auto is_inside = [&](Point offset) {
      return scene.chart.place_at(point + offset * (clearance / 2)) == id;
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
  const auto drawn = tokens_on_screen(canvas, scene);
  const float scale = canvas.ui.scale();
  for (const Drawn& token : drawn) {
    if (scene.hand == nullptr || !scene.hand->is_selected(token.piece.id)) continue;
    canvas.list.AddCircleFilled(token.centre, token.radius + 4 * scale, theme::kInk);
    canvas.list.AddCircleFilled(token.centre, token.radius + 3 * scale, theme::kAccent);
  }
  // All discs, then all faces, so that the texture changes once.
  for (const Drawn& token : drawn) {
    const bool is_ready = scene.hand != nullptr && scene.hand->is_ready(token.piece.id);
    if (is_ready || token.is_planned) {
      canvas.list.AddCircleFilled(token.centre, token.radius + 1.5F * scale,
                                  is_ready ? theme::kWhite : rgb(0x2fbf71));
    }
    scene.legend.draw_disc(canvas.list, token.piece.owner, token.centre, token.radius,
                           token.opacity,
                           mix(scene.legend.colour(token.piece.owner), theme::kInk, 0.7F));
  }
  for (const Drawn& token : drawn) {
    scene.legend.draw_face(canvas.ui, canvas.list, token.piece.kind, token.piece.owner,
                           token.centre, token.radius, token.opacity == 1 ? 1 : 0.75F);
  }
  for (const Drawn& token : drawn) {
    if (!token.is_planned || token.radius < canvas.ui.px(12)) continue;
    const ImVec2 at = token.centre + ImVec2(token.radius, -token.radius) * 0.7F;
    const float radius = std::max(3.4F * scale, token.radius * 0.28F);
    canvas.list.AddCircleFilled(at, radius + 0.8F * scale, theme::kInk);
    canvas.list.AddCircleFilled(at, radius, theme::kGood);
    canvas.ui.draw_art(canvas.list, "icons/check", at, radius * 1.6F, theme::kInk);
  }
  paint_badges(canvas, scene, drawn);
}

void mark_board(const Canvas& canvas, const Scene& scene) {
  Ui& ui = canvas.ui;
  const Lexicon& lexicon = scene.link.lexicon();
  for (const Drawn& token : tokens_on_screen(canvas, scene)) {
    const Rect where{token.centre - ImVec2(token.radius, token.radius),
                     token.centre + ImVec2(token.radius, token.radius)};
    const std::string id = std::to_string(index_of(token.piece.id));
    if (token.piece.owner != scene.link.seat()) {
      ui.mark("foreign", lexicon.place(token.piece.place), where);
      continue;
    }
    ui.mark("piece", id, where);
    if (token.is_planned) ui.mark("planned", id, where);
    if (scene.hand != nullptr && scene.hand->is_ready(token.piece.id)) ui.mark("ready", id, where);
    if (scene.hand != nullptr && scene.hand->is_selected(token.piece.id))
      ui.mark("selected", id, where);
  }
  const auto targets = scene.hand != nullptr ? scene.hand->targets() : std::vector<const Option*>{};
  for (const PlaceId place : scene.chart.places_in(canvas.camera.visible())) {
    const auto point = bare_point(canvas, scene, place);
    if (!point || !Box{*point, *point}.meets(canvas.camera.visible())) continue;
    const Rect where{canvas.at(*point), canvas.at(*point)};
    ui.mark("place", lexicon.place(place), where);
    const auto lit = std::ranges::find(targets, place, &Option::target);
    if (lit != targets.end() && !(*lit)->provisional)
      ui.mark((*lit)->odds ? "attack" : "target", lexicon.place(place), where);
  }
}

}  // namespace redoubt
