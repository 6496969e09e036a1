// Where a selection of units can go, and by which ways.
#pragma once

#include "server/games/invasion/sketch.hpp"

namespace redoubt::invasion {

/// For each place that any of them can reach, an option that sends those that can. Equally short
/// ways through other enemy territory follow it, with the same target.
void offer_moves(const Sketch& sketch, Selection selection, std::vector<Option>& options);

/// The label of an option that is for only `taken` of the `selected` pieces.
std::string partial_label(std::string_view label, std::size_t taken, std::size_t selected);

}  // namespace redoubt::invasion
