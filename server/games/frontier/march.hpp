// A unit following its route over the real ground, seeing and being seen. Pieces may be removed, so
// pointers do not outlive any of these.
#pragma once

#include "server/games/frontier/play.hpp"

namespace redoubt::frontier {

struct March {
  bool is_cut_short = false;  ///< It stopped with points left, before its goal.
  bool met_threat = false;    ///< Its side should look again before it does more.
};

/// Moves a unit as far as it can go, or if it `stops_to_look`, until it sights a threat.
March march(Play& play, Seat owner, PieceId id, bool stops_to_look);

/// What meets a unit that has been put on its tile with no move.
March arrive(Play& play, Seat owner, PieceId id);

/// Shows the side the enemy that one of its units found in its way.
void tell_of_ambush(Play& play, Seat seat, PlaceId tile);

/// Ends the unit's orders, as the way round what is closed would be so many tiles.
void halt_for_detour(Play& play, Unit& unit, std::size_t tiles);

/// Looks from a tile for the seat whose turn it is. True if that shows a new threat.
bool sights_threat(Play& play, PlaceId tile);

}  // namespace redoubt::frontier
