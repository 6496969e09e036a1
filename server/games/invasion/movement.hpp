// Moving units: which routes are legal, and what happens along them.
#pragma once

#include "server/games/invasion/play.hpp"
#include "server/games/invasion/sketch.hpp"
#include "server/rules/routes.hpp"

namespace redoubt::invasion {

/// Remembered units never block a route.
inline bool blocks_ground_move(const Knowledge& known, PlaceId place) {
  return known.foes_in_sight(place) > 0;
}

/// Enemy territory that is seen to be empty, and so can be taken without a fight.
inline bool lies_open(const Sketch& sketch, PlaceId place) {
  return sketch.is_hostile(place) && sketch.known.sight.has(place) &&
         sketch.known.foes_in_sight(place) == 0;
}

/// Whether a move that ends here is an attack: among enemy units, or out of sight.
inline bool is_attack(const Sketch& sketch, PlaceId place) {
  return sketch.is_hostile(place) && !lies_open(sketch, place);
}

inline bool can_move(const Data& data, const Piece& piece) {
  return piece.kind != Kind::kLaser && data.graph.has(piece.place);
}

inline bool can_carry(const Piece& carrier, const Piece& passenger) {
  return carrier.kind == Kind::kTransport && class_of(passenger.kind) == Class::kFoot &&
         carrier.place == passenger.place;
}

bool may_stop(const Sketch& sketch, Kind kind, PlaceId place);

/// Whether this many more units could end their moves here within the stack limit.
bool has_room(const Sketch& sketch, PlaceId place, int units);

/// Shortest first, then those that take most territory on the way. It may not stop in all of them.
Routes routes_of(const Sketch& sketch, const Piece& unit, PlaceId from, int range);

inline Routes routes_of(const Sketch& sketch, const Piece& unit) {
  return routes_of(sketch, unit, unit.place, sketch.data.kinds[unit.kind].move);
}

Command move_command(std::vector<PieceId> units, std::vector<PlaceId> route);

Verdict try_move(Sketch& sketch, const Command& command);

/// Counted only when the whole list is done.
Verdict exceeds_stack_limit(const Sketch& sketch);

/// Carries out a legal move, which unseen enemies may cut short, or an ally prevent.
Fate march(Play& play, const Command& command, const PlaceSet& sight_before);

}  // namespace redoubt::invasion
