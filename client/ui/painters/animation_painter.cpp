#include <algorithm>
#include <numbers>

#include "client/ui/painters/count_painter.hpp"
#include "client/ui/painters/play_painter.hpp"

namespace redoubt {
namespace {

struct Shot {
  Seat side;
  std::uint32_t value;
  bool hits;
  std::size_t order;
};

/// A row for each side that fired.
std::vector<std::vector<Shot>> shot_rows(const Scene& scene) {
  const Lexicon& lexicon = scene.link.lexicon();
  std::vector<std::vector<Shot>> rows_of_shots;
  std::size_t order = 0;
  for (const Event& event : scene.animation->events) {
    const auto side = static_cast<Seat>(lexicon.argument(event, "side").value_or(-1));
    const bool hits =
        entry_of(scene.legend.catalogue().events(), event.kind).effect() == pb::EventKind::HIT;
    for (const Roll& roll : event.rolls) {
      constexpr std::size_t kMostInARow = 10;
      if (rows_of_shots.empty() || rows_of_shots.back()[0].side != side ||
          rows_of_shots.back().size() == kMostInARow)
        rows_of_shots.emplace_back();
      rows_of_shots.back().push_back({side, roll.value, hits, order++});
    }
  }
  return rows_of_shots;
}

void paint_fight(const Canvas& canvas, const Scene& scene, PlaceId place) {
  Ui& ui = canvas.ui;
  const auto rows_of_shots = shot_rows(scene);
  if (rows_of_shots.empty()) return;
  const std::string_view title = scene.name_of(place);
  const Font& font = *ui.fonts().font(Type::kStrong);
  const float cell = ui.px(30);
  const auto widest = std::ranges::max(rows_of_shots, {}, &std::vector<Shot>::size).size();
  const ImVec2 size{
      std::max(text_size(font, title).x, cell * static_cast<float>(widest + 1)) + ui.px(20),
      cell * static_cast<float>(rows_of_shots.size()) + ui.px(38)};

  // Above the place if there is room, else below it, and always within the viewport.
  const Box& box = scene.geometry.places()[place].box;
  const Box& viewport = canvas.camera.viewport();
  ImVec2 corner = canvas.at({box.middle().x, box.low.y}) - ImVec2(size.x / 2, size.y + ui.px(4));
  if (corner.y < viewport.low.y) corner.y = canvas.at(box.high).y + ui.px(4);
  const ImVec2 least = to_vec(viewport.low) + ui.px(6, 6);
  const ImVec2 most = to_vec(viewport.high) - size - ui.px(6, 6);
  corner = {std::max(least.x, std::min(corner.x, most.x)),
            std::max(least.y, std::min(corner.y, most.y))};
  canvas.list.AddRectFilled(corner, corner + size, faded(theme::kBackdrop, 0.94F), ui.px(8));
  draw_text(canvas.list, font, corner + ui.px(10, 8), theme::kText, title);

  // The dice land one by one through the first half of the animation.
  const double landed = 2 * scene.animation->elapsed / scene.animation->length *
                        static_cast<double>(rows_of_shots.back().back().order + 1);
  ImVec2 row = corner + ui.px(10, 30) + ImVec2(cell, cell) * 0.5F;
  for (const auto& shots : rows_of_shots) {
    draw_emblem(ui, canvas.list, scene.legend.side(shots[0].side), row - ui.px(3, 0), ui.px(11));
    ImVec2 at = row;
    for (const Shot& shot : shots) {
      at.x += cell;
      const bool has_landed = static_cast<double>(shot.order) <= landed;
      const Colour face =
          !has_landed ? theme::kPanel : (shot.hits ? theme::kWhite : theme::kRaised);
      canvas.list.AddRectFilled(at - ui.px(12, 12), at + ui.px(12, 12), face, ui.px(5));
      if (has_landed)
        draw_text(canvas.list, font, at, shot.hits ? theme::kAttack : theme::kMuted,
                  std::to_string(shot.value), {0.5F, 0.5F});
    }
    row.y += cell;
  }
}

/// Where a shot's damage is told, that says more than its die. Returns whether it is.
bool paint_damage(const Canvas& canvas, const Scene& scene, PlaceId place) {
  std::string words;
  bool has_hit = false;
  for (const Event& event : scene.animation->events) {
    const pb::EventKind& kind = entry_of(scene.legend.catalogue().events(), event.kind);
    if (!kind.has_damage() || kind.damage() >= event.arguments.size()) return false;
    const bool hits = kind.effect() == pb::EventKind::HIT;
    has_hit = has_hit || hits;
    words += words.empty() ? "" : ", ";
    words += hits ? "Hit −" + std::to_string(event.arguments[kind.damage()]) : "Miss";
    if (event.places.size() < 2 || !scene.is_on_board(event.places[0])) continue;
    canvas.arrow(std::array{scene.centre(event.places[0]), scene.centre(place)}, theme::kAttack,
                 2.5F * canvas.ui.scale(), 0);
  }
  const Box& box = scene.geometry.places()[place].box;
  const auto rise = static_cast<float>(scene.animation->elapsed / scene.animation->length);
  const ImVec2 at = canvas.at({box.middle().x, box.low.y}) - canvas.ui.px(0, 6 + 14 * rise);
  draw_pill(canvas.ui, canvas.list, at, words, has_hit ? theme::kAttack : theme::kPaper,
            canvas.ui.fonts().font(Type::kStrong));
  canvas.ui.mark("shot", words, {at, at});
  return true;
}

}  // namespace

void paint_burst(const Canvas& canvas, ImVec2 at, float fading, Colour colour) {
  constexpr std::uint32_t kSparks = 14;
  Ui& ui = canvas.ui;
  const float reach = ui.px(58) * (1 - fading * fading);
  ui.draw_art(canvas.list, "glows/cloud", at, 2 * reach + ui.px(40), faded(colour, fading));
  ui.draw_art(canvas.list, "glows/star", at, ui.px(110) * fading, theme::kWhite);
  canvas.list.AddCircle(at, reach, faded(colour, fading), 0, 2 * ui.scale());
  for (std::uint32_t spark = 0; spark < kSparks; ++spark) {
    const double angle = 2 * std::numbers::pi * (spark + scatter(spark)) / kSparks;
    const ImVec2 ray = to_vec(Point{std::cos(angle), std::sin(angle)} *
                              (reach * (0.7 + 0.6 * scatter(spark + kSparks))));
    canvas.list.AddLine(at + ray * 0.75F, at + ray, faded(theme::kPaper, fading), ui.scale());
  }
}

void paint_animation(const Canvas& canvas, const Scene& scene, const BoardPainter& painter) {
  if (scene.animation == nullptr || scene.animation->events.empty()) return;
  const Event& event = scene.animation->events[0];
  std::vector<Point> route;
  for (const PlaceId place : event.places) {
    if (!scene.is_on_board(place)) return;
    route.push_back(scene.centre(place));
  }
  if (route.empty()) return;
  const BoardGeometry::Place& place = scene.geometry.places()[event.places.back()];
  const float fading = 1 - static_cast<float>(scene.animation->elapsed / scene.animation->length);
  if (scene.geometry.has_lone_pieces() && route.size() > 1) {
    const auto side = static_cast<Seat>(scene.link.lexicon().argument(event, "side").value_or(-1));
    paint_step(canvas, scene.geometry, event.places[0], event.places.back(),
               scene.legend.colour(side));
  } else if (scene.animation->effect == pb::EventKind::MOVE) {
    canvas.arrow(route, painter.ink(), 2.5F * canvas.ui.scale(), 0);
  }
  if (scene.animation->effect == pb::EventKind::BATTLE ||
      scene.animation->effect == pb::EventKind::ATTACK) {
    paint_burst(canvas, canvas.at(place.centre), fading, rgb(0xff7030));
  } else if (scene.animation->effect == pb::EventKind::CAPTURE) {
    painter.paint_capture(canvas, event.places.back(), fading);
  } else if (scene.animation->effect == pb::EventKind::SHOT) {
    canvas.outline(place.shape, theme::kAttack, 3 * canvas.ui.scale());
    if (!paint_damage(canvas, scene, event.places.back()))
      paint_fight(canvas, scene, event.places.back());
  }
}

}  // namespace redoubt
