// The top of the side panel during a replay: its controls.
#pragma once

#include "client/play/replay.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {

/// With the latest heading of the log, which names the round and whose turn it is.
void draw_replay_title(Ui& ui, const SeatLink& link, const Replay& replay);

/// Returns whether the player has done with the replay.
bool draw_replay_panel(Ui& ui, Replay& playback, bool takes_keys);

}  // namespace redoubt
