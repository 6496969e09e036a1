#include "client/ui/painters/count_painter.hpp"

#include <array>

#include <fmt/core.h>

namespace redoubt {
namespace {

// Radii in pixels at scale 1.
constexpr float kLeastCountRadius = 5;
constexpr float kLeastDiscRadius = 8.5F;
constexpr float kLeastEmblemRadius = 11;
constexpr float kMostCountRadius = 21;

std::string count_words(std::int64_t count) {
  return count < 10'000 ? std::to_string(count) : fmt::format("{}k", count / 1000);
}

/// A piece that is nobody's has only its number, so that the sides' pieces stand out.
void paint_count_disc(const Canvas& canvas, const Legend& legend, const ScreenSprite& sprite) {
  Ui& ui = canvas.ui;
  const float radius = count_radius(canvas, sprite.radius);
  const float opacity = sprite.piece.seen_round != 0 ? 0.55F : 1;
  const bool is_neutral = sprite.piece.owner == kNobody;
  if (sprite.is_selected) {
    canvas.list.AddCircleFilled(sprite.centre, radius + ui.px(5), theme::kInk);
    canvas.list.AddCircleFilled(sprite.centre, radius + ui.px(4), theme::kAccent);
  } else if (sprite.is_ready) {
    canvas.list.AddCircleFilled(sprite.centre, radius + ui.px(2), theme::kWhite);
  }
  const Colour colour = legend.colour(sprite.piece.owner);
  if (!is_neutral)
    legend.draw_disc(canvas.list, sprite.piece.owner, sprite.centre, radius, opacity,
                     mix(colour, theme::kInk, 0.7F));
  const std::string words = count_words(count_of(sprite.piece));
  const float height = radius * (words.size() < 3 ? 1.6F : 1.15F);
  draw_text(canvas.list, *ui.fonts().bold_within(std::max(height, ui.px(11))), sprite.centre,
            is_neutral ? faded(theme::kInk, 0.75F * opacity) : ink_on(colour), words, {0.5F, 0.5F});
}

}  // namespace

float count_radius(const Canvas& canvas, float radius) {
  return std::clamp(radius, canvas.ui.px(kLeastDiscRadius), canvas.ui.px(kMostCountRadius));
}

bool shows_counts(const Canvas& canvas, const BoardGeometry& geometry) {
  return canvas.pixels(geometry.piece_radius()) >= canvas.ui.px(kLeastCountRadius) / 2;
}

double readable_zoom(const BoardGeometry& geometry, const Camera& camera, const Ui& ui) {
  const bool is_readable = geometry.piece_radius() * camera.zoom() >= ui.px(ui.is_touch() ? 10 : 8);
  return is_readable ? camera.zoom() : ui.px(14) / geometry.piece_radius();
}

void paint_counts(const Canvas& canvas, const Legend& legend,
                  std::span<const ScreenSprite> sprites) {
  Ui& ui = canvas.ui;
  for (const ScreenSprite& sprite : sprites) {
    // From afar, the pieces that can act still show where they are.
    if (sprite.radius >= ui.px(kLeastCountRadius) || sprite.is_ready)
      paint_count_disc(canvas, legend, sprite);
  }
  // Afterwards, so that the texture changes once.
  for (const ScreenSprite& sprite : sprites) {
    if (sprite.radius < ui.px(kLeastEmblemRadius) || sprite.piece.owner == kNobody) continue;
    const float radius = count_radius(canvas, sprite.radius);
    ui.draw_art(canvas.list, "emblems/" + legend.side(sprite.piece.owner).emblem(),
                sprite.centre + ImVec2(radius, -radius) * 1.02F, radius * 0.7F,
                faded(theme::kInk, 0.8F));
  }
}

void paint_step(const Canvas& canvas, const BoardGeometry& geometry, PlaceId from, PlaceId to,
                Colour colour, std::string_view label) {
  Ui& ui = canvas.ui;
  const BoardGeometry::Place& start = geometry.places()[from];
  const BoardGeometry::Place& end = geometry.places()[to];
  if (canvas.camera.squareness(start.centre) < 0 || canvas.camera.squareness(end.centre) < 0)
    return;
  const Point wrap = geometry.wrap_between(from, to);
  const float unit = count_radius(canvas, canvas.pixels(end.lone_radius));
  const ImVec2 step = canvas.at(end.centre + wrap) - canvas.at(start.centre);
  const auto span = static_cast<float>(std::max(1.0, length(to_point(step))));
  const float width = std::max(ui.px(2), std::min(unit / 3.5F, (span - 1.7F * unit) / 6));
  // The label stays near the start of a long arrow, and stands beside a short one.
  ImVec2 label_offset = step * std::min(0.45F, 5 * unit / span);
  if (span < 5 * unit)
    label_offset = label_offset + ImVec2(-step.y, step.x) * std::copysign(ui.px(14) / span, step.x);
  for (const Point shift : {Point{}, wrap}) {
    const std::array way{start.centre - shift, end.centre + wrap - shift};
    canvas.arrow(way, theme::kInk, width + 0.9F * ui.scale(), 0.65F * unit);
    canvas.arrow(way, colour, width, 0.65F * unit + 2.5F * ui.scale());
    if (!label.empty())
      draw_pill(ui, canvas.list, canvas.at(way[0]) + label_offset, label, theme::kWhite);
    if (wrap == Point{}) return;
  }
}

}  // namespace redoubt
