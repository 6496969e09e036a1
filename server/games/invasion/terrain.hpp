// What Invasion reads from a board, and what it needs a board to have.
#pragma once

#include <string_view>

#include "server/games/invasion/data.hpp"

namespace redoubt::pb {
class BoardPlace;
}

namespace redoubt::invasion {

/// Whether the place has this terrain or a feature of this kind.
bool has_mark(const pb::BoardPlace& place, std::string_view mark);

/// Fills in the graph, the sets of places and each side's zones. Throws InputError if the board
/// cannot be played on.
void survey_board(const pb::Board& board, Data& data);

/// Leaves only the defender and the invaders that have a zone. Throws InputError if none has.
void remove_absent_invaders(const pb::Board& board, Data& data);

}  // namespace redoubt::invasion
