// Boarding a dirigible, and landing from it.
#pragma once

#include "server/games/frontier/state.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::frontier {

std::vector<const Unit*> passengers_of(const State& state, const Unit& carrier);

/// Whether the carrier would take the unit, wherever they are.
bool has_seat_for(const Data& data, const State& state, const Unit& carrier, const Unit& unit);

/// `tile` is the dirigible's.
Verdict check_board(const Data& data, const State& state, const Unit& unit, PlaceId tile);
void board(State& state, const Unit& unit, PlaceId tile);

Verdict check_land(const Data& data, const State& state, const Unit& carrier, PlaceId tile,
                   std::int64_t passenger);
/// The passenger has no move points left.
void land(State& state, Seat owner, PieceId passenger, PlaceId tile);

}  // namespace redoubt::frontier
