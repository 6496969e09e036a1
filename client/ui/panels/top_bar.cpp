#include "client/ui/panels/top_bar.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/ui/painters/player_names.hpp"
#include "client/ui/panels/seat_controls.hpp"

namespace redoubt {
namespace {

constexpr float kRowHeight = 36;
constexpr float kCounterLine = 20;
constexpr float kCounterWidth = 132;

bool has_counter_line(const Ui& ui) { return ui.window().x < ui.px(640); }

std::string figure_of(const Counter& counter) {
  if (!counter.text.empty()) return counter.text;
  return counter.goal > 0 ? fmt::format("{}/{}", counter.value, counter.goal)
                          : std::to_string(counter.value);
}

bool has_bar(const Counter& counter) { return counter.goal > 0 && counter.text.empty(); }

/// In pixels. A counter without a bar has its label over its figure, and is as wide as they are.
float counter_width(Ui& ui, const Counter& counter) {
  const float label = text_size(*ui.fonts().font(Type::kSmall), counter.label).x;
  const float figure = text_size(*ui.fonts().font(Type::kLabel), figure_of(counter)).x;
  return has_bar(counter) ? std::min(label + figure + ui.px(12), ui.px(kCounterWidth))
                          : std::min(std::max(label, figure) + 1, ui.px(1.5F * kCounterWidth));
}

void draw_side(Ui& ui, const Scene& scene, Seat seat, float width_pixels) {
  const pb::Side& side = scene.legend.side(seat);
  const auto& info = entry_of(scene.link.match().seats(), seat);
  const auto& waiting = scene.view.status.waiting;
  const auto turn = std::ranges::find(waiting, seat, &Status::Waiting::seat);
  const bool is_awaited = turn != waiting.end() && !turn->ready;
  std::string who = who_plays(scene.link, seat);
  if (info.bot().empty() && !info.present() && seat != scene.link.seat()) who += " (away)";
  const bool is_ready = turn != waiting.end() && turn->ready;
  std::string figures;
  std::string tip = fmt::format("{}: {}", side.name(), who);
  if (waiting.size() > 1 && turn != waiting.end()) tip += is_ready ? "\nReady" : "\nStill deciding";
  for (const Counter& counter : scene.view.counters) {
    if (counter.side != seat) continue;
    if (figures.empty())
      figures = counter.text.empty() ? std::to_string(counter.value) : counter.text;
    tip += fmt::format("\n{}: {}", counter.label, figure_of(counter));
  }

  ImGui::Dummy({width_pixels, ui.px(kRowHeight)});
  const Rect where = item_rect();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (is_awaited) {
    list.AddRectFilled(where.low, where.high, theme::kRaised, ui.px(6));
    list.AddRect(where.low, where.high, theme::kAccent, ui.px(6), 0, ui.scale());
  }
  const bool has_words = width_pixels > ui.px(110);
  const Font& bold = *ui.fonts().font(Type::kLabel);
  const bool has_figure = !figures.empty() && text_size(bold, figures).x + ui.px(31) < width_pixels;
  const float inset = ui.px(has_words ? 18 : 14);
  const ImVec2 badge{has_words || has_figure ? where.low.x + inset : where.middle().x,
                     where.middle().y};
  draw_emblem(ui, list, side, badge, ui.px(11));
  if (is_ready) {
    list.AddCircleFilled(badge + ui.px(8, 9), ui.px(8), theme::kPanel);
    list.AddCircleFilled(badge + ui.px(8, 9), 6.5F * ui.scale(), theme::kGood);
    ui.draw_art(list, "icons/check", badge + ui.px(8, 9), ui.px(11), theme::kInk);
    ui.mark("side-ready", side.name(), where);
  }
  if (has_words) {
    const Font& large = *ui.fonts().font(Type::kHeading);
    draw_text(list, large, {where.high.x - ui.px(8), where.middle().y}, theme::kText, figures,
              {1, 0.5F});
    const Font& small = *ui.fonts().font(Type::kSmall);
    const float room = width_pixels - text_size(large, figures).x - ui.px(45);
    draw_text(list, bold, where.low + ui.px(35, 3), theme::kText,
              cut_to_fit(bold, side.name(), room));
    draw_text(list, small, where.low + ui.px(35, 17), theme::kMuted, cut_to_fit(small, who, room));
  } else if (has_figure) {
    draw_text(list, bold, badge + ui.px(15, -3), theme::kText, figures, {0, 0.5F});
  }
  ui.mark("side", who, where);
  tooltip(ui, tip);
}

void draw_counter(Ui& ui, const Counter& counter) {
  ImGui::Dummy({counter_width(ui, counter), ui.px(kRowHeight)});
  const Rect where = item_rect();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const std::string figure = figure_of(counter);
  const Font& bold = *ui.fonts().font(Type::kLabel);
  const Font& small = *ui.fonts().font(Type::kSmall);
  ui.mark("counter", counter.label + " " + figure, where);
  tooltip(ui, counter.label + ": " + figure);
  if (!has_bar(counter)) {
    list.PushClipRect(where.low, where.high, true);
    draw_text(list, small, where.low + ui.px(0, 2), theme::kMuted, counter.label);
    draw_text(list, bold, where.low + ui.px(0, 19), theme::kText, figure);
    return list.PopClipRect();
  }
  draw_text(list, bold, {where.high.x, where.low.y + ui.px(6)}, theme::kText, figure, {1, 0});
  list.PushClipRect(where.low, where.high - ImVec2(text_size(bold, figure).x + ui.px(3), 0), true);
  draw_text(list, small, where.low + ui.px(0, 5), theme::kMuted, counter.label);
  list.PopClipRect();
  const Rect bar{where.low + ui.px(0, 25), {where.high.x, where.low.y + ui.px(30)}};
  const float share =
      std::clamp(static_cast<float>(counter.value) / static_cast<float>(counter.goal), 0.0F, 1.0F);
  list.AddRectFilled(bar.low, bar.high, theme::kLine, ui.px(3));
  if (share > 0)
    list.AddRectFilled(bar.low, {bar.low.x + bar.size().x * share, bar.high.y}, theme::kAccent,
                       ui.px(3));
}

void draw_counter_line(Ui& ui, const Scene& scene) {
  std::string words;
  for (const Counter& counter : scene.view.counters) {
    if (counter.side == kNobody)
      words +=
          fmt::format("{}{} {}", words.empty() ? "" : "  ·  ", counter.label, figure_of(counter));
  }
  ImGui::SetCursorPos({ui.px(8), ImGui::GetWindowHeight() - ui.px(kCounterLine + 1)});
  line(ui, words, Type::kSmall);
}

}  // namespace

float top_bar_height(const Ui& ui) { return ui.px(46 + (has_counter_line(ui) ? kCounterLine : 0)); }

TopBarClick draw_top_bar(Ui& ui, const Rect& where, const Scene& scene) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(ui.is_compact() ? 2 : 8, 5));
  const Pane pane("top bar", where,
                  ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  TopBarClick click = TopBarClick::kNothing;
  const auto tool = [&](const char* label, const char* art, const char* tip, TopBarClick meaning) {
    const ButtonLook look{.tone = ButtonLook::kQuiet,
                          .height = kRowHeight,
                          .icon = art,
                          .icon_only = *art != '\0',
                          .tip = tip};
    // A button for a finger is higher than the row.
    const float lift = ui.px((ui.target(kRowHeight) - kRowHeight) / 2);
    const ImVec2 start = ImGui::GetCursorPos();
    ImGui::SetCursorPosY(start.y - lift);
    if (button(ui, label, look)) click = meaning;
    ImGui::SetCursorPos({start.x + item_rect().size().x + ui.px(2), start.y});
  };
  tool("Menu", "menu", "Menu (Esc)", TopBarClick::kMenu);
  if (const std::string watching = spectator_words(scene.link.match());
      !watching.empty() && !ui.is_compact())
    tool("Spectators", "eye", watching.c_str(), TopBarClick::kPlayers);

  // On a phone the other tools are in the menu.
  const float tools_width = ui.is_compact() ? 0 : 150 + ui.target(36);
  const bool has_counters = !has_counter_line(ui);
  float counters_width = 0;
  for (const Counter& counter : scene.view.counters) {
    if (counter.side == kNobody && has_counters)
      counters_width += counter_width(ui, counter) + ui.px(16);
  }
  const auto seats = static_cast<std::size_t>(scene.legend.catalogue().sides_size());
  const float room = ImGui::GetContentRegionAvail().x - counters_width - ui.px(tools_width + 8);
  const float share = room / static_cast<float>(seats);
  const float apart = ui.px(share < ui.px(80) ? 2 : 6);
  const float each = std::clamp(share - apart, ui.px(24), ui.px(176));
  for (const Seat seat : IdRange<Seat>(seats)) {
    draw_side(ui, scene, seat, each);
    ImGui::SameLine(0, apart);
  }
  if (!has_counters) {
    ImGui::NewLine();
    draw_counter_line(ui, scene);
    return click;
  }
  ImGui::SetCursorPosX(
      std::max(ImGui::GetCursorPosX(), where.size().x - ui.px(tools_width) - counters_width));
  for (const Counter& counter : scene.view.counters) {
    if (counter.side != kNobody) continue;
    draw_counter(ui, counter);
    ImGui::SameLine(0, ui.px(16));
  }
  if (ui.is_compact()) return click;
  tool("Replay", "", "What has happened since your last turn (R)", TopBarClick::kReplay);
  tool("Rules", "", "How this game is played (F1)", TopBarClick::kRules);
  tool("Controls", "help", "Mouse and keys (K)", TopBarClick::kKeys);
  return click;
}

}  // namespace redoubt
