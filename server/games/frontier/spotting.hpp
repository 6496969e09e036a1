// What sight of a tile does not settle: camouflage, traps, dirigibles over cover, and hearing.
#pragma once

#include "server/games/frontier/play.hpp"

namespace redoubt::frontier {

/// Pirates see every unit.
bool sees_unit(const State& state, Seat seat, const Unit& unit);

/// Whether the seat sees another's unit, centre or camp on the tile.
bool sees_enemy_at(const State& state, Seat seat, PlaceId tile);

/// The seats that see the unit.
Audience onlookers(const State& state, const Unit& unit);

/// Notes what the seat's pieces are near enough to spot.
void spot(const Data& data, State& state, Seat seat);

/// The middle of the block of three by three tiles that the tile is in. Who hears a shot, and what
/// they are told, depends on this alone.
PlaceId roughly(const HexGrid& grid, PlaceId tile);

/// Tells those near a shot, but for `witnesses`, roughly where it came from.
void hear_shot(Play& play, PlaceId from, Audience witnesses);

}  // namespace redoubt::frontier
