// The guided first game: one step at a time, worked out from the position.
#pragma once

#include "server/games/starfall/knowledge.hpp"
#include "server/rules/guide_step.hpp"

namespace redoubt::starfall {

/// Nothing unless the match is guided and the viewer has the first seat.
std::optional<GuideStep> guide_step(const Data& data, const Knowledge& known);

}  // namespace redoubt::starfall
