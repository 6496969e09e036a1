// Notices that float over the board and take no clicks.
#pragma once

#include "client/link/match_link.hpp"
#include "client/ui/painters/scene.hpp"

namespace redoubt {

/// Returns whether there was trouble to show.
bool draw_connection_banner(Ui& ui, const Rect& board, const MatchLink& link);

void draw_banner(Ui& ui, const Rect& board, std::string_view words, Type type, Colour ground,
                 float opacity);

}  // namespace redoubt
