// `redoubt-map import`.
#pragma once

#include "client/mapper/commands.hpp"

namespace redoubt {

/// An SVG drawing is copied to BOARD.svg, with a starter BOARD.toml unless there is one. Any other
/// map is converted into both.
bool import_map(const MapRequest& request, std::ostream& out, std::ostream& log);

}  // namespace redoubt
