// The strip above the board: who plays, whose turn it is, and how near the end is.
#pragma once

#include "client/ui/match/scene.hpp"

namespace redoubt {

enum class TopBarClick { kNothing, kMenu, kReplay, kRules, kKeys };

TopBarClick draw_top_bar(Ui& ui, const Rect& where, const Scene& scene);

/// "Zoë", "You" or "Medium bot".
std::string who_plays(const SeatLink& link, Seat seat);

}  // namespace redoubt
