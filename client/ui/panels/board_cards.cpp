#include "client/ui/panels/board_cards.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace redoubt {
namespace {

constexpr float kPageWidth = 330;
constexpr float kCardMargin = 8;

bool is_about(const Panel& panel, const View& view, PlaceId chosen) {
  if (panel.place == kNowhere || panel.place == chosen) return panel.place != kNowhere;
  const PlaceView* own = find_entry(view.places, panel.place);
  const PlaceView* other = find_entry(view.places, chosen);
  return own != nullptr && other != nullptr && own->region != 0 && own->region == other->region;
}

}  // namespace

void BoardCards::draw(const Rect& board, const Scene& scene, PanelPointing& pointing,
                      bool takes_keys) {
  if (std::exchange(place_, selection_.place()) != selection_.place() && place_ != kNowhere)
    tab_.clear();
  if (scene.selection != nullptr && selection_.is_active()) tab_.clear();
  draw_tabs(board, scene, takes_keys);
  draw_page(board, scene, pointing);
  if (scene.preview() != nullptr) draw_selection(board, scene);
}

bool BoardCards::close_page() {
  tab_.clear();
  selection_.choose(kNowhere);
  return std::exchange(shows_page_, false);
}

void BoardCards::draw_tabs(const Rect& board, const Scene& scene, bool takes_keys) {
  std::vector<std::string_view> tabs;
  for (const Panel& panel : scene.view.panels) {
    if (!panel.tab.empty() && std::ranges::count(tabs, panel.tab) == 0)
      tabs.emplace_back(panel.tab);
  }
  tabs_bottom_ = board.low.y;
  if (tabs.empty()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui_.px(4, 4));
  const Pane pane("pages", {board.high.x - ui_.px(kCardMargin), board.low.y + ui_.px(kCardMargin)},
                  {1, 0}, 0);
  ImGui::PopStyleVar();
  for (int index = 0; const std::string_view tab : tabs) {
    if (index > 0) ImGui::SameLine(0, ui_.px(2));
    const bool is_open = tab == tab_;
    const bool by_key = takes_keys && index < 9 && ui_.pressed(digit_key(index + 1));
    const std::string tip = fmt::format("Key {}", ++index);
    if (!button(ui_, tab,
                {.tone = is_open ? ButtonLook::kPrimary : ButtonLook::kQuiet,
                 .height = 26,
                 .tip = tip}) &&
        !by_key)
      continue;
    selection_.release();
    close_page();
    if (!is_open) tab_ = tab;
  }
  tabs_bottom_ = ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
}

void BoardCards::draw_page(const Rect& board, const Scene& scene, PanelPointing& pointing) {
  std::vector<const Panel*> panels;
  for (const Panel& panel : scene.view.panels) {
    if (tab_.empty() ? is_about(panel, scene.view, selection_.place()) : panel.tab == tab_)
      panels.push_back(&panel);
  }
  shows_page_ = !panels.empty() && scene.animation == nullptr;
  if (!shows_page_) return;
  const ImVec2 corner{board.high.x - ui_.px(kCardMargin), tabs_bottom_ + ui_.px(6)};
  const Pane pane("page", corner, {1, 0},
                  ImVec2(ui_.px(kPageWidth), board.high.y - corner.y - ui_.px(kCardMargin)));
  const ImVec2 start = ImGui::GetCursorPos();
  ImGui::SetCursorPos({start.x + ImGui::GetContentRegionAvail().x - ui_.px(20), start.y});
  const bool closes =
      button(ui_, "Close page",
             {.tone = ButtonLook::kQuiet, .height = 20, .icon = "close", .icon_only = true});
  ImGui::SetCursorPos(start);
  for (const Panel* panel : panels) rows_.draw(scene, *panel, pointing);
  if (closes) close_page();
}

void BoardCards::draw_selection(const Rect& board, const Scene& scene) {
  const std::vector<const Option*> untargeted_options = selection_.untargeted_options();
  const auto& selection = scene.preview()->request.selection;
  const PieceView* piece =
      selection.empty() ? nullptr : find_entry(scene.view.pieces, selection[0]);
  if (piece == nullptr || (untargeted_options.empty() && !scene.preview()->options.any_target))
    return;
  // Between the minimap and the page, whether or not they are there, so that it never moves.
  const float left = board.low.x + ui_.px(202);
  const float width = std::clamp(board.high.x - ui_.px(kPageWidth + 2 * kCardMargin) - left,
                                 ui_.px(260), ui_.px(620));
  const Pane pane("selection", {left, board.high.y - ui_.px(kCardMargin)}, {0, 1}, width);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui_.px(6, 4));
  scene.legend.piece_icon(ui_, piece->kind, piece->owner, 22);
  ImGui::SameLine();
  const std::string& name = scene.legend.kind(piece->kind).name();
  line(ui_,
       selection.size() == 1 ? name : fmt::format("{} and {} more", name, selection.size() - 1),
       Type::kStrong);
  std::string facts;
  for (const Trait& trait : piece->traits) {
    if (!trait.text.empty()) facts += (facts.empty() ? "" : " · ") + trait.text;
  }
  if (!facts.empty()) text(ui_, facts, Type::kSmall, theme::kMuted);
  rows_.draw_buttons(untargeted_options, 26);
  ImGui::PopStyleVar();
}

}  // namespace redoubt
