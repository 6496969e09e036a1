#include "client/ui/editor/check_panel.hpp"

#include <fmt/core.h>

#include "client/ui/kit/text_field.hpp"

namespace redoubt {
namespace {

constexpr std::size_t kMostFlawsListed = 50;

void offer_line(Ui& ui, std::string_view label, MapHistory& history, std::string HexMap::* field) {
  text(ui, label, Type::kLabel, theme::kMuted);
  std::string typed = history.map().*field;
  if (text_field(ui, label, typed, {"Shown to players"}).is_changed)
    history.change().*field = typed;
}

bool flaw_card(Ui& ui, const HexFlaw& flaw) {
  const Font& font = *ui.fonts().font(Type::kSmall);
  const float width = std::max(ui.px(40), ImGui::GetContentRegionAvail().x);
  const float wrap = width - ui.px(18);
  ImGui::PushID(&flaw);
  const bool clicked =
      ImGui::InvisibleButton("flaw", {width, text_size(font, flaw.text, wrap).y + ui.px(12)});
  ImGui::PopID();
  const Rect where = item_rect();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(where.low, where.high, ImGui::IsItemHovered() ? theme::kLine : theme::kRaised,
                     ui.px(4));
  list.AddRectFilled(where.low, {where.low.x + ui.px(4), where.high.y},
                     flaw.is_error ? theme::kDanger : theme::kAccent);
  font.draw(list, where.low + ui.px(12, 6), theme::kText, flaw.text, wrap);
  ui.mark(flaw.is_error ? "error" : "warning", flaw.text, where);
  return clicked;
}

void take_tool_for(const HexFlaw& flaw, const HexMap& map, Brush& brush) {
  constexpr std::array kToolOfLayer{Brush::Tool::kTerrain, Brush::Tool::kRegion,
                                    Brush::Tool::kDeposit, Brush::Tool::kPiece};
  brush.tool = kToolOfLayer[index_of(flaw.layer)];
  if (brush.tool == Brush::Tool::kRegion) brush.region = map.regions[flaw.tile];
}

}  // namespace

void draw_check_panel(Ui& ui, const Rect& where, EditorCanvas& editor_canvas, Brush& brush) {
  const Pane pane("check", where);
  MapHistory& history = editor_canvas.document().history();
  offer_line(ui, "Name", history, &HexMap::name);
  offer_line(ui, "About", history, &HexMap::about);
  ImGui::Separator();
  text(ui, "Check", Type::kLabel, theme::kMuted);
  const std::span flaws(editor_canvas.flaws());
  const auto errors = std::ranges::count_if(flaws, &HexFlaw::is_error);
  text(ui, errors == 0 ? "Ready to play" : fmt::format("{} to mend before play", errors),
       Type::kStrong, errors == 0 ? theme::kGood : theme::kDanger);
  for (const HexFlaw& flaw : flaws.first(std::min(flaws.size(), kMostFlawsListed))) {
    if (&flaw - flaws.data() == errors) text(ui, "Worth a look", Type::kLabel, theme::kAccent);
    if (!flaw_card(ui, flaw)) continue;
    editor_canvas.highlight(flaw.tile);
    take_tool_for(flaw, history.map(), brush);
  }
  if (flaws.size() > kMostFlawsListed) {
    text(ui, fmt::format("And {} more.", flaws.size() - kMostFlawsListed), Type::kSmall);
  }
  gap(ui, 2);
  text(ui,
       "The left button paints. The right one drags the map, the wheel zooms, and F shows it all.",
       Type::kSmall, theme::kMuted);
}

}  // namespace redoubt
