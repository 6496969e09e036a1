#include "client/ui/panels/board_cards.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "client/play/turn_summary.hpp"

namespace redoubt {
namespace {

constexpr float kPageWidth = 360;
constexpr float kCardMargin = 8;
constexpr const char* kSummaryTab = "Summary";

bool is_about(const Panel& panel, const View& view, PlaceId chosen) {
  if (panel.place == kNowhere || panel.place == chosen) return panel.place != kNowhere;
  const PlaceView* own = find_entry(view.places, panel.place);
  const PlaceView* other = find_entry(view.places, chosen);
  return own != nullptr && other != nullptr && own->region != 0 && own->region == other->region;
}

struct TabRows {
  std::vector<float> widths;  ///< 0 fits the label.
  std::size_t in_first = 0;   ///< The rest are in a second row.
};

/// The tabs share what their labels leave of the room, and take two rows if one is too short.
TabRows fit_tabs(Ui& ui, std::span<const std::string_view> tabs, float room) {
  constexpr int kLeastPadding = 6;
  constexpr int kMostPadding = 40;
  std::vector<float> labels;
  labels.reserve(tabs.size());
  for (const std::string_view tab : tabs)
    labels.push_back(text_size(*ui.fonts().font(Type::kLabel), tab).x / ui.scale());
  TabRows rows{labels, tabs.size()};
  const auto fits_with = [&](int padding) {
    std::array<float, 2> used{};
    for (std::size_t tab = 0; tab < labels.size(); ++tab) {
      rows.widths[tab] = std::max(ui.target(1), labels[tab] + static_cast<float>(padding));
      used.at(tab < rows.in_first ? 0 : 1) += rows.widths[tab] + 2;
    }
    return std::ranges::max(used) <= room;
  };
  if (!fits_with(kLeastPadding)) rows.in_first = (tabs.size() + 1) / 2;
  for (int padding = kMostPadding; !fits_with(padding) && padding > kLeastPadding;) --padding;
  return rows;
}

}  // namespace

void BoardCards::draw(const Rect& board, const Rect& for_selection, const Scene& scene,
                      PanelPointing& pointing, bool takes_keys) {
  if (std::exchange(place_, selection_.place()) != selection_.place() && place_ != kNowhere)
    tab_.clear();
  if (scene.selection != nullptr && selection_.is_active()) tab_.clear();
  follow_summary(scene);
  follow_new_pages(scene);
  follow_side_panels(scene);
  draw_tabs(board, scene, takes_keys);
  draw_page(board, scene, pointing);
  if (scene.preview() != nullptr) draw_selection(for_selection, scene);
}

/// It opens by itself once a turn, and closes when the player begins to give orders.
void BoardCards::follow_summary(const Scene& scene) {
  const SeatLink& link = scene.link;
  summary_ = {UINT32_MAX, "Since your last turn began", {}, kSummaryTab};
  if (scene.selection == nullptr) return;
  const bool has_orders = !link.planner().draft().commands().empty();
  if (!std::exchange(had_orders_, has_orders) && has_orders && tab_ == kSummaryTab) tab_.clear();
  if (const auto& log = link.log().entries();
      std::exchange(summarised_, log.size()) != log.size()) {
    auto news = summarise_turn(link.catalogue(), *link.board(), link.lexicon(), log, link.seat());
    if (news != news_ && !news.empty() && !has_orders) tab_ = kSummaryTab;
    news_ = std::move(news);
  }
  if (news_.empty()) return;
  for (const Panel& panel : link.view().panels) {
    if (is_side_panel(panel))
      std::ranges::copy_if(panel.rows, std::back_inserter(summary_.rows), &Panel::Row::warning);
  }
  summary_.rows.insert(summary_.rows.end(), news_.begin(), news_.end());
}

void BoardCards::follow_new_pages(const Scene& scene) {
  if (scene.selection == nullptr || selection_.is_active()) return;
  for (const Panel& panel : scene.view.panels) {
    if (panel.opens && opened_.insert(panel.id).second) tab_ = panel.tab;
  }
}

std::vector<const Panel*> BoardCards::panels_of(const Scene& scene) const {
  std::vector<const Panel*> panels;
  panels.reserve(scene.view.panels.size() + 1);
  for (const Panel& panel : scene.view.panels) panels.push_back(&panel);
  if (!summary_.rows.empty()) panels.push_back(&summary_);
  return panels;
}

/// A sheet hides the side panels, so a new card or tip is shown over the board until the player
/// acts. Where orders stand, those panels are accounts that change every turn, but for a guide.
void BoardCards::follow_side_panels(const Scene& scene) {
  const pb::Catalogue& catalogue = scene.legend.catalogue();
  if (!ui_.is_compact() || scene.selection == nullptr ||
      (catalogue.standing_orders() && !catalogue.has_guide_panel())) {
    shows_side_panels_ = false;
    return;
  }
  std::vector<Panel> panels;
  std::ranges::copy_if(scene.link.view().panels, std::back_inserter(panels),
                       [&](const Panel& panel) {
                         return catalogue.has_guide_panel() ? panel.id == catalogue.guide_panel()
                                                            : is_side_panel(panel);
                       });
  if (std::exchange(side_panels_, panels) != panels) shows_side_panels_ = true;
  if (selection_.is_active() || !scene.link.planner().draft().commands().empty())
    shows_side_panels_ = false;
}

bool BoardCards::is_on_page(const Panel& panel, const View& view) const {
  if (shows_side_panels_ && tab_.empty())
    return std::ranges::count(side_panels_, panel.id, &Panel::id) > 0;
  return tab_.empty() ? is_about(panel, view, selection_.place()) : panel.tab == tab_;
}

bool BoardCards::close_page() {
  // A new card or tip waits behind the summary.
  if (tab_ != kSummaryTab) shows_side_panels_ = false;
  tab_.clear();
  selection_.choose(kNowhere);
  return std::exchange(page_, std::nullopt).has_value();
}

std::optional<Rect> BoardCards::free_room(const Rect& board) const {
  if (!ui_.is_compact()) return board;
  return page_ ? std::nullopt : std::optional(below_tabs(board));
}

void BoardCards::draw_tabs(const Rect& board, const Scene& scene, bool takes_keys) {
  std::vector<std::string_view> tabs;
  for (const Panel* panel : panels_of(scene)) {
    if (!panel->tab.empty() && std::ranges::count(tabs, panel->tab) == 0)
      tabs.emplace_back(panel->tab);
  }
  tabs_bottom_ = board.low.y;
  if (tabs.empty()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui_.px(4, 4));
  const TabRows rows = ui_.is_compact()
                           ? fit_tabs(ui_, tabs, board.size().x / ui_.scale() - 2 * kCardMargin - 6)
                           : TabRows{std::vector<float>(tabs.size()), tabs.size()};
  const Pane pane("pages", {board.high.x - ui_.px(kCardMargin), board.low.y + ui_.px(kCardMargin)},
                  {1, 0}, 0);
  ImGui::PopStyleVar();
  for (int index = 0; const std::string_view tab : tabs) {
    const float width = rows.widths[static_cast<std::size_t>(index)];
    if (index > 0 && std::cmp_not_equal(index, rows.in_first)) ImGui::SameLine(0, ui_.px(2));
    const bool is_open = tab == tab_;
    const bool by_key =
        takes_keys && index < 9 &&
        (ui_.pressed(digit_key(index + 1)) || ui_.pressed(digit_key(index + 1), false, true));
    const std::string tip = fmt::format("Key {}", ++index);
    if (!button(ui_, tab,
                {.tone = is_open ? ButtonLook::kPrimary : ButtonLook::kQuiet,
                 .width = width,
                 .height = 26,
                 .tip = ui_.is_touch() || is_open ? std::string_view() : tip,
                 .type = ui_.is_compact() ? Type::kLabel : Type::kStrong}) &&
        !by_key)
      continue;
    selection_.release();
    close_page();
    if (!is_open) tab_ = tab;
  }
  tabs_bottom_ = ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
}

void BoardCards::draw_page(const Rect& board, const Scene& scene, PanelPointing& pointing) {
  std::vector<const Panel*> panels = panels_of(scene);
  std::erase_if(panels, [&](const Panel* panel) { return !is_on_page(*panel, scene.view); });
  page_.reset();
  if (panels.empty() || scene.animation != nullptr) return;
  const ImVec2 corner{board.high.x - ui_.px(kCardMargin), tabs_bottom_ + ui_.px(6)};
  float width = ui_.px(ui_.is_compact() ? 420 : kPageWidth);
  for (const Panel* panel : panels) {
    if (!panel->columns.empty()) width = std::max(width, table_width(ui_, *panel) + ui_.px(44));
  }
  width = std::min(width, board.size().x - 2 * ui_.px(kCardMargin));
  const Pane pane("page", corner, {1, 0},
                  ImVec2(width, board.high.y - corner.y - ui_.px(kCardMargin)));
  page_ = Rect{ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize()};
  const ImVec2 start = ImGui::GetCursorPos();
  ImGui::SetCursorPos({start.x + ImGui::GetContentRegionAvail().x - ui_.px(ui_.target(20)),
                       start.y - ui_.px(ui_.is_touch() ? 8 : 0)});
  const bool closes =
      button(ui_, "Close page",
             {.tone = ButtonLook::kQuiet, .height = 20, .icon = "close", .icon_only = true});
  ImGui::SetCursorPos(start);
  for (const Panel* panel : panels) rows_.draw(scene, *panel, pointing);
  // On a phone the page covers the place that one of its rows leads to.
  const bool is_a_list = tab_ == kSummaryTab || !panels.front()->columns.empty();
  if (closes || (ui_.is_compact() && is_a_list && pointing.clicked != kNowhere)) close_page();
}

void BoardCards::draw_selection(const Rect& board, const Scene& scene) {
  const std::vector<const Option*> untargeted_options = selection_.untargeted_options();
  const auto& selection = scene.preview()->request.selection;
  const PieceView* piece =
      selection.empty() ? nullptr : find_entry(scene.view.pieces, selection[0]);
  if (piece == nullptr || (untargeted_options.empty() && !scene.preview()->options.any_target))
    return;
  // Beside the minimap whether or not that is there, so that it never moves.
  const float left = board.low.x + ui_.px(ui_.is_compact() ? kCardMargin : 202);
  const float beside = ui_.is_compact() || !page_ ? kCardMargin : kPageWidth + 2 * kCardMargin;
  const bool is_counted = scene.legend.kind(piece->kind).is_counted();
  const float width =
      std::clamp(board.high.x - ui_.px(beside) - left, ui_.px(260), ui_.px(is_counted ? 400 : 800));
  const Pane pane("selection", {left, board.high.y - ui_.px(kCardMargin)}, {0, 1}, width);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui_.px(6, 4));
  is_counted ? draw_counted_selection(scene, *piece) : draw_piece_selection(scene, *piece);
  ImGui::PopStyleVar();
}

