// What each side sees, and how that becomes its memory.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"

namespace redoubt::frontier {

/// Works the seat's sight out afresh, from its units and centres.
void look_afresh(const Data& data, State& state, Seat seat);

/// Adds what is seen from the tile of one of its pieces.
void look_from(const Data& data, State& state, Seat seat, PlaceId tile);

/// Puts one tile and its unit in sight, until the seat's sight is next worked out afresh.
void reveal(State& state, Seat seat, PlaceId tile);

/// Brings the seat's memory of buildings and regions up to date with what it has in sight.
void remember(State& state, Seat seat);

/// Makes all of a region explored, as it is for whoever holds it.
void chart_region(State& state, Seat seat, RegionId region);

/// The seats that have the tile in sight.
Audience onlookers(const State& state, PlaceId tile);

}  // namespace redoubt::frontier
