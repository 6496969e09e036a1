// The strip above the board: who plays, whose turn it is, and how near the end is.
#pragma once

#include "client/ui/painters/scene.hpp"

namespace redoubt {

enum class TopBarClick { kNothing, kMenu, kPlayers, kReplay, kRules, kKeys };

/// In pixels. On an upright phone the counters have a line of their own.
float top_bar_height(const Ui& ui);

TopBarClick draw_top_bar(Ui& ui, const Rect& where, const Scene& scene);

}  // namespace redoubt
