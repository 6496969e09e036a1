// A unit following its route over the real ground, seeing and being seen.
#pragma once

#include "server/games/frontier/play.hpp"

namespace redoubt::frontier {

struct March {
  bool is_cut_short = false;  ///< It stopped with points left, before its goal.
  bool met_enemy = false;     ///< Its side has newly sighted an enemy.
};

/// Moves a unit of the seat whose turn it is as far as it can go. Pointers do not outlive it.
March march(Play& play, PieceId id);

/// Looks from a tile for the seat whose turn it is. True if that shows an enemy unit that was not
/// in sight, or a centre that was not known.
bool sights_enemy(Play& play, PlaceId tile);

}  // namespace redoubt::frontier
