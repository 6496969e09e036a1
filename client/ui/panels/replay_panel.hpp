// The top of the side panel during a replay: its controls.
#pragma once

#include "client/play/replay.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {

/// Returns whether the player has done with the replay.
bool draw_replay_panel(Ui& ui, Replay& playback, bool takes_keys);

}  // namespace redoubt
