#include "server/games/invasion/bot/simple.hpp"

#include "server/games/invasion/lasers.hpp"
#include "server/games/invasion/movement.hpp"
#include "server/games/invasion/regroup.hpp"
#include "server/games/invasion/reinforce.hpp"

namespace redoubt::invasion::bot {
namespace {

/// How far each place is from an enemy city, or for the defender from any occupied territory.
IdVector<PlaceId, int> distances_to_prizes(const Sketch& sketch) {
  const Data& data = sketch.data;
  const PlaceSet hostile =
      data.graph.where([&](PlaceId place) { return sketch.is_hostile(place); });
  return data.graph.distances(
      hostile & (sketch.seat() == kDefender ? data.territories : data.cities),
      data.sides[sketch.seat()].open);
}

void place_greedily(Orders& orders, Random& random) {
  const Sketch& sketch = orders.sketch;
  const auto distance = distances_to_prizes(sketch);
  std::vector<PieceId> pieces = sketch.free_pieces();
  random.shuffle(pieces);
  for (const Grant& grant : sketch.grants) {
    for (const PieceId piece : pieces) {
      if (grant.source == Grant::Source::kRedeploy || !sketch.is_free(piece) ||
          !covers(sketch.data, grant, sketch.piece(piece))) {
        continue;
      }
      Best<PlaceId> nearest{kAnyScore};
      for (const PlaceId place : *grant.area) {
        if (room_for(sketch, grant, place) > 0) nearest.consider(place, -distance[place]);
      }
      if (nearest.found) orders.add(placement(grant, piece, *nearest.found));
    }
  }
  for (const CardId card : std::vector(sketch.strikes)) {
    for (const PlaceId place : sketch.data.cards[card].area) {
      if (can_strike(sketch, card, place) && orders.add(strike_command(card, place))) break;
    }
  }
}

int greed_for(const Sketch& sketch, const Piece& unit, PlaceId place) {
  const int prize = sketch.data.cities.has(place) ? 30 : 10;
  if (lies_open(sketch, place)) return prize;
  if (!is_attack(sketch, place)) return 0;
  const int foes = sketch.known.foes_in_sight(place);
  const int joined = sketch.own(place).units();
  const bool outnumbered = joined == 0 && sketch.own(unit.place).units() <= foes;
  if (foes == 0 || outnumbered || joined > 3 * foes) return -100;
  return prize + 5 * joined;
}

void move_greedily(Orders& orders, Random& random) {
  const Sketch& sketch = orders.sketch;
  const auto distance = distances_to_prizes(sketch);
  std::vector<PieceId> units = idle_units(sketch);
  random.shuffle(units);
  for (const PieceId handle : units) {
    const Piece& unit = sketch.piece(handle);
    if (sketch.data.cities.has(unit.place) && sketch.own(unit.place).units() == 1) continue;
    const Routes routes = routes_of(sketch, unit);
    Best<PlaceId> best{-distance[unit.place]};
    for (const PlaceId place : routes.reached()) {
      if (!may_stop(sketch, unit.kind, place) || !has_room(sketch, place, 1)) continue;
      best.consider(place, greed_for(sketch, unit, place) - distance[place]);
    }
    if (best.found) orders.add(move_command({handle}, routes.to(*best.found)));
  }
  for (const PieceId laser : sketch.free_pieces()) {
    const Piece& piece = sketch.piece(laser);
    if (piece.kind != Kind::kLaser || !sketch.data.graph.has(piece.place)) continue;
    const PlaceSet targets = laser_targets(sketch);
    if (!targets.empty()) orders.add(fire_command(laser, *targets.begin()));
  }
}

void stay_greedily(Orders& orders) {
  const Sketch& sketch = orders.sketch;
  const auto survivors = survivors_of(sketch.data, sketch.known.field, sketch.known.army);
  for (const PieceId handle : idle_units(sketch)) {
    const Piece& unit = sketch.piece(handle);
    if (may_stay(survivors, unit) && takes_ground(unit.kind)) {
      orders.add(stay_command(handle, unit.place));
    }
  }
}

}  // namespace

void play_simple(Orders& orders, Random& random) {
  switch (orders.sketch.known.phase) {
    case Phase::kSetup:
    case Phase::kReinforce:
      place_greedily(orders, random);
      break;
    case Phase::kMove:
      move_greedily(orders, random);
      break;
    case Phase::kRegroup:
      stay_greedily(orders);
      break;
    case Phase::kOver:
      break;
  }
}

}  // namespace redoubt::invasion::bot
