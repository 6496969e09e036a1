// Training units at centres.
#pragma once

#include "server/games/frontier/state.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::frontier {

/// What a kTrain of the right form names, if the match has it.
std::optional<Recruit> recruit_of(const Data& data, const Command& command);

/// A settler costs more for each centre and settler that the seat has.
Goods training_cost(const Data& data, const State& state, Seat seat, Recruit recruit);

/// The building that its region needs, if any.
std::optional<Kind> building_needed(Recruit recruit);

Verdict check_training(const Data& data, const State& state, const Province& province,
                       Recruit recruit);

/// Turns of training that the centre does in one.
int training_pace(const Data& data, const State& state, const Province& province);

/// Puts a new unit on the centre, or on the nearest free tile of its region that is in sight.
/// Null if there is no room.
Unit* place_recruit(const Data& data, State& state, const Province& province, Recruit recruit);

/// Does a turn's training at each of the seat's centres. Returns the tiles of the new units.
std::vector<PlaceId> train_units(const Data& data, State& state, Seat seat);

}  // namespace redoubt::frontier
