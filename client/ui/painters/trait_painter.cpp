#include "client/ui/painters/trait_painter.hpp"

namespace redoubt {
namespace {

/// Those with traits. A name can reach into the picture from a place that is just outside it.
std::vector<const PlaceView*> notable_places(const Canvas& canvas, const BoardGeometry& geometry,
                                             const View& view) {
  const Point margin = Point{3, 1} * geometry.piece_radius();
  const Box visible = canvas.camera.visible();
  std::vector<const PlaceView*> found;
  auto next = view.places.begin();
  for (const PlaceId id : geometry.places_in({visible.low - margin, visible.high + margin})) {
    if (next != view.places.end() && next->id < id)
      next = std::ranges::lower_bound(next, view.places.end(), id, {}, &PlaceView::id);
    if (next == view.places.end()) break;
    if (next->id != id) continue;
    if (!next->traits.empty()) found.push_back(&*next);
    ++next;
  }
  return found;
}

void paint_trait_mark(const Canvas& canvas, const pb::Term& mark, ImVec2 at, float radius,
                      Sight sight) {
  const Colour tint = colour_of_mark(mark);
  const Colour ground =
      mix(mix(theme::kPaper, tint, 0.22F), theme::kFog, sight == Sight::kInSight ? 0 : 0.3F);
  // A lozenge, so that it is never taken for a piece.
  canvas.list.AddNgonFilled(at, radius * 1.35F + canvas.ui.scale(), theme::kInk, 4);
  canvas.list.AddNgonFilled(at, radius * 1.35F, ground, 4);
  if (radius < canvas.ui.px(4)) return;
  canvas.ui.draw_art(canvas.list, "marks/" + mark.key(), at - ImVec2(0, radius * 0.1F),
                     radius * 1.4F, mix(tint, theme::kInk, 0.55F));
}

void paint_trait_name(const Canvas& canvas, const Font& font, std::string_view name, ImVec2 at,
                      Colour rim) {
  const ImVec2 half = text_size(font, name) * 0.5F + ImVec2(font.size() * 0.4F, 1);
  at.y += half.y;
  canvas.list.AddRectFilled(at - half, at + half, faded(theme::kBackdrop, 0.82F), half.y);
  canvas.list.AddRect(at - half, at + half, rim, half.y, 0, canvas.ui.scale());
  draw_text(canvas.list, font, at, theme::kText, name, {0.5F, 0.5F});
}

}  // namespace

void paint_place_traits(const Canvas& canvas, const BoardGeometry& geometry, const Legend& legend,
                        const View& view, const PieceSprites& sprites) {
  Ui& ui = canvas.ui;
  const float unit = canvas.pixels(geometry.piece_radius());
  if (unit < ui.px(3)) return;
  const auto places = notable_places(canvas, geometry, view);
  const auto centre = [&](const PlaceView* place) {
    return canvas.at(geometry.places()[place->id].centre);
  };
  const auto is_occupied = [&](const PlaceView* place) {
    const Box middle =
        Box::around(geometry.places()[place->id].centre, geometry.piece_radius() / 2);
    return !sprites.layout().pieces_in(middle).empty();
  };
  for (const PlaceView* place : places) {
    const Trait* mark = place->traits.find("mark");
    if (mark == nullptr) continue;
    const bool is_aside = is_occupied(place);
    paint_trait_mark(canvas, entry_of(legend.catalogue().marks(), mark->number),
                     centre(place) - ImVec2(0, is_aside ? 1.2F * unit : 0),
                     (is_aside ? 0.44F : 0.7F) * unit, place->sight);
    if (const Trait* badge = place->traits.find("badge"); badge && !is_aside && unit >= ui.px(9)) {
      draw_pill(ui, canvas.list, centre(place) + ImVec2(0.7F, 0.55F) * unit,
                std::to_string(badge->number), theme::kPaper, ui.fonts().bold_within(ui.px(11)));
    }
  }
  for (const PlaceView* place : places) {
    const Trait* alert = place->traits.find("alert");
    if (alert == nullptr) continue;
    const Box& name = geometry.places()[place->id].name_box;
    const ImVec2 at = canvas.at({name.high.x, name.middle().y}) + ui.px(6, 0);
    canvas.list.AddCircleFilled(at, ui.px(9), theme::kAttack);
    ui.draw_art(canvas.list, "icons/warning", at - ui.px(0, 1), ui.px(13), theme::kWhite);
  }
  if (unit < ui.px(7)) return;
  const Font* font = ui.fonts().bold_within(std::clamp(0.72F * unit, ui.px(11), ui.px(18)));
  for (const PlaceView* place : places) {
    const Trait* name = place->traits.find("name");
    if (name == nullptr || name->text.empty() || font == nullptr) continue;
    const float bare_drop = place->traits.find("mark") != nullptr ? 0.9F : 0.1F;
    const float drop = is_occupied(place) ? 1.3F : bare_drop;
    paint_trait_name(canvas, *font, name->text, centre(place) + ImVec2(0, drop * unit),
                     place->owner == kNobody ? theme::kLine : legend.colour(place->owner));
  }
}

}  // namespace redoubt
