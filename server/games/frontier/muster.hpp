// The start of a battle, in which each side in turn buys a squad and sets it up near its flag.
#pragma once

#include "server/games/frontier/state.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::frontier {

/// The seat must have one, as both do in a battle.
PlaceId flag_of(const State& state, Seat seat);

/// Where the seat may set up. It sees nothing else until the battle begins.
PlaceSet zone_of(const Data& data, const State& state, Seat seat);

/// 0 if it cannot be bought.
int price_of(const Data& data, Recruit recruit);

/// The price of all the units that the seat has.
int squad_price(const Data& data, const State& state, Seat seat);
int budget_left(const Data& data, const State& state, Seat seat);

// For a command of the right form: kTrain buys, kMove places, kCancel dismisses, and the flag lays
// and clears traps.
Verdict check_muster_order(const Data& data, const State& state, const Command& command);
void apply_muster_order(const Data& data, State& state, const Command& command);

/// The orders that buy as much of the standard squad as the seat whose turn it is can afford.
Commands standard_squad(const Data& data, const State& state);

bool has_armed_units(const Data& data, const State& state, Seat seat);

}  // namespace redoubt::frontier
