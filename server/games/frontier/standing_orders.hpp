// What units do by themselves as a turn ends: follow a route, explore, rally, or march on a centre.
#pragma once

#include "server/games/frontier/play.hpp"

namespace redoubt::frontier {

/// Another's centre, camp or flag on the tile, as far as the seat knows. Or null.
const Building* known_objective(const State& state, Seat seat, PlaceId tile);

/// Whether the unit will move or fire as the turn ends, if it can.
inline bool acts_by_itself(const Unit& unit) {
  return unit.points > 0 && (!unit.route.empty() || unit.task != Task::kNone);
}

/// The unit on `from` attacks. True if taking a centre shows a new threat.
bool attack_and_look(Play& play, PlaceId from, PlaceId target);

/// For the seat whose turn it is. False if a new threat stopped them.
bool follow_standing_orders(Play& play);

}  // namespace redoubt::frontier
