// Where a bot puts new pieces, and how it plays its cards.
#include "server/games/invasion/bot/steps.hpp"
#include "server/games/invasion/cards.hpp"
#include "server/games/invasion/reinforce.hpp"

namespace redoubt::invasion::bot {
namespace {

struct Posting {
  PieceId piece{};
  PlaceId place{};
};

/// Slow units hold the cities that will be attacked first, and fast ones wait inland.
void set_up(Orders& orders, const Appraisal& appraisal, Random& random) {
  const Sketch& sketch = orders.sketch;
  const Grant& grant = sketch.grants[0];
  std::vector<PieceId> units = sketch.free_pieces();
  std::erase_if(units,
                [&](PieceId unit) { return !covers(sketch.data, grant, sketch.piece(unit)); });
  std::ranges::stable_sort(units, {}, [&](PieceId unit) {
    const Kind kind = sketch.piece(unit).kind;
    return std::pair(flies(kind), sketch.data.kinds[kind].move);
  });
  for (const PieceId unit : units) {
    Best<PlaceId> best{kAnyScore};
    for (const PlaceId city : *grant.area) {
      const int room = room_for(sketch, grant, city);
      if (room <= 0) continue;
      const int need = appraisal.threat(city) + 5 * room;
      const int jitter = appraisal.tuning().setup_jitter;
      best.consider(city, jitter == 0 ? need : varied(need, jitter, random));
    }
    if (best.found) orders.add(placement(grant, unit, *best.found));
  }
}

void build_lasers(Orders& orders, const Grant& grant) {
  const Sketch& sketch = orders.sketch;
  const Graph& graph = sketch.data.graph;
  const auto distance =
      graph.distances(graph.where([&](PlaceId place) { return sketch.is_hostile(place); }),
                      sketch.data.territories);
  for (const PieceId laser : sketch.free_pieces()) {
    if (!covers(sketch.data, grant, sketch.piece(laser))) continue;
    Best<PlaceId> safest{kAnyScore};
    for (const PlaceId city : *grant.area) {
      if (room_for(sketch, grant, city) > 0) safest.consider(city, distance[city]);
    }
    if (safest.found) orders.add(placement(grant, laser, *safest.found));
  }
}

/// The best piece that the grant allows, favouring a class that the side is short of.
std::optional<PieceId> pick_recruit(const Sketch& sketch, const Appraisal& appraisal,
                                    const Grant& grant) {
  Force fielded;
  for (const Piece& piece : sketch.known.army) {
    if (sketch.data.graph.has(piece.place)) ++fielded[piece.kind];
  }
  Best<PieceId> best{kAnyScore};
  for (const PieceId handle : sketch.free_pieces()) {
    const Piece& piece = sketch.piece(handle);
    if (!covers(sketch.data, grant, piece)) continue;
    const int glut = sketch.seat() == kDefender ? 0 : fielded.of(class_of(piece.kind));
    best.consider(handle, appraisal.value_of(piece.kind, Team::kInvaders) - 20 * glut);
  }
  return best.found;
}

int arrival_value(const Sketch& sketch, const Appraisal& appraisal, Kind kind, PlaceId place) {
  const Force& there = sketch.own(place);
  const int retaken = sketch.holds(place) ? 0 : appraisal.worth(place);
  const int mixed = there.of(class_of(kind)) == 0 ? 10 : 0;
  return retaken + mixed + appraisal.post_value(kind, place, there.units() + 1);
}

void bring_units(Orders& orders, const Appraisal& appraisal, const Grant& grant) {
  const Sketch& sketch = orders.sketch;
  while (const std::optional<PieceId> recruit = pick_recruit(sketch, appraisal, grant)) {
    Best<PlaceId> best{kAnyScore};
    for (const PlaceId place : *grant.area) {
      if (room_for(sketch, grant, place) <= 0) continue;
      best.consider(place, arrival_value(sketch, appraisal, sketch.piece(*recruit).kind, place));
    }
    if (!best.found || !orders.add(placement(grant, *recruit, *best.found))) return;
  }
}

void redeploy(Orders& orders, const Appraisal& appraisal, const Grant& grant) {
  const Sketch& sketch = orders.sketch;
  while (grant.left > 0) {
    Best<Posting> best;
    for (const PieceId handle : idle_units(sketch)) {
      const Piece& unit = sketch.piece(handle);
      const int now = appraisal.post_value(unit.kind, unit.place, sketch.own(unit.place).units());
      for (const PlaceId place : *grant.area) {
        if (place == unit.place || room_for(sketch, grant, place) <= 0) continue;
        best.consider({handle, place}, arrival_value(sketch, appraisal, unit.kind, place) - now);
      }
    }
    if (!best.found || !orders.add(placement(grant, best.found->piece, best.found->place))) return;
  }
}

void play_strikes(Orders& orders, const Appraisal& appraisal) {
  const Sketch& sketch = orders.sketch;
  for (const CardId card : std::vector(sketch.strikes)) {
    Best<PlaceId> best;
    for (const PlaceId place : sketch.data.cards[card].area) {
      if (!can_strike(sketch, card, place)) continue;
      const int shots = std::min(sketch.data.cards[card].amount, appraisal.foes(place).units());
      best.consider(place, kill_value(sketch, appraisal, place) * (1 + shots));
    }
    if (best.found) orders.add(strike_command(card, *best.found));
  }
}

}  // namespace

void plan_reinforcements(Orders& orders, const Tuning& tuning, Random& random) {
  const Appraisal appraisal(orders.sketch, tuning, random);
  for (const Grant& grant : orders.sketch.grants) {
    switch (grant.source) {
      case Grant::Source::kSetup:
        set_up(orders, appraisal, random);
        break;
      case Grant::Source::kLaser:
        build_lasers(orders, grant);
        break;
      case Grant::Source::kWave:
      case Grant::Source::kMuster:
        bring_units(orders, appraisal, grant);
        break;
      case Grant::Source::kRedeploy:
        redeploy(orders, appraisal, grant);
        break;
    }
  }
  play_strikes(orders, appraisal);
}

}  // namespace redoubt::invasion::bot
