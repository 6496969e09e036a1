#include "server/games/invasion/regroup.hpp"

#include <algorithm>

namespace redoubt::invasion {
namespace {

PlaceId nearest_with_room(const Data& data, Seat side, PlaceId from, const PlaceSet& held,
                          const IdVector<PlaceId, int>& units) {
  const auto distance = data.graph.distances(data.graph.only(from), data.sides[side].open);
  PlaceId nearest = kNowhere;
  int least = kUnreachable;
  for (const PlaceId place : held) {
    if (place != from && units[place] < data.stack_limit && distance[place] < least) {
      nearest = place;
      least = distance[place];
    }
  }
  return nearest;
}

/// Picks the attackers that do not stay and any excess over the limit, and counts those who remain.
std::vector<Withdrawal> pick_leavers(const Data& data, const Field& field,
                                     std::span<const Piece> army, const Picked& staying,
                                     IdVector<PlaceId, int>& units) {
  std::vector<Withdrawal> leavers;
  // Units that have not moved are counted first, so the excess is always among the newcomers.
  for (const bool moved : {false, true}) {
    for (std::size_t index = 0; index < army.size(); ++index) {
      const Piece& unit = army[index];
      if (unit.kind == Kind::kLaser || !data.graph.has(unit.place)) continue;
      if ((unit.origin != kNowhere) != moved) continue;
      const bool welcome = staying[index] || field.owners[unit.place] == unit.side;
      if (welcome && units[unit.place] < data.stack_limit) {
        ++units[unit.place];
      } else {
        leavers.push_back({index});
      }
    }
  }
  std::ranges::stable_sort(leavers, {},
                           [&](const Withdrawal& leaver) { return army[leaver.unit].place; });
  return leavers;
}

}  // namespace

IdVector<PlaceId, Force> survivors_of(const Data& data, const Field& field,
                                      std::span<const Piece> army) {
  IdVector<PlaceId, Force> survivors(data.graph.size());
  for (const Piece& unit : army) {
    if (data.graph.has(unit.place) && !unit.driven_off && field.is_hostile(unit.side, unit.place) &&
        field.foes(unit.side, unit.place).units() == 0) {
      ++survivors[unit.place][unit.kind];
    }
  }
  for (Force& force : survivors) {
    if (!force.can_take_ground()) force = {};
  }
  return survivors;
}

bool may_stay(const IdVector<PlaceId, Force>& survivors, const Piece& unit) {
  return survivors.has(unit.place) && !unit.driven_off && survivors[unit.place][unit.kind] > 0;
}

Force staying_in(const Sketch& sketch, PlaceId place) {
  Force staying;
  for (std::size_t index = 0; index < sketch.known.army.size(); ++index) {
    const Piece& unit = sketch.known.army[index];
    if (sketch.ordered[index] && unit.place == place) ++staying[unit.kind];
  }
  return staying;
}

Command stay_command(PieceId unit, PlaceId place) {
  return {index_of(Order::kStay), {unit}, {place}};
}

Verdict try_stay(Sketch& sketch, const Command& command) {
  const Data& data = sketch.data;
  const Piece& unit = sketch.piece(command.pieces[0]);
  const PlaceId place = command.places[0];
  const std::string& kind = data.name(unit.kind);
  if (unit.place != place)
    return refuse("wrong_place", "That {} is not in {}.", kind, data.name(place));
  if (unit.driven_off) return refuse("driven_off", "That {} was driven off and cannot stay.", kind);
  if (!sketch.is_hostile(place) || sketch.known.foes_in_sight(place) > 0) {
    return refuse("not_cleared", "{} is not a territory that you have just cleared.",
                  data.name(place));
  }
  if (!may_stay(survivors_of(data, sketch.known.field, sketch.known.army), unit)) {
    return refuse("bombers_alone", "Bombers may stay in {} only with another kind of unit.",
                  data.name(place));
  }
  const int units = staying_in(sketch, place).units() + 1;
  if (units > data.stack_limit) return too_many(data, place, units);
  sketch.send(command.pieces[0], place);
  return std::nullopt;
}

Verdict bombers_left_alone(const Sketch& sketch) {
  for (const PlaceId place : sketch.targets) {
    if (staying_in(sketch, place).can_take_ground()) continue;
    Refusal refusal =
        refuse("bombers_alone", "Bombers may stay in {} only with another kind of unit.",
               sketch.data.name(place));
    refusal.index = sketch.last_command_to(place);
    return refusal;
  }
  return std::nullopt;
}

Regrouping regrouping(const Data& data, const Field& field, std::span<const Piece> army,
                      const Picked& staying) {
  const Seat side = army[0].side;
  IdVector<PlaceId, int> units(data.graph.size());
  Regrouping result{PlaceSet(data.graph.size()), pick_leavers(data, field, army, staying, units)};
  for (std::size_t index = 0; index < army.size(); ++index) {
    if (staying[index] && takes_ground(army[index].kind)) result.taken.add(army[index].place);
  }
  const PlaceSet held = held_by(data, field, side) | result.taken;
  // Units that can return to their origin do so before the others take up any room.
  for (auto& [unit, to] : result.withdrawals) {
    const PlaceId origin = army[unit].origin;
    if (held.has(origin) && units[origin] < data.stack_limit) ++units[to = origin];
  }
  for (auto& [unit, to] : result.withdrawals) {
    if (to != kNowhere) continue;
    to = nearest_with_room(data, side, army[unit].place, held, units);
    if (to != kNowhere) ++units[to];
  }
  return result;
}

void project_regroup(Sketch& sketch) {
  Knowledge& known = sketch.known;
  const Regrouping result = regrouping(sketch.data, known.field, known.army, sketch.ordered);
  for (const PlaceId place : result.taken) sketch.take(place);
  for (const auto& [unit, to] : result.withdrawals) {
    known.field.shift(known.army[unit],
                      to == kNowhere ? sketch.data.sides[sketch.seat()].fallen : to);
    known.army[unit].driven_off = false;
  }
}

std::optional<Picked> forced_stays(Play& play) {
  const auto army = play.army(play.state.turn);
  const auto survivors = survivors_of(play.data, play.field(), army);
  Picked staying;
  for (std::size_t index = 0; index < army.size(); ++index) {
    if (!may_stay(survivors, army[index])) continue;
    if (survivors[army[index].place].units() > 1) return std::nullopt;
    staying.set(index);
  }
  return staying;
}

void regroup(Play& play, const Picked& staying) {
  const Seat side = play.state.turn;
  const auto army = play.army(side);
  const Regrouping result = regrouping(play.data, play.field(), army, staying);

  // The losers see who stays, but not who falls back into the territory from other battles.
  // So those who leave wait off the board, as if dead, until the territories have changed hands.
  std::vector<PlaceId> left;
  for (const Withdrawal& withdrawal : result.withdrawals) {
    left.push_back(army[withdrawal.unit].place);
    play.kill(army[withdrawal.unit]);
  }
  for (const PlaceId place : result.taken) {
    play.capture(place);
    play.observe(foe_of(team_of(side)), place);
  }
  for (std::size_t at = 0; at < left.size(); ++at) {
    const auto& [index, to] = result.withdrawals[at];
    Piece& unit = army[index];
    if (to == kNowhere) {
      play.tell_onlookers(side, news(News::kTrapped, {left[at]}, side, unit.kind, left[at]));
      play.concerns(unit);
      continue;
    }
    play.shift(unit, to);
    play.tell_route(side, {unit.kind}, news(News::kWentBack, {left[at], to}, side, unit.kind, to));
    play.concerns(unit);
  }
  for (Piece& unit : army) unit.origin = kNowhere;
}

}  // namespace redoubt::invasion
