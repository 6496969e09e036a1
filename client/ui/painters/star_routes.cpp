#include "client/ui/painters/star_routes.hpp"

#include <map>

#include <fmt/core.h>

#include "client/ui/painters/star_field.hpp"

namespace redoubt {
namespace {

struct RouteLook {
  Colour colour = 0;
  float width = 0;
  bool is_foremost = false;  ///< Then its turns are spelt out, and shown however short it is.
};

void paint_star_route(const Canvas& canvas, const Scene& scene, const PieceSprite& sprite,
                      std::span<const PlaceId> places, std::size_t turns, const RouteLook& look) {
  Ui& ui = canvas.ui;
  std::vector<Point> route{sprite.spot.at};
  Box box = Box::around(sprite.spot.at, 0);
  for (const PlaceId place : places) {
    if (!scene.is_on_board(place) || scene.centre(place) == route.back()) continue;
    box.include(route.emplace_back(scene.centre(place)));
  }
  if (route.size() < 2 || !box.meets(canvas.camera.visible())) return;
  const float unit = star_unit(ui, scene.geometry, canvas.camera);
  const Point from = route[route.size() - 2];
  const float leg = canvas.pixels(length(route.back() - from));
  const float width = look.width * ui.scale();
  if (leg < unit + 5 * width) {
    canvas.stroke(route, look.colour, width);
  } else {
    canvas.arrow(route, look.colour, width, unit);
  }
  const bool is_short = leg < 2 * unit + ui.px(look.is_foremost ? 70 : 26);
  if (turns == 0 || (is_short && !look.is_foremost)) return;
  const std::string words = look.is_foremost
                                ? fmt::format("{} {}", turns, turns == 1 ? "turn" : "turns")
                                : std::to_string(turns);
  const ImVec2 at = is_short ? canvas.at(route.back()) - ImVec2(0, unit + ui.px(14))
                             : canvas.at((from + route.back()) * 0.5);
  draw_pill(ui, canvas.list, at, words, look.colour | IM_COL32_A_MASK);
  ui.mark("voyage", std::to_string(turns), {at, at});
}

/// The first part of the way, for a piece whose whole route would crowd the map.
void paint_heading(const Canvas& canvas, const Scene& scene, const PieceSprite& sprite,
                   PlaceId goal, const RouteLook& look) {
  if (!scene.is_on_board(goal) || canvas.camera.visible().distance_to(sprite.spot.at) > 0) return;
  const Point way = scene.centre(goal) - sprite.spot.at;
  const double shown = sprite.spot.radius + canvas.ui.px(9) / canvas.camera.zoom();
  if (length(way) < shown) return;
  canvas.stroke(std::array{sprite.spot.at, sprite.spot.at + way * (shown / length(way))},
                look.colour, look.width * canvas.ui.scale());
}

/// For each side and each star that it is bound for, its piece with the highest count.
std::map<std::pair<Seat, PlaceId>, const PieceSprite*> largest_by_goal(
    const PieceSprites& sprites) {
  std::map<std::pair<Seat, PlaceId>, const PieceSprite*> largest;
  for (const PieceSprite& sprite : sprites.all()) {
    const Trait* waypoint = sprite.piece.traits.find("waypoint");
    if (waypoint == nullptr) continue;
    const PieceSprite*& best =
        largest[{sprite.piece.owner, static_cast<PlaceId>(waypoint->number)}];
    if (best == nullptr || count_of(sprite.piece) > count_of(best->piece)) best = &sprite;
  }
  return largest;
}

}  // namespace

void paint_star_highlights(const Canvas& canvas, const Scene& scene,
                           std::span<const PlaceId> pointed) {
  const float unit = star_unit(canvas.ui, scene.geometry, canvas.camera);
  const Box visible = canvas.camera.visible();
  const auto ring = [&](PlaceId star, float radius, Colour colour, float width) {
    if (!scene.is_on_board(star) || visible.distance_to(scene.centre(star)) > 0) return;
    canvas.list.AddCircle(canvas.at(scene.centre(star)), radius * unit, colour, 0,
                          width * canvas.ui.scale());
  };
  if (scene.selection != nullptr) {
    for (const Option* option : scene.selection->targets()) {
      ring(option->target, 1.15F,
           faded(option->odds ? theme::kDanger : theme::kAccent, option->provisional ? 0.3F : 0.8F),
           1.3F);
    }
    ring(scene.selection->place(), 1.35F, theme::kAccent, 2);
  }
  for (const PlaceId star : pointed) ring(star, 1.35F, theme::kWhite, 1.6F);
}

void paint_star_routes(const Canvas& canvas, const Scene& scene) {
  std::map<PieceId, const Command*> planned;
  if (const Preview* preview = scene.preview(); preview != nullptr && !preview->refusal) {
    for (const Command& command : preview->request.draft) {
      if (!command.pieces.empty() && !command.places.empty()) planned[command.pieces[0]] = &command;
    }
  }
  std::vector<PlaceId> stops;
  const auto largest = largest_by_goal(scene.sprites);
  for (const PieceSprite& sprite : scene.sprites.all()) {
    stops.clear();
    for (const Trait& trait : sprite.piece.traits) {
      if (trait.key == "waypoint") stops.push_back(static_cast<PlaceId>(trait.number));
    }
    const auto order = planned.find(sprite.piece.id);
    const bool is_own = sprite.piece.owner == scene.link.seat();
    RouteLook look{faded(mix(scene.legend.colour(sprite.piece.owner), theme::kWhite, 0.45F),
                         is_own ? 0.45F : 0.8F),
                   is_own ? 1.2F : 1.5F};
    const bool is_selected =
        scene.selection != nullptr && scene.selection->is_selected(sprite.piece.id);
    if (order != planned.end()) look = {theme::kGood, 1.8F};
    if (is_selected) look = {theme::kAccent, 2, scene.selection->aimed() == nullptr};
    if (!stops.empty() && !is_selected && order == planned.end() &&
        largest.at({sprite.piece.owner, stops.front()}) != &sprite) {
      paint_heading(canvas, scene, sprite, stops.front(), look);
    } else if (!stops.empty()) {
      // Of another's journey, the seat may know only the heading.
      paint_star_route(canvas, scene, sprite, stops, is_own ? stops.size() : 0, look);
    } else if (order != planned.end() && order->second->places.back() != sprite.piece.place) {
      paint_star_route(canvas, scene, sprite, order->second->places, 0, look);
    }
  }
}

void paint_aimed_star_route(const Canvas& canvas, const Scene& scene, const PieceSprite& sprite,
                            const Option& option) {
  paint_star_route(canvas, scene, sprite, option.commands.back().places, option.stops.size(),
                   {option.odds ? theme::kDanger : theme::kWhite, 2.2F, true});
  canvas.ui.mark("route", std::to_string(option.stops.size()), {});
}

}  // namespace redoubt
