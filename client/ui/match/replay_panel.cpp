#include "client/ui/match/replay_panel.hpp"

#include "client/ui/kit/widgets.hpp"

namespace redoubt {
namespace {

void draw_transport(Ui& ui, ReplayReel& reel, bool takes_keys) {
  const float width = (ImGui::GetContentRegionAvail().x / ui.scale() - 4 * 6) / 5;
  const auto key = [&](const char* label, const char* art, bool enabled) {
    const bool clicked =
        button(ui, label, {.width = width, .icon = art, .icon_only = true, .enabled = enabled});
    ImGui::SameLine(0, ui.px(6));
    return clicked;
  };
  const std::size_t step = reel.step();
  if (key("To the start", "first", step > 0)) reel.wind_to(0);
  if (key("A step back", "back", step > 0)) reel.wind_to(step - 1);
  const bool was_running = reel.is_running();
  if (key(was_running ? "Pause" : "Play", was_running ? "pause" : "play", true) ||
      (takes_keys && ui.pressed(Key::Space))) {
    if (was_running) {
      reel.pause();
    } else {
      reel.run();
    }
  }
  if (key("A step on", "forward", step < reel.last_step())) reel.wind_to(step + 1);
  if (key("To the end", "last", step < reel.last_step())) reel.wind_to(reel.last_step());
  ImGui::NewLine();
  int wound = static_cast<int>(reel.step());
  if (slider(ui, "Step", wound, 0, static_cast<int>(reel.last_step())))
    reel.wind_to(static_cast<std::size_t>(wound));
}

}  // namespace

bool draw_replay_panel(Ui& ui, ReplayReel& reel, bool takes_keys) {
  line(ui, "Replay", Type::kHeading);
  if (reel.is_loaded()) {
    draw_transport(ui, reel, takes_keys);
  } else {
    text(ui, reel.failure().empty() ? "Fetching…" : reel.failure(), Type::kSmall,
         reel.failure().empty() ? theme::kMuted : theme::kDanger);
  }
  return button(ui, "Back to the match",
                {.tone = ButtonLook::kPrimary, .width = kFill, .height = 36});
}

}  // namespace redoubt
