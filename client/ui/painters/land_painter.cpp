#include "client/ui/painters/land_painter.hpp"

#include <algorithm>
#include <limits>

#include "client/ui/painters/count_painter.hpp"
#include "client/ui/painters/drawn_ground.hpp"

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

Seat first_owner(const BoardSample& shown, PlaceId id) {
  const PlaceView* seen = find_entry(shown.view.places, id);
  if (seen != nullptr && seen->owner != kNobody) return seen->owner;
  const auto& sides = shown.legend.catalogue().sides();
  const auto side =
      std::ranges::find(sides, entry_of(shown.board.places(), id).zone(), &pb::Side::key);
  return side == sides.end() ? kNobody : static_cast<Seat>(side - sides.begin());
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

bool LandPainter::aim_at_strongest(Camera& camera, const Scene& scene, const Ui& ui) const {
  const PieceSprite* strongest = nullptr;
  for (const PieceSprite& sprite : scene.sprites.all()) {
    if (sprite.piece.owner == scene.link.seat() &&
        (strongest == nullptr || count_of(sprite.piece) > count_of(strongest->piece)))
      strongest = &sprite;
  }
  if (strongest == nullptr) return true;
  const double zoom = readable_zoom(geometry(), camera, ui);
  // The board fills as much of the view as it can.
  const Point spare = (geometry().box().size() - camera.viewport().size() * (1 / zoom)) * 0.5;
  const Point reach{std::max(0.0, spare.x), std::max(0.0, spare.y)};
  const Box middles{geometry().box().middle() - reach, geometry().box().middle() + reach};
  camera.zoom_to(camera.is_globe() ? strongest->goal.at : middles.nearest_to(strongest->goal.at),
                 zoom);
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
  if (const BoardGeometry::Place& ground = geometry().places()[place];
      geometry().has_lone_pieces()) {
    const ImVec2 off_screen{-1e4F, -1e4F};
    const float radius = count_radius(canvas, canvas.pixels(ground.lone_radius));
    return canvas.camera.squareness(ground.centre) > 0
               ? canvas.at(ground.centre) - ImVec2(0, radius + canvas.ui.px(7))
               : off_screen;
  }
  const Box& name = geometry().places()[place].name_box;
  return canvas.at({name.middle().x, name.low.y}) - canvas.ui.px(0, 7);
}

ImVec2 LandPainter::refusal_spot(const Canvas& canvas, PlaceId place) const {
  return canvas.at(geometry().places()[place].centre);
}

bool LandPainter::needs_exploring(const pb::Catalogue& catalogue) const {
  return catalogue.secret_map();
}

std::optional<Point> LandPainter::mark_place(const Canvas& canvas, const Scene& scene,
                                             PlaceId place) const {
  // A lone piece and its place are one to a click.
  const auto point =
      geometry().has_lone_pieces() ? scene.centre(place) : bare_point(canvas, scene, place);
  if (!point || !canvas.camera.shows(*point)) return std::nullopt;
  canvas.ui.mark("place", scene.link.lexicon().place(place),
                 {canvas.at(*point), canvas.at(*point)});
  return point;
}

Colour sample_colour(const BoardSample& sample, const BoardGeometry& geometry, PlaceId id) {
  const BoardGeometry::Place& place = geometry.places()[id];
  const std::string& region = entry_of(sample.board.places(), id).region();
  if (!geometry.has_lone_pieces() || region.empty() || place.ground != BoardGeometry::Ground::kLand)
    return ground_colour(sample.legend, place, first_owner(sample, id), Sight::kInSight);
  std::uint32_t hash = 0;
  for (const char letter : region) hash = hash * 31 + static_cast<unsigned char>(letter);
  return ImColor::HSV(static_cast<float>(hash * 37 % 100) / 100, 0.3F, 0.95F);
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
