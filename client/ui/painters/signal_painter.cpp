#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/core.h>

#include "client/ui/painters/play_painter.hpp"

namespace redoubt {

void paint_allied_plans(const Canvas& canvas, const Scene& scene) {
  if (scene.animation != nullptr) return;
  for (const auto& [seat, routes] : scene.link.signals().plans()) {
    if (std::ranges::count(scene.view.status.waiting, seat, &Status::Waiting::seat) == 0) continue;
    const Colour colour = scene.legend.colour(seat);
    std::map<PlaceId, int> arrivals;
    for (const TeamSignals::Route& route : routes) {
      if (route.empty() ||
          !std::ranges::all_of(route, [&](PlaceId place) { return scene.is_on_board(place); }))
        continue;
      ++arrivals[route.back()];
      if (route.front() == route.back()) continue;
      std::vector<Point> points;
      points.reserve(route.size());
      for (const PlaceId place : route) points.push_back(scene.centre(place));
      canvas.arrow(points, theme::kInk, canvas.ui.px(4), canvas.ui.px(11));
      canvas.arrow(points, colour, canvas.ui.px(2), canvas.ui.px(13));
    }
    for (const auto& [place, count] : arrivals) {
      const ImVec2 at = canvas.at(scene.centre(place));
      draw_pill(canvas.ui, canvas.list, at, fmt::format("+{}", count), colour);
      canvas.ui.mark("allied-plan", scene.name_of(place), {at, at});
    }
  }
}

void paint_ping(const Canvas& canvas, const Scene& scene, Seat seat, PlaceId place, double age) {
  if (!scene.is_on_board(place)) return;
  Ui& ui = canvas.ui;
  const ImVec2 least = to_vec(canvas.camera.viewport().low) + ui.px(60, 24);
  const ImVec2 most = to_vec(canvas.camera.viewport().high) - ui.px(60, 44);
  ImVec2 at = canvas.at(scene.centre(place));
  at = {std::max(least.x, std::min(at.x, most.x)), std::max(least.y, std::min(at.y, most.y))};
  const Colour colour = scene.legend.colour(seat);
  for (const double lead : {0.0, 0.5}) {
    const auto spread = static_cast<float>(std::fmod(age + lead, 1.0));
    const float radius = ui.px(14 + 44 * spread);
    canvas.list.AddCircle(at, radius, faded(theme::kInk, 1 - spread), 0, ui.px(6));
    canvas.list.AddCircle(at, radius, faded(colour, 1 - spread), 0, ui.px(3));
  }
  draw_emblem(ui, canvas.list, scene.legend.side(seat), at, ui.px(12));
  draw_pill(ui, canvas.list, at + ui.px(0, 26), scene.name_of(place), theme::kPaper);
  ui.mark("ping", scene.name_of(place), {at, at});
}

}  // namespace redoubt
