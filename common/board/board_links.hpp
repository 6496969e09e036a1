// The links of a board: its borders, as changed by its zones and its maker.
#pragma once

#include <span>

#include "common/board/board_sheet.hpp"
#include "common/board/name_list.hpp"
#include "common/board/traced_places.hpp"
#include "proto/board.pb.h"

namespace redoubt {

/// Sets each place's links, and finds errors for bad edits and places that cannot be reached.
/// The board's zones must be set, since those of different sides do not join by themselves.
void link_places(pb::Board& board, const TracedPlaces& traced, const NameList& names,
                 std::span<const LinkEdit> edits, Findings& findings);

}  // namespace redoubt