void BoardCards::draw_counted_selection(const Scene& scene, const PieceView& piece) {
  const std::string& region = entry_of(scene.link.board()->places(), piece.place).region();
  text(ui_, scene.name_of(piece.place), Type::kStrong);
  if (!region.empty()) {
    ImGui::SameLine();
    line(ui_, region + " region", Type::kBody, theme::kMuted);
  }
  rows_.draw_amounts(selection_.untargeted_options());
}

void BoardCards::draw_piece_selection(const Scene& scene, const PieceView& piece) {
  const auto& selection = scene.preview()->request.selection;
  scene.legend.piece_icon(ui_, piece.kind, piece.owner, 22);
  ImGui::SameLine();
  const std::string& name = scene.legend.kind(piece.kind).name();
  line(ui_,
       selection.size() == 1 ? name : fmt::format("{} and {} more", name, selection.size() - 1),
       Type::kStrong);
  if (const std::vector<PieceId>& group = scene.preview()->options.group; !group.empty()) {
    ImGui::SameLine();
    if (button(ui_, fmt::format("Select group ({})", group.size()),
               {.height = 22,
                .tip = "Select those near it too, to give them one goal (A)",
                .type = Type::kLabel}))
      selection_.lasso(group);
  }
  std::string facts;
  for (const Trait& trait : piece.traits) {
    if (!trait.text.empty()) facts += (facts.empty() ? "" : " · ") + trait.text;
  }
  if (!facts.empty() && selection.size() == 1) text(ui_, facts, Type::kSmall, theme::kMuted);
  rows_.draw_buttons(selection_.untargeted_options(), ui_.is_compact() ? 20 : 25);
}

}  // namespace redoubt
