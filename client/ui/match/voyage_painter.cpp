#include "client/ui/match/voyage_painter.hpp"

#include <map>

#include <fmt/core.h>

#include "client/ui/match/star_painter.hpp"

namespace redoubt {
namespace {

struct VoyageLook {
  Colour colour = 0;
  float width = 0;
  bool is_foremost = false;  ///< Then its turns are spelt out, and shown however short it is.
};

void paint_voyage(const Canvas& canvas, const Scene& scene, const Token& token,
                  std::span<const PlaceId> places, std::size_t turns, const VoyageLook& look) {
  Ui& ui = canvas.ui;
  std::vector<Point> route{token.spot.at};
  Box box = Box::around(token.spot.at, 0);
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

}  // namespace

void paint_star_lights(const Canvas& canvas, const Scene& scene, std::span<const PlaceId> pointed) {
  const float unit = star_unit(canvas.ui, scene.geometry, canvas.camera);
  const Box visible = canvas.camera.visible();
  const auto ring = [&](PlaceId star, float radius, Colour colour, float width) {
    if (!scene.is_on_board(star) || visible.distance_to(scene.centre(star)) > 0) return;
    canvas.list.AddCircle(canvas.at(scene.centre(star)), radius * unit, colour, 0,
                          width * canvas.ui.scale());
  };
  if (scene.hand != nullptr) {
    for (const Option* option : scene.hand->targets()) {
      ring(option->target, 1.15F,
           faded(option->odds ? theme::kDanger : theme::kAccent, option->provisional ? 0.3F : 0.8F),
           1.3F);
    }
    ring(scene.hand->place(), 1.35F, theme::kAccent, 2);
  }
  for (const PlaceId star : pointed) ring(star, 1.35F, theme::kWhite, 1.6F);
}

void paint_voyages(const Canvas& canvas, const Scene& scene) {
  std::map<PieceId, const Command*> planned;
  if (const Preview* preview = scene.preview(); preview != nullptr && !preview->refusal) {
    for (const Command& command : preview->question.draft) {
      if (!command.pieces.empty() && !command.places.empty()) planned[command.pieces[0]] = &command;
    }
  }
  std::vector<PlaceId> stops;
  for (const Token& token : scene.tokens.all()) {
    stops.clear();
    for (const Trait& trait : token.piece.traits) {
      if (trait.key == "waypoint") stops.push_back(static_cast<PlaceId>(trait.number));
    }
    const auto order = planned.find(token.piece.id);
    const bool is_own = token.piece.owner == scene.link.seat();
    VoyageLook look{faded(mix(scene.legend.colour(token.piece.owner), theme::kWhite, 0.45F), 0.8F),
                    1.5F};
    if (order != planned.end()) look = {theme::kGood, 1.8F};
    if (scene.hand != nullptr && scene.hand->is_selected(token.piece.id))
      look = {theme::kAccent, 2, scene.hand->aimed() == nullptr};
    if (!stops.empty()) {
      // Of another's journey, the seat may know only the heading.
      paint_voyage(canvas, scene, token, stops, is_own ? stops.size() : 0, look);
    } else if (order != planned.end() && order->second->places.back() != token.piece.place) {
      paint_voyage(canvas, scene, token, order->second->places, 0, look);
    }
  }
}

void paint_aimed_voyage(const Canvas& canvas, const Scene& scene, const Token& token,
                        const Option& option) {
  paint_voyage(canvas, scene, token, option.commands.back().places, option.stops.size(),
               {option.odds ? theme::kDanger : theme::kWhite, 2.2F, true});
  canvas.ui.mark("route", std::to_string(option.stops.size()), {});
}

}  // namespace redoubt
