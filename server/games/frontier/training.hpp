// Training units at centres.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::frontier {

Verdict check_training(const Data& data, const State& state, const Province& province, Kind kind);

/// Turns of training that the centre does in one.
int training_pace(const Data& data, const State& state, const Province& province);

/// Puts a new unit on the centre, or on the nearest free tile of its region that is in sight.
/// Null if there is no room.
const Unit* muster(const Data& data, State& state, const Province& province, Kind kind);

/// Does a turn's training at each of the seat's centres. Returns the tiles of the new units.
std::vector<PlaceId> train_units(const Data& data, State& state, Seat seat);

}  // namespace redoubt::frontier
