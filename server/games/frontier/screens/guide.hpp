// The guided first game, which says what to do next from how the match stands.
#pragma once

#include "server/games/frontier/knowledge.hpp"

namespace redoubt::frontier {

struct GuideStep {
  std::string title;
  std::string text;
  std::optional<PieceId> piece;  ///< The one to select,
  std::string press;             ///< and then the start of an option's label,
  PlaceId target = kNowhere;     ///< or its target.
};

/// Nothing unless the match is guided, and the viewer is in its first seat.
std::optional<GuideStep> guide_step(const Data& data, const Knowledge& known);

}  // namespace redoubt::frontier
