// Draws one viewer's View of a match: who holds each place, the pieces, and the fog.
#pragma once

#include <string>

#include "common/view/view.hpp"
#include "server/match/ruleset.hpp"

namespace redoubt {

/// An SVG document that needs no other file. The caption goes below the board, above the key.
std::string match_picture(const Ruleset& ruleset, const View& view, const std::string& caption);

}  // namespace redoubt
