// Putting pieces on the board: the set-up, the invaders' waves, lasers and cards.
#pragma once

#include "server/games/invasion/play.hpp"
#include "server/games/invasion/sketch.hpp"

namespace redoubt::invasion {

/// What the viewer may place in its open decision.
std::vector<Grant> grants_of(const Data& data, const Knowledge& known);

/// Whether the grant has a use left for this piece.
bool covers(const Data& data, const Grant& grant, const Piece& piece);

/// How many more of the grant's pieces the place can take; none if it is not eligible.
int room_for(const Sketch& sketch, const Grant& grant, PlaceId place);

/// Whether the piece can be placed anywhere under the grant.
bool can_place(const Sketch& sketch, const Grant& grant, const Piece& piece);

Command placement(const Grant& grant, PieceId piece, PlaceId place);

Verdict try_placement(Sketch& sketch, const Command& command);

/// What can be placed must be.
Verdict unplaced_pieces(const Sketch& sketch);

/// Carries out a valid set-up or Reinforce list.
std::vector<Outcome> reinforce(Play& play, Draft commands);

}  // namespace redoubt::invasion
