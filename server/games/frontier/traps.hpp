// Laying, clearing and springing traps.
#pragma once

#include "server/games/frontier/play.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::frontier {

/// The trap on the tile, if the seat knows of it.
const Trap* known_trap(const State& state, Seat seat, PlaceId tile);

/// How many more the seat may lay: its sappers' share, and a defender's own.
int traps_left(const Data& data, const State& state, Seat seat);

/// Whether the seat may lay one there, whoever does it.
Verdict check_trap_site(const Data& data, const State& state, Seat seat, PlaceId tile);

/// For kLayTrap and kClearTrap, by a sapper on the tile or beside it.
Verdict check_trap_order(const Data& data, const State& state, const Unit& unit,
                         const Command& command);

void remove_trap(State& state, PlaceId tile);

/// Whether the unit stands on another side's trap, and is not flying.
bool is_on_a_trap(const State& state, const Unit& unit);

/// The trap hurts the unit on its tile, ends that unit's turn, and is used up.
void spring_trap(Play& play, PlaceId tile);

/// Tells the other sides that know of the trap that it is about to go.
void tell_of_trap_going(Play& play, PlaceId tile, Audience witnesses);

}  // namespace redoubt::frontier
