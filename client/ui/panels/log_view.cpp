#include "client/ui/panels/log_view.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/play/turn_summary.hpp"

namespace redoubt {
namespace {

constexpr float kIndent = 18;

float indent_of(bool is_in_fight) { return is_in_fight ? 2 * kIndent : kIndent; }

const Font& row_font(Ui& ui, bool is_heading) {
  return *ui.fonts().font(is_heading ? Type::kLabel : Type::kSmall);
}

}  // namespace

void LogView::measure(Ui& ui, const Scene& scene, std::span<const EventLog::Entry> entries,
                      float width) {
  if (std::exchange(width_, width) != width || entries.size() < rows_.size()) rows_.clear();
  if (rows_.empty()) fight_at_.clear();
  while (rows_.size() < entries.size()) {
    const Event& event = entries[rows_.size()].event;
    const pb::EventKind& kind = entry_of(scene.legend.catalogue().events(), event.kind);
    const auto effect = kind.effect();
    const bool is_shot = effect == pb::EventKind::SHOT || effect == pb::EventKind::HIT;
    if (kind.opens_fight()) fight_at_ = event.places;
    if (effect == pb::EventKind::HEADING) fight_at_.clear();
    Row row{scene.describe(event), effect == pb::EventKind::HEADING,
            is_shot && !fight_at_.empty() && event.places == fight_at_};
    if (is_shot && !row.is_in_fight) {
      for (const Roll& roll : event.rolls)
        row.words += fmt::format(" ({}\u00a0on\u00a0d{})", roll.value, roll.sides);
    }
    if (kind.opens_fight())
      row.words += fmt::format(" {}\u00a0for\u00a0the\u00a0dice.", ui.click_word());
    if (!event.report.stacks.empty())
      row.words += fmt::format(" {}\u00a0to\u00a0watch.", ui.click_word());
    // A fight's misses are only in its report.
    const float height =
        row.is_in_fight && effect == pb::EventKind::SHOT
            ? 0
            : ui.px(row.is_heading ? 14 : 4) + text_size(row_font(ui, row.is_heading), row.words,
                                                         width - ui.px(indent_of(row.is_in_fight)))
                                                   .y;
    const float least =
        event.report.stacks.empty() && !kind.opens_fight() ? 0 : ui.px(ui.target(0));
    row.bottom = (rows_.empty() ? 0 : rows_.back().bottom) + std::max(height, least);
    rows_.push_back(std::move(row));
  }
}

void LogView::draw(Ui& ui, const Scene& scene, std::span<const EventLog::Entry> entries,
                   PanelPointing& pointing) {
  const float width = ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize - ui.px(2);
  measure(ui, scene, entries, width);
  const auto rows = std::span(rows_).first(entries.size());
  const float height = rows.empty() ? 0 : rows.back().bottom;
  const float scroll = ImGui::GetScrollY();
  const bool was_at_end = scroll >= ImGui::GetScrollMaxY() - ui.px(4);
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  ImDrawList& list = *ImGui::GetWindowDrawList();

  for (auto row = std::ranges::lower_bound(rows, scroll, {}, &Row::bottom); row != rows.end();
       ++row) {
    const float top = row == rows.begin() ? 0 : std::prev(row)->bottom;
    if (top > scroll + ImGui::GetWindowHeight()) break;
    if (row->bottom == top) continue;
    const auto from_here = entries.subspan(static_cast<std::size_t>(row - rows.begin()));
    const Event& event = from_here.front().event;
    const bool opens_fight = entry_of(scene.legend.catalogue().events(), event.kind).opens_fight();
    ImGui::SetCursorScreenPos(origin + ImVec2(0, top));
    ImGui::Dummy({width, row->bottom - top});
    pointing.note(event.places);
    if (!event.report.stacks.empty() && ImGui::IsItemClicked()) pointing.battle = &event;
    if (opens_fight && ImGui::IsItemClicked())
      pointing.fight = fight_at_start(scene.legend.catalogue(), from_here);
    ui.mark("log", row->words, item_rect());
    if (ImGui::IsItemHovered() && !event.places.empty())
      list.AddRectFilled(item_rect().low, item_rect().high, theme::kRaised, ui.px(4));

    const Font& font = row_font(ui, row->is_heading);
    const ImVec2 at =
        item_rect().low + ui.px(indent_of(row->is_in_fight), row->is_heading ? 10 : 2);
    if (const auto side = scene.link.lexicon().argument(event, "side")) {
      draw_emblem(ui, list, scene.legend.side(static_cast<Seat>(*side)),
                  at + ImVec2(-ui.px(11), font.size() / 2), ui.px(6));
    }
    const auto effect = entry_of(scene.legend.catalogue().events(), event.kind).effect();
    const bool matters = opens_fight || effect == pb::EventKind::HIT ||
                         effect == pb::EventKind::CAPTURE || effect == pb::EventKind::BATTLE;
    font.draw(list, at, row->is_heading ? theme::kAccent : (matters ? theme::kText : theme::kMuted),
              row->words, width - ui.px(indent_of(row->is_in_fight)));
  }
  ImGui::SetCursorScreenPos(origin + ImVec2(0, height));
  ImGui::Dummy({0, 0});
  // It follows the newest entry unless the player has scrolled back.
  if (was_at_end) ImGui::SetScrollHereY(1);
  if (std::exchange(shown_, rows.size()) != rows.size()) ui.redraw();
}

void draw_news(Ui& ui, const Scene& scene, PanelPointing& pointing) {
  using Shown = pb::EventKind;
  constexpr int kMostLines = 30;
  constexpr int kMostAlike = 3;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(6, 3));
  int lines = 0;
  int alike = 0;
  const Event* last = nullptr;
  for (const EventLog::Entry& entry : scene.link.log().news()) {
    const Event& event = entry.event;
    const Shown& kind = entry_of(scene.legend.catalogue().events(), event.kind);
    const auto effect = kind.effect();
    if (effect != Shown::NONE && effect != Shown::CAPTURE && effect != Shown::BATTLE &&
        !kind.has_damage())
      continue;
    alike = last != nullptr && last->kind == event.kind && effect == Shown::NONE ? alike + 1 : 0;
    last = &event;
    if (alike == kMostAlike) text(ui, "The log has more like these.", Type::kSmall, theme::kMuted);
    if (alike >= kMostAlike) continue;
    if (lines++ == 0) {
      gap(ui, 2);
      text(ui, "News", Type::kLabel, theme::kMuted);
    }
    if (lines > kMostLines) {
      text(ui, "There is more in the log.", Type::kSmall, theme::kMuted);
      break;
    }
    text(ui, scene.describe(event), Type::kSmall);
    pointing.note(event.places);
    if (!event.report.stacks.empty() && ImGui::IsItemClicked()) pointing.battle = &event;
  }
  ImGui::PopStyleVar();
}

}  // namespace redoubt
