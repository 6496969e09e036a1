// Makes any board of places playable.
#pragma once

namespace redoubt::pb {
class Board;
}

namespace redoubt::conquest {

/// Takes away the links of impassable places, joins each part that cannot be reached to its nearest
/// neighbour, and divides a board that has no regions into some.
void complete_board(pb::Board& board);

}  // namespace redoubt::conquest
