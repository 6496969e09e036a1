#include "client/ui/panels/side_panel.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "client/ui/panels/replay_panel.hpp"

namespace redoubt {
namespace {

constexpr float kLeastLists = 164;  ///< With their tabs.

}  // namespace

SidePanel::Response SidePanel::draw(const Rect& where, const Scene& scene, const Playback& playback,
                                    Replay* replay, bool takes_keys) {
  const Pane pane("side panel", where);
  const bool is_planning = scene.selection != nullptr;
  follow_turn(is_planning, takes_keys);
  draw_summary(scene, replay);
  Response response{draw_commands(scene, playback, replay, takes_keys)};
  if (is_planning) decision_.draw_actions(scene);
  seat_controls_.draw_clock();
  if (replay == nullptr && !playback.is_playing()) seat_controls_.draw_prompts();
  ImGui::Separator();
  // A long hand of cards scrolls, so that the lists below always have room.
  const float room = std::max(ui_.px(60), ImGui::GetContentRegionAvail().y - ui_.px(kLeastLists));
  ImGui::BeginChild("holdings", {0, std::clamp(holdings_height_, 1.0F, room)}, false,
                    holdings_height_ > room ? 0 : ImGuiWindowFlags_NoScrollbar);
  draw_holdings(scene, response.pointing);
  if (std::exchange(holdings_height_, ImGui::GetCursorPosY()) != ImGui::GetCursorPosY())
    ui_.redraw();
  ImGui::EndChild();
  draw_tabs(is_planning);
  draw_list(scene, playback, replay, response.pointing);
  return response;
}

/// It grows upwards from its buttons, which therefore never move.
SidePanel::Response SidePanel::draw_sheet(const Rect& room, const Scene& scene,
                                          const Playback& playback, Replay* replay,
                                          bool takes_keys) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui_.px(8, 8));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui_.px(6, 4));
  const Pane pane("sheet", room.high, {1, 1}, room.size());
  sheet_top_ = ImGui::GetWindowPos().y;
  const bool is_planning = scene.selection != nullptr;
  follow_turn(is_planning, takes_keys);
  Response response;
  const bool was_open = is_sheet_open_;
  if (was_open) {
    ImGui::BeginChild("lists", {0, std::max(ui_.px(60), room.size().y - sheet_head_ - ui_.px(22))});
    draw_tabs(is_planning);
    draw_list(scene, playback, replay, response.pointing);
    ImGui::EndChild();
    if (response.pointing.clicked != kNowhere) is_sheet_open_ = false;
  }
  const float head = ImGui::GetCursorPosY();
  // Whoever is typing has the keyboard over half of the screen.
  if (!was_open || !ui_.is_typing()) {
    if (!was_open) draw_sheet_summary(scene, replay);
    seat_controls_.draw_clock();
    if (replay == nullptr && !playback.is_playing()) seat_controls_.draw_prompts();
    if (is_planning && !was_open) {
      draw_trays(ui_, scene, &selection_, true);
      decision_.draw_actions(scene);
    }
    response.click = draw_commands(scene, playback, replay, takes_keys);
  }
  sheet_head_ = ImGui::GetCursorPosY() - head;
  ImGui::PopStyleVar(2);
  return response;
}

void SidePanel::draw_summary(const Scene& scene, const Replay* replay) {
  if (replay != nullptr) return draw_replay_title(ui_, scene.link, *replay);
  scene.selection != nullptr ? decision_.draw_summary(scene) : draw_waiting(ui_, scene);
}

void SidePanel::draw_sheet_summary(const Scene& scene, const Replay* replay) {
  const bool can_let_go = scene.selection != nullptr && selection_.is_active();
  const ImVec2 start = ImGui::GetCursorPos();
  const float buttons = ui_.px(can_let_go ? 94 : 44);
  ImGui::SetCursorPosX(start.x + ImGui::GetContentRegionAvail().x - buttons);
  if (can_let_go) {
    if (button(ui_, "Let go", {.height = 44, .icon = "close", .icon_only = true}))
      selection_.release();
    ImGui::SameLine();
  }
  const bool has_unread = ChatView::unread(link_) > 0;
  if (button(ui_, "Orders, log and chat",
             {.tone = has_unread ? ButtonLook::kPrimary : ButtonLook::kPlain,
              .height = 44,
              .icon = "up",
              .icon_only = true}))
    open_tab(has_unread ? kChat : tab_);
  const float below = ImGui::GetCursorPosY();
  ImGui::SetCursorPos(start);
  const RightMargin margin(buttons + ui_.px(6));
  draw_summary(scene, replay);
  ImGui::SetCursorPosY(std::max(below, ImGui::GetCursorPosY()));
}

