// The top of the side panel during a replay: its transport.
#pragma once

#include "client/play/replay_reel.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {

/// Returns whether the player has done with the replay.
bool draw_replay_panel(Ui& ui, ReplayReel& reel, bool takes_keys);

}  // namespace redoubt
