// Taking a centre, putting a side out, and the result of a match.
#pragma once

#include "server/games/frontier/play.hpp"

namespace redoubt::frontier {

/// Gives the centre's region, with its stock and buildings, to the seat whose turn it is.
void capture(Play& play, PlaceId centre);

void end_match(Play& play);

/// Ends a battle in which the flag has been reached, or a side has no armed unit left.
void end_battle_if_won(Play& play);

Result result_of(const Data& data, const State& state, const pb::Catalogue& catalogue);

}  // namespace redoubt::frontier
