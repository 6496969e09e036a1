#include "client/ui/panels/replay_panel.hpp"

#include <algorithm>

#include "client/ui/kit/widgets.hpp"

namespace redoubt {
namespace {

void draw_playback_controls(Ui& ui, Replay& playback, bool takes_keys) {
  const float width = (room_left(ui) - 4 * 6) / 5;
  const auto key = [&](const char* label, const char* art, bool enabled) {
    const bool clicked =
        button(ui, label, {.width = width, .icon = art, .icon_only = true, .enabled = enabled});
    ImGui::SameLine(0, ui.px(6));
    return clicked;
  };
  const std::size_t step = playback.step();
  if (key("To the start", "first", step > 0)) playback.seek(0);
  if (key("A step back", "back", step > 0)) playback.seek(step - 1);
  const bool was_running = playback.is_running();
  if (key(was_running ? "Pause" : "Play", was_running ? "pause" : "play", true) ||
      (takes_keys && ui.pressed(Key::kSpace))) {
    if (was_running) {
      playback.pause();
    } else {
      playback.run();
    }
  }
  if (key("A step on", "forward", step < playback.last_step())) playback.seek(step + 1);
  if (key("To the end", "last", step < playback.last_step())) playback.seek(playback.last_step());
  ImGui::NewLine();
  int chosen_step = static_cast<int>(playback.step());
  if (slider(ui, "Step", chosen_step, 0, static_cast<int>(playback.last_step())))
    playback.seek(static_cast<std::size_t>(chosen_step));
}

}  // namespace

void draw_replay_title(Ui& ui, const SeatLink& link, const Replay& replay) {
  line(ui, "Replay", Type::kHeading);
  const auto shown = std::span(replay.events())
                         .first(std::min(replay.events().size(), replay.playback().events_shown()));
  const auto heading = std::find_if(shown.rbegin(), shown.rend(), [&](const EventLog::Entry& each) {
    return entry_of(link.catalogue().events(), each.event.kind).effect() == pb::EventKind::HEADING;
  });
  line(ui, heading == shown.rend() ? "The start" : link.lexicon().describe(heading->event),
       Type::kLabel, theme::kAccent);
}

bool draw_replay_panel(Ui& ui, Replay& playback, bool takes_keys) {
  if (playback.is_loaded()) {
    draw_playback_controls(ui, playback, takes_keys);
  } else {
    text(ui, playback.failure().empty() ? "Fetching…" : playback.failure(), Type::kSmall,
         playback.failure().empty() ? theme::kMuted : theme::kDanger);
  }
  return button(ui, "Back to the match",
                {.tone = ButtonLook::kPrimary, .width = kFill, .height = 36});
}

}  // namespace redoubt
