#include "client/ui/match/side_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/ui/match/replay_panel.hpp"

namespace redoubt {

SidePanel::Response SidePanel::draw(const Rect& where, const Scene& scene, const Playout& playout,
                                    ReplayReel* replay, bool takes_keys) {
  const Pane pane("side panel", where);
  Response response{draw_head(scene, playout, replay, takes_keys)};
  ImGui::Separator();
  draw_trays(ui_, scene, scene.hand != nullptr ? &hand_ : nullptr);
  draw_game_panels(ui_, scene, response.pointing);
  if (scene.hand != nullptr) draw_tabs(takes_keys);
  if (replay == nullptr || !replay->is_loaded()) replay_log_ = {};

  const bool is_log = scene.hand == nullptr || (log_chosen_for_ == planner_.decision() &&
                                                current_refusal(planner_) == nullptr);
  ImGui::BeginChild(is_log ? "log" : "orders",
                    {0, std::max(ui_.px(90), ImGui::GetContentRegionAvail().y)});
  if (is_log) {
    const std::span entries = replay != nullptr ? replay->events() : scene.link.log().entries();
    (replay != nullptr ? replay_log_ : log_)
        .draw(ui_, scene, entries.first(std::min(entries.size(), playout.events_told())),
              response.pointing);
  } else {
    draw_orders(ui_, scene, planner_, response.pointing);
  }
  ImGui::EndChild();
  return response;
}

SidePanel::Click SidePanel::draw_head(const Scene& scene, const Playout& playout,
                                      ReplayReel* replay, bool takes_keys) {
  if (replay != nullptr)
    return draw_replay_panel(ui_, *replay, takes_keys) ? Click::kEndReplay : Click::kNothing;
  if (scene.hand != nullptr) {
    decision_.draw(scene, takes_keys);
    return Click::kNothing;
  }
  draw_waiting(ui_, scene);
  if (playout.is_playing()) {
    const bool skips =
        button(ui_, "Skip", {.width = kFill, .icon = "last", .tip = "Jump to the present (Space)"});
    return skips || (takes_keys && ui_.pressed(Key::Space)) ? Click::kSkip : Click::kNothing;
  }
  return scene.view.status.result && button(ui_, "Result", {.width = kFill}) ? Click::kResult
                                                                             : Click::kNothing;
}

void SidePanel::draw_tabs(bool takes_keys) {
  bool shows_log = log_chosen_for_ == planner_.decision();
  if (takes_keys && ui_.pressed(Key::Tab)) shows_log = !shows_log;
  const float half = (ImGui::GetContentRegionAvail().x / ui_.scale() - 4) / 2;
  const auto tab = [&](const std::string& label, bool is_log) {
    const auto tone = shows_log == is_log ? ButtonLook::kPlain : ButtonLook::kQuiet;
    if (button(ui_, label, {.tone = tone, .width = half, .height = 26})) shows_log = is_log;
  };
  tab(fmt::format("Orders ({})", planner_.draft().commands().size()), false);
  ImGui::SameLine(0, ui_.px(4));
  tab("Log", true);
  log_chosen_for_ = shows_log ? planner_.decision() : 0;
}

}  // namespace redoubt
