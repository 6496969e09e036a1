#include "server/games/invasion/bot/orders.hpp"

#include "server/games/invasion/movement.hpp"
#include "server/games/invasion/regroup.hpp"
#include "server/games/invasion/reinforce.hpp"

namespace redoubt::invasion::bot {
namespace {

/// Moves one idle unit out of the place, if need be after making room for it elsewhere.
bool move_one_out(Orders& orders, PlaceId from, PlaceSet& tried) {
  const Sketch& sketch = orders.sketch;
  tried.add(from);
  for (const bool push_others : {false, true}) {
    for (const PieceId handle : idle_units(sketch)) {
      const Piece& unit = sketch.piece(handle);
      if (unit.place != from) continue;
      const Routes routes = routes_of(sketch, unit);
      for (const PlaceId to : routes.reached()) {
        if (tried.has(to) || !may_stop(sketch, unit.kind, to)) continue;
        if (has_room(sketch, to, 1) || (push_others && move_one_out(orders, to, tried))) {
          return orders.add(move_command({handle}, routes.to(to)));
        }
      }
    }
  }
  return false;
}

void place_evenly(Orders& orders, const Grant& grant) {
  const Sketch& sketch = orders.sketch;
  for (const PieceId piece : sketch.free_pieces()) {
    if (!covers(sketch.data, grant, sketch.piece(piece))) continue;
    Best<PlaceId> roomiest;
    for (const PlaceId place : *grant.area) {
      roomiest.consider(place, room_for(sketch, grant, place));
    }
    if (roomiest.found) orders.add(placement(grant, piece, *roomiest.found));
  }
}

}  // namespace

std::vector<PieceId> idle_units(const Sketch& sketch) {
  std::vector<PieceId> units = sketch.free_pieces();
  std::erase_if(units, [&](PieceId unit) { return !can_move(sketch.data, sketch.piece(unit)); });
  return units;
}

void place_the_rest(Orders& orders) {
  // One card may retake ground on which an earlier one can then be used.
  for (bool placed = true; placed;) {
    const std::size_t before = orders.commands.size();
    for (const Grant& grant : orders.sketch.grants) {
      if (grant.source != Grant::Source::kRedeploy) place_evenly(orders, grant);
    }
    placed = orders.commands.size() > before;
  }
}

void relieve_crowding(Orders& orders) {
  for (const PlaceId place : orders.sketch.data.graph.places()) {
    while (!has_room(orders.sketch, place, 0)) {
      PlaceSet tried(orders.sketch.data.graph.size());
      if (!move_one_out(orders, place, tried)) return;
    }
  }
}

void escort_bombers(Orders& orders) {
  const Sketch& sketch = orders.sketch;
  for (const PieceId handle : idle_units(sketch)) {
    const Piece& unit = sketch.piece(handle);
    const Force staying = staying_in(sketch, unit.place);
    if (staying.units() > 0 && !staying.can_take_ground() && takes_ground(unit.kind)) {
      orders.add(stay_command(handle, unit.place));
    }
  }
}

}  // namespace redoubt::invasion::bot
