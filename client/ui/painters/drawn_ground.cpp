#include "client/ui/painters/drawn_ground.hpp"

#include <algorithm>

namespace redoubt {
namespace {

void paint_marks(const Canvas& canvas, const BoardGeometry::Place& place) {
  std::string name;
  for (const BoardGeometry::Mark& mark : place.marks) {
    float size = canvas.pixels(mark.size);
    if (size < 5) continue;
    if (mark.is_named) {
      // Square, so that it is never taken for a piece.
      const ImVec2 half = ImVec2(size, size) * 0.52F;
      const ImVec2 at = canvas.at(mark.at);
      canvas.list.AddRectFilled(at - half, at + half, theme::kInk, size * 0.16F);
      size *= 0.86F;
    }
    const Colour ink =
        mark.is_named ? theme::kPaper : faded(theme::kInk, mark.is_terrain ? 0.2F : 0.55F);
    if (canvas.ui.draw_art(canvas.list, name.assign("marks/").append(mark.key), canvas.at(mark.at),
                           size, ink))
      continue;
    canvas.list.AddNgonFilled(canvas.at(mark.at), size / 3, ink, 4);
  }
}

bool is_important(const BoardGeometry::Place& place) {
  return std::ranges::any_of(place.marks, &BoardGeometry::Mark::is_named);
}

void paint_name(const Canvas& canvas, const BoardGeometry::Place& place, const Font& font) {
  const Colour ink = place.ground == BoardGeometry::Ground::kLand
                         ? faded(theme::kInk, is_important(place) ? 1 : 0.62F)
                         : faded(theme::kWhite, 0.5F);
  const float leading = font.size() * 0.92F;
  ImVec2 at = canvas.at(place.name_box.middle());
  at.y -= leading * static_cast<float>(place.name_lines.size() - 1) / 2;
  for (const std::string& words : place.name_lines) {
    draw_text(canvas.list, font, at, ink, words, {0.5F, 0.5F});
    at.y += leading;
  }
}

/// For a board too small for every name: those of cities and the like, where they do not overlap.
void paint_important_names(const Canvas& canvas, const BoardGeometry& geometry,
                           std::span<const PlaceId> places) {
  const Font& font = *canvas.ui.fonts().bold_within(canvas.ui.px(10) + 0.5F);
  const float enlargement = font.size() / canvas.pixels(geometry.name_height());
  if (enlargement > 2) return;
  std::vector<Rect> taken;
  for (const PlaceId id : places) {
    const BoardGeometry::Place& place = geometry.places()[id];
    const ImVec2 middle = canvas.at(place.name_box.middle());
    const ImVec2 half = (canvas.at(place.name_box.high) - middle) * enlargement;
    const Rect room{middle - half, middle + half};
    const auto overlaps = [&](const Rect& other) {
      return room.low.x < other.high.x && other.low.x < room.high.x && room.low.y < other.high.y &&
             other.low.y < room.high.y;
    };
    if (!is_important(place) || std::ranges::any_of(taken, overlaps)) continue;
    taken.push_back(room);
    paint_name(canvas, place, font);
  }
}

void paint_dashes(const Canvas& canvas, Point from, Point to, float width, const Box& visible) {
  Box whole{from, from};
  whole.include(to);
  if (!whole.meets(visible)) return;
  const int dashes = 1 + static_cast<int>(canvas.pixels(length(to - from)) / (5 * width));
  const Point step = (to - from) * (1.0 / dashes);
  for (int dash = 0; dash < dashes; ++dash) {
    const Point start = from + step * (dash + 0.2);
    if (!visible.meets(Box::around(start, length(step)))) continue;
    canvas.list.AddLine(canvas.at(start), canvas.at(start + step * 0.6), faded(theme::kInk, 0.35F),
                        2 * width);
    canvas.list.AddLine(canvas.at(start), canvas.at(start + step * 0.6), theme::kWhite, width);
  }
}

}  // namespace

Colour ground_colour(const Legend& legend, const BoardGeometry::Place& place, Seat owner,
                     Sight sight) {
  using Ground = BoardGeometry::Ground;
  if (place.ground == Ground::kImpassable) return mix(theme::kForeignLand, theme::kFog, 0.5F);
  const Colour tint = legend.colour(owner);
  if (place.ground == Ground::kSea) {
    const Colour water = mix(theme::kSea, rgb(0x9fd0f0), sight == Sight::kInSight ? 0.4F : 0.06F);
    return owner == kNobody ? water : mix(water, tint, 0.1F);
  }
  Colour colour = place.is_zone ? mix(theme::kSea, theme::kPaper, 0.72F) : theme::kPaper;
  if (owner != kNobody) {
    // The tints of dark colours need less of them to be told apart. Where pieces are only numbers,
    // the ground has more to tell.
    const float share = ink_on(tint) == theme::kInk ? 0.55F : 0.28F;
    const bool is_bold = place.is_zone || has_counted_pieces(legend.catalogue());
    colour = mix(colour, tint, share * (is_bold ? 1.45F : 1));
  }
  return sight == Sight::kInSight ? colour : mix(colour, theme::kFog, 0.36F);
}

Colour ground_colour(const Legend& legend, const BoardGeometry& geometry, const View& view,
                     PlaceId id) {
  const PlaceView* seen = find_entry(view.places, id);
  const BoardGeometry::Place& place = geometry.places()[id];
  return seen != nullptr ? ground_colour(legend, place, seen->owner, seen->sight)
                         : ground_colour(legend, place, kNobody, Sight::kUnseen);
}

void paint_land(const Canvas& canvas, const BoardGeometry& geometry,
                const std::function<Colour(PlaceId)>& colour_of) {
  // Scenery is cut off at the board's edge, so the sea ends there too.
  canvas.list.AddRectFilled(canvas.at(geometry.box().low), canvas.at(geometry.box().high),
                            theme::kSea);
  for (const BoardGeometry::Scenery& scenery : geometry.scenery()) {
    canvas.fill(scenery.triangles, scenery.is_water ? theme::kSea : theme::kForeignLand);
  }
  for (const PlaceId place : geometry.places_in(canvas.camera.visible())) {
    canvas.fill(geometry.places()[place].triangles, colour_of(place));
  }
}

void paint_land(const Canvas& canvas, const BoardGeometry& geometry, const Legend& legend,
                const View& view) {
  paint_land(canvas, geometry,
             [&](PlaceId id) { return ground_colour(legend, geometry, view, id); });
}

void paint_borders(const Canvas& canvas, const BoardGeometry& geometry, float weight) {
  using Kind = BoardGeometry::Border::Kind;
  const Box visible = canvas.camera.visible();
  const float unit = weight * std::clamp(canvas.pixels(geometry.name_height()) / 16.8F,
                                         canvas.ui.scale(), 2 * canvas.ui.scale());
  for (const auto& [kind, opacity, width] :
       {std::tuple(Kind::kSea, 0.22F, 1.0F),
        {Kind::kInner, 0.32F, 1.0F},
        {Kind::kRegion, geometry.has_lone_pieces() ? 0.9F : 0.62F, 2.2F},
        {Kind::kCoast, 0.7F, 1.3F}}) {
    for (const BoardGeometry::Border& border : geometry.borders()) {
      if (border.kind != kind || !border.box.meets(visible)) continue;
      canvas.stroke(border.points, faded(theme::kInk, opacity * std::min(1.0F, width * unit)),
                    std::max(1.0F, width * unit));
    }
  }
}

void paint_routes(const Canvas& canvas, const BoardGeometry& geometry) {
  const float width =
      std::clamp(canvas.pixels(geometry.name_height()) / 7, canvas.ui.scale(), canvas.ui.px(3));
  const Box visible = canvas.camera.visible();
  canvas.list.PushClipRect(canvas.at(geometry.box().low), canvas.at(geometry.box().high), true);
  for (const auto& [places, start, end, wrap] : geometry.routes()) {
    paint_dashes(canvas, start, end + wrap, width, visible);
    if (wrap != Point{}) paint_dashes(canvas, end, start - wrap, width, visible);
    for (const Point point : {start, end}) {
      if (!visible.meets({point, point})) continue;
      canvas.list.AddCircleFilled(canvas.at(point), 1.7F * width, theme::kInk);
      canvas.list.AddCircleFilled(canvas.at(point), 1.1F * width, theme::kWhite);
    }
  }
  canvas.list.PopClipRect();
}

void paint_labels(const Canvas& canvas, const BoardGeometry& geometry) {
  const auto places = geometry.places_in(canvas.camera.visible());
  for (const PlaceId place : places) paint_marks(canvas, geometry.places()[place]);
  const Font* font = canvas.ui.fonts().bold_within(
      std::min(canvas.pixels(geometry.name_height()) + 0.5F, canvas.ui.px(21)));
  if (font == nullptr) return paint_important_names(canvas, geometry, places);
  for (const PlaceId place : places) paint_name(canvas, geometry.places()[place], *font);
}

}  // namespace redoubt
