#include "client/ui/painters/land_painter.hpp"

#include <algorithm>
#include <limits>

namespace redoubt {
namespace {

// Of a piece, in pixels at scale 1, when a grid or a secret map is first shown.
constexpr double kLeastOpeningRadius = 16;
constexpr double kMostOpeningRadius = 20;

void paint_turn_numbers(const Canvas& canvas, const Scene& scene, std::span<const PlaceId> stops,
                        Colour ground) {
  for (int turn = 0; const PlaceId stop : stops) {
    ++turn;
    if (scene.is_on_board(stop))
      draw_pill(canvas.ui, canvas.list, canvas.at(scene.centre(stop)), std::to_string(turn),
                ground);
  }
}

/// A point of the place that a click would not take for a piece.
std::optional<Point> bare_point(const Canvas& canvas, const Scene& scene, PlaceId id) {
  const BoardGeometry::Place& place = scene.geometry.places()[id];
  const double clearance = 5 * canvas.ui.scale() / canvas.camera.zoom();
  const auto is_bare = [&](Point point) {
    const auto is_inside = [&](Point offset) {
      return scene.geometry.place_at(point + offset * (clearance / 2)) == id;
    };
    return !scene.sprites.layout().piece_at(point, clearance) && is_inside({1, 1}) &&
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

double LandPainter::sprite_radius(const Ui& /*ui*/, const Camera& /*camera*/) const {
  return geometry().piece_radius();
}

Pick LandPainter::pick(Point /*point*/, const PieceSprite& sprite, PlaceId /*place*/) const {
  return {sprite.piece.id, sprite.piece.place};
}

/// The seat's own pieces come first: on an open map, the middle of what is known is nobody's home.
bool LandPainter::aim_at_explored(Camera& camera, const Scene& scene, float scale) const {
  Box known;
  for (const PlaceView& place : scene.view.places) {
    if (scene.is_on_board(place.id)) known.include(geometry().places()[place.id].box);
  }
  if (known.size().x <= 0) return false;
  const Point room = camera.viewport().size();
  const double fitting = std::min(room.x / known.size().x, room.y / known.size().y);
  const double unit = scale / geometry().piece_radius();
  const auto& sprites = scene.sprites.all();
  const auto own = std::ranges::find(sprites, scene.link.seat(),
                                     [](const PieceSprite& sprite) { return sprite.piece.owner; });
  const bool shows_all = own == sprites.end() || fitting >= kLeastOpeningRadius * unit;
  const double zoom =
      shows_all ? std::min(fitting, kMostOpeningRadius * unit) : kLeastOpeningRadius * unit;
  camera.glide_to(shows_all ? known.middle() : own->goal.at, zoom / camera.zoom());
  camera.advance(std::numeric_limits<double>::infinity());
  return true;
}

void LandPainter::paint_aimed_route(const Canvas& canvas, const Scene& scene,
                                    const PieceSprite& sprite, const Option& option) const {
  if (!scene.preview()->options.any_target) return;
  std::vector<Point> route{sprite.spot.at};
  for (const PlaceId place : option.commands.back().places) {
    if (scene.is_on_board(place)) route.push_back(scene.centre(place));
  }
  if (route.size() < 2) return;
  const float scale = canvas.ui.scale();
  canvas.stroke(route, faded(theme::kInk, 0.8F), 5 * scale);
  canvas.stroke(route, option.odds ? theme::kAttack : theme::kWhite, 2.4F * scale);
  if (!option.odds) paint_turn_numbers(canvas, scene, option.stops, theme::kPaper);
  canvas.ui.mark("route", std::to_string(option.stops.size()), {});
}

void LandPainter::paint_capture(const Canvas& canvas, PlaceId place, float fading) const {
  canvas.fill(geometry().places()[place].triangles, faded(theme::kWhite, 0.7F * fading));
}

ImVec2 LandPainter::note_spot(const Canvas& canvas, PlaceId place) const {
  const Box& name = geometry().places()[place].name_box;
  return canvas.at({name.middle().x, name.low.y}) - canvas.ui.px(0, 7);
}

ImVec2 LandPainter::refusal_spot(const Canvas& canvas, PlaceId place) const {
  return canvas.at(geometry().places()[place].centre);
}

std::string_view LandPainter::name_of(const Scene& scene, PlaceId place) const {
  return entry_of(scene.link.board()->places(), place).name();
}

bool LandPainter::needs_exploring(const pb::Catalogue& catalogue) const {
  return catalogue.secret_map();
}

std::optional<Point> LandPainter::mark_place(const Canvas& canvas, const Scene& scene,
                                             PlaceId place) const {
  const auto point = bare_point(canvas, scene, place);
  if (!point || !Box{*point, *point}.meets(canvas.camera.visible())) return std::nullopt;
  canvas.ui.mark("place", scene.link.lexicon().place(place),
                 {canvas.at(*point), canvas.at(*point)});
  return point;
}

void paint_targets(const Canvas& canvas, const Scene& scene, bool attacks) {
  if (scene.selection == nullptr) return;
  for (const Option* option : scene.selection->targets()) {
    if (!scene.is_on_board(option->target) || option->odds.has_value() != attacks) continue;
    const BoardGeometry::Place& place = scene.geometry.places()[option->target];
    const float strength = option->provisional ? 0.35F : 1;
    canvas.fill(place.triangles, faded(attacks ? rgb(0xffd9d0) : rgb(0xfffbe0), 0.62F * strength));
    canvas.outline(place.shape, faded(attacks ? theme::kAttack : rgb(0xe08600), strength),
                   2.2F * canvas.ui.scale());
  }
}

void paint_pointed(const Canvas& canvas, const Scene& scene, std::span<const PlaceId> pointed) {
  for (const PlaceId id : pointed) {
    if (!scene.is_on_board(id)) continue;
    canvas.fill(scene.geometry.places()[id].triangles, faded(theme::kWhite, 0.22F));
    canvas.outline(scene.geometry.places()[id].shape, theme::kWhite, 2 * canvas.ui.scale());
  }
}

}  // namespace redoubt
