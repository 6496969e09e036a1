// The guided first game: one step at a time, worked out from the position.
#pragma once

#include "server/games/starfall/knowledge.hpp"

namespace redoubt::starfall {

struct GuideStep {
  std::string title;
  std::string text;
  std::optional<PieceId> piece;  ///< To select,
  std::string press;             ///< and how the label of the option to take then begins.
};

/// Nothing unless the match is guided and the viewer has the first seat.
std::optional<GuideStep> guide_step(const Data& data, const Knowledge& known);

}  // namespace redoubt::starfall
