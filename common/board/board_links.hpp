// The links of a board: its borders, as changed by its zones and its maker.
#pragma once

#include "common/board/board_sheet.hpp"
#include "common/board/name_list.hpp"
#include "common/board/traced_places.hpp"
#include "proto/board.pb.h"

namespace redoubt {

/// Sets each place's links, and finds errors for bad edits. The board's zones must be set, since
/// those of different sides do not join by themselves.
void link_places(pb::Board& board, const TracedPlaces& traced, const NameList& names,
                 const BoardSheet& sheet, Findings& findings);

/// Finds errors for places that cannot be reached.
void check_reach(const pb::Board& board, const TracedPlaces& traced, Findings& findings);

}  // namespace redoubt
