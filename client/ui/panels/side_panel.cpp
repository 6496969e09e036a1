#include "client/ui/panels/side_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/ui/panels/replay_panel.hpp"

namespace redoubt {

SidePanel::Response SidePanel::draw(const Rect& where, const Scene& scene, const Playback& playback,
                                    Replay* replay, bool takes_keys) {
  const Pane pane("side panel", where);
  Response response{draw_head(scene, playback, replay, takes_keys)};
  if (replay == nullptr && !playback.is_playing()) seat_controls_.draw_prompts();
  ImGui::Separator();
  draw_trays(ui_, scene, scene.selection != nullptr ? &selection_ : nullptr);
  for (const Panel& panel : scene.view.panels) {
    if (panel.tab.empty() && panel.place == kNowhere) rows_.draw(scene, panel, response.pointing);
  }
  draw_tabs(scene.selection != nullptr, takes_keys);
  if (replay == nullptr || !replay->is_loaded()) replay_log_ = {};

  const Tab shown =
      scene.selection != nullptr && current_refusal(planner_) != nullptr ? kOrders : tab_;
  ImGui::BeginChild(static_cast<ImGuiID>(shown + 1),
                    {0, std::max(ui_.px(120), ImGui::GetContentRegionAvail().y)});
  if (shown == kChat) {
    chat_.draw(ui_, link_);
  } else if (shown == kLog) {
    const std::span entries = replay != nullptr ? replay->events() : scene.link.log().entries();
    (replay != nullptr ? replay_log_ : log_)
        .draw(ui_, scene, entries.first(std::min(entries.size(), playback.events_shown())),
              response.pointing);
  } else {
    draw_orders(ui_, scene, planner_, response.pointing);
    // An economy has news that nothing on the board plays out.
    if (scene.has_pages()) draw_news(ui_, scene, response.pointing);
  }
  ImGui::EndChild();
  return response;
}

SidePanel::Click SidePanel::draw_head(const Scene& scene, const Playback& playback, Replay* replay,
                                      bool takes_keys) {
  if (replay != nullptr)
    return draw_replay_panel(ui_, *replay, takes_keys) ? Click::kEndReplay : Click::kNothing;
  if (scene.selection != nullptr) {
    decision_.draw(scene, takes_keys);
    return Click::kNothing;
  }
  draw_waiting(ui_, scene);
  if (playback.is_playing()) {
    const bool skips =
        button(ui_, "Skip", {.width = kFill, .icon = "last", .tip = "Jump to the present (Space)"});
    return skips || (takes_keys && ui_.pressed(Key::kSpace)) ? Click::kSkip : Click::kNothing;
  }
  return scene.view.status.result && button(ui_, "Result", {.width = kFill}) ? Click::kResult
                                                                             : Click::kNothing;
}

void SidePanel::draw_tabs(bool is_planning, bool takes_keys) {
  const Tab first = is_planning ? kOrders : kLog;
  // The list follows the turn, but not away from someone who is chatting.
  if (std::exchange(was_planning_, is_planning) != is_planning && tab_ != kChat) tab_ = first;
  if (takes_keys && ui_.pressed(Key::kTab))
    tab_ = tab_ == kChat ? first : static_cast<Tab>(tab_ + 1);

  const std::size_t unread = tab_ == kChat ? 0 : chat_.unread(link_);
  const std::array<std::string, kTabs> labels{
      fmt::format("Orders ({})", planner_.draft().commands().size()), "Log",
      unread == 0 ? "Chat" : fmt::format("Chat ({})", unread)};
  for (int tab = first; tab < kTabs; ++tab) {
    ButtonLook look{.tone = tab == tab_ ? ButtonLook::kPlain : ButtonLook::kQuiet, .height = 26};
    if (tab == kChat && unread > 0) look.tone = ButtonLook::kPrimary;
    if (tab != first) ImGui::SameLine(0, ui_.px(2));
    if (button(ui_, labels[static_cast<std::size_t>(tab)], look)) tab_ = static_cast<Tab>(tab);
  }
}

}  // namespace redoubt
