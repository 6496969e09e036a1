// What stands in for the board while the screen passes from one player to another.
#pragma once

#include <span>

#include "client/link/match_link.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {

struct HandOverAnswer {
  std::optional<std::size_t> claimed;  ///< The seat whose player now has the screen.
  bool leaves = false;
};

/// Shows only what every player may know. With no seat called, any of them may ask to look.
HandOverAnswer draw_hand_over(Ui& ui, std::span<MatchLink* const> seats,
                              std::optional<std::size_t> called);

}  // namespace redoubt