SidePanel::Click SidePanel::draw_commands(const Scene& scene, const Playback& playback,
                                          Replay* replay, bool takes_keys) {
  if (replay != nullptr)
    return draw_replay_panel(ui_, *replay, takes_keys) ? Click::kEndReplay : Click::kNothing;
  if (scene.selection != nullptr)
    return decision_.draw_commands(scene, takes_keys) ? Click::kKeepPlan : Click::kNothing;
  if (playback.is_playing()) {
    const bool skips =
        button(ui_, "Skip", {.width = kFill, .icon = "last", .tip = "Jump to the present (Space)"});
    return skips || (takes_keys && ui_.pressed(Key::kSpace)) ? Click::kSkip : Click::kNothing;
  }
  if (planner_.may_plan_ahead() && !is_played_by_bot(link_)) {
    const std::size_t planned = planner_.ahead().commands.size();
    const ButtonLook look{.width = kFill, .tip = "Prepare your next turn while you wait (N)"};
    if (button(ui_, planned == 0 ? "Plan ahead" : fmt::format("Plan ahead ({})", planned), look) ||
        (takes_keys && ui_.pressed(Key::kN))) {
      planner_.plan_ahead(true);
      ui_.redraw();
    }
  }
  const std::uint32_t late = link_.match().arrangement().late_rounds();
  if (late > 0 && !is_player(link_.seat()) && !scene.view.status.result) {
    const bool is_due = scene.view.status.round > late;
    return button(ui_,
                  is_due ? fmt::format("Round {} without fog", scene.view.status.round - late)
                         : fmt::format("The fog lifts in round {}", std::uint64_t{late} + 1),
                  {.width = kFill, .icon = "eye", .enabled = is_due})
               ? Click::kLateView
               : Click::kNothing;
  }
  return scene.view.status.result && button(ui_, "Result", {.width = kFill}) ? Click::kResult
                                                                             : Click::kNothing;
}

void SidePanel::draw_holdings(const Scene& scene, PanelPointing& pointing) {
  draw_trays(ui_, scene, scene.selection != nullptr ? &selection_ : nullptr, false);
  for (const Panel& panel : scene.view.panels) {
    if (is_side_panel(panel)) rows_.draw(scene, panel, pointing);
  }
}

void SidePanel::open_tab(Tab tab) {
  tab_ = tab;
  is_sheet_open_ = true;
  if (tab == kChat && !ui_.is_touch()) chat_.focus();
}

void SidePanel::follow_turn(bool is_planning, bool takes_keys) {
  const Tab first = is_planning ? kOrders : kLog;
  // The list follows the turn, but not away from someone who is chatting.
  if (std::exchange(was_planning_, is_planning) != is_planning && tab_ != kChat) {
    tab_ = first;
    is_sheet_open_ = false;
  }
  if (takes_keys && ui_.pressed(Key::kTab))
    open_tab(tab_ == kChat ? first : static_cast<Tab>(tab_ + 1));
  if (takes_keys && ui_.pressed(Key::kEnter)) open_tab(kChat);
}

void SidePanel::draw_tabs(bool is_planning) {
  // On a sheet the first tab has the trays and the game's panels too.
  const Tab first = is_planning || ui_.is_compact() ? kOrders : kLog;
  const std::size_t unread = tab_ == kChat ? 0 : ChatView::unread(link_);
  const std::array<std::string, kTabs> labels{
      is_planning ? fmt::format("Orders ({})", planner_.draft().commands().size()) : "Holdings",
      "Log", unread == 0 ? "Chat" : fmt::format("Chat ({})", unread)};
  for (int tab = first; tab < kTabs; ++tab) {
    ButtonLook look{.tone = tab == tab_ ? ButtonLook::kPlain : ButtonLook::kQuiet, .height = 26};
    if (tab == kChat && unread > 0) look.tone = ButtonLook::kPrimary;
    if (tab != first) ImGui::SameLine(0, ui_.px(2));
    if (button(ui_, labels[static_cast<std::size_t>(tab)], look)) open_tab(static_cast<Tab>(tab));
  }
  if (!ui_.is_compact()) return;
  ImGui::SameLine(ImGui::GetContentRegionMax().x - ui_.px(ui_.target(26)));
  if (button(ui_, "Back to the board", {.height = 26, .icon = "down", .icon_only = true}))
    is_sheet_open_ = false;
}

void SidePanel::draw_list(const Scene& scene, const Playback& playback, const Replay* replay,
                          PanelPointing& pointing) {
  if (replay == nullptr || !replay->is_loaded()) replay_log_ = {};
  const bool is_planning = scene.selection != nullptr;
  const Tab shown =
      is_planning && current_refusal(planner_) != nullptr && tab_ != kChat ? kOrders : tab_;
  ImGui::BeginChild(
      static_cast<ImGuiID>(shown + 1),
      {0, std::max(ui_.px(ui_.is_compact() ? 50 : 120), ImGui::GetContentRegionAvail().y)});
  if (shown == kChat) {
    chat_.draw(ui_, link_);
  } else if (shown == kLog) {
    const std::span entries = replay != nullptr ? replay->events() : scene.link.log().entries();
    (replay != nullptr ? replay_log_ : log_)
        .draw(ui_, scene, entries.first(std::min(entries.size(), playback.events_shown())),
              pointing);
  } else {
    if (ui_.is_compact()) draw_holdings(scene, pointing);
    if (is_planning) draw_orders(ui_, scene, planner_, pointing);
    if (scene.legend.catalogue().standing_orders()) draw_news(ui_, scene, pointing);
  }
  ImGui::EndChild();
}

}  // namespace redoubt
