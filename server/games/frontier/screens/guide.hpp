// The guided first game, which says what to do next from how the match stands.
#pragma once

#include "server/games/frontier/knowledge.hpp"
#include "server/rules/guide_step.hpp"

namespace redoubt::frontier {

/// Nothing unless the match is guided, and the viewer is in its first seat.
std::optional<GuideStep> guide_step(const Data& data, const Knowledge& known);

}  // namespace redoubt::frontier
