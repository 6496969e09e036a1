// The first BOARD.toml of an imported drawing, with every section ready to fill in.
#pragma once

#include <span>
#include <string>

#include "common/board/board_needs.hpp"
#include "common/board/traced_places.hpp"

namespace redoubt {

/// `needs` is empty if no game is chosen. There is at least one place.
std::string starter_sheet(const std::string& name, const BoardNeeds& needs, const Tracing& tracing,
                          std::span<const std::string> places);

}  // namespace redoubt
