#include "server/games/invasion/movement.hpp"

namespace redoubt::invasion {
namespace {

Verdict check_travellers(const Sketch& sketch, const Command& command) {
  const Data& data = sketch.data;
  const Piece& unit = sketch.piece(command.pieces[0]);
  if (unit.kind == Kind::kLaser) return refuse("wrong_kind", "A laser cannot move.");
  if (!can_move(data, unit)) {
    return refuse("not_available", "That {} is not on the board.", data.name(unit.kind));
  }
  if (command.pieces.size() > 1 && !can_carry(unit, sketch.piece(command.pieces[1]))) {
    return refuse("cannot_carry",
                  "Only a transport carries, and only one foot unit that starts with it.");
  }
  return std::nullopt;
}

Verdict check_route(const Sketch& sketch, const Piece& unit, std::span<const PlaceId> route) {
  const Data& data = sketch.data;
  const int range = data.kinds[unit.kind].move;
  if (std::cmp_greater(route.size(), range)) {
    return refuse("too_far", "That {} moves {} at most; the route to {} is {} long.",
                  data.name(unit.kind), range, data.name(route.back()), route.size());
  }
  PlaceId from = unit.place;
  for (const PlaceId to : route) {
    if (!flies(unit.kind) && blocks_ground_move(sketch.known, from)) {
      return refuse("blocked", "That {} cannot pass through the enemy in {}.", data.name(unit.kind),
                    data.name(from));
    }
    if (!data.graph.linked(from, to)) {
      return refuse("not_adjacent", "{} does not lead to {}.", data.name(from), data.name(to));
    }
    if (!data.sides[unit.side].open.has(to)) {
      return refuse("closed_zone", "{} is an invasion zone that only {} may enter.", data.name(to),
                    data.name(sketch.known.field.owners[to]));
    }
    from = to;
  }
  return std::nullopt;
}

Refusal refuse_stop(const Sketch& sketch, PlaceId place) {
  const Data& data = sketch.data;
  if (sketch.is_hostile(place)) {
    return refuse("bomber_cannot_take",
                  "A bomber cannot take {}; it must end in its own territory or in an attack.",
                  data.name(place));
  }
  return refuse("allied_territory", "{} belongs to {}; allies may cross it but not stop there.",
                data.name(place), data.name(sketch.known.field.owners[place]));
}

/// How many places of the route the unit enters before enemy units stop it.
std::size_t steps_taken(const Field& truth, const Piece& unit, std::span<const PlaceId> route) {
  if (flies(unit.kind)) return route.size();
  const auto met = std::ranges::find_if(
      route, [&](PlaceId place) { return truth.foes(unit.side, place).units() > 0; });
  return std::min(route.size(), static_cast<std::size_t>(met - route.begin()) + 1);
}

/// Where an ally's list, which ran earlier in a shared turn, has made the move impossible. A ground
/// unit may not cross a territory that an ally is attacking.
std::optional<PlaceId> reached_first_by_ally(const Field& truth, const Piece& unit,
                                             std::span<const PlaceId> walked) {
  const auto is_ally = [&](Seat side) {
    return side != kNobody && side != unit.side && team_of(side) == team_of(unit.side);
  };
  for (const PlaceId& place : walked) {
    const bool is_last = &place == &walked.back();
    const bool is_attacked =
        truth.is_hostile(unit.side, place) && is_ally(truth.stacks[team_of(unit.side)][place].side);
    if (is_last ? is_attacked || is_ally(truth.owners[place]) : is_attacked && !flies(unit.kind))
      return place;
  }
  return std::nullopt;
}

void tell_march(Play& play, const Command& command, std::span<const PlaceId> walked) {
  const Piece& unit = play.piece(command.pieces[0]);
  std::vector<PlaceId> places;
  places.reserve(walked.size() + 1);
  places.push_back(unit.origin);
  places.insert(places.end(), walked.begin(), walked.end());
  if (command.pieces.size() == 1) {
    play.tell_route(
        unit.side, {unit.kind},
        news(News::kMoved, std::move(places), unit.side, unit.kind, unit.origin, unit.place));
    return;
  }
  const Kind passenger = play.piece(command.pieces[1]).kind;
  play.tell_route(unit.side, {unit.kind, passenger},
                  news(News::kCarried, std::move(places), unit.side, unit.kind, unit.origin,
                       unit.place, passenger));
}

}  // namespace

bool may_stop(const Sketch& sketch, Kind kind, PlaceId place) {
  if (!sketch.is_hostile(place)) return sketch.holds(place);
  return takes_ground(kind) || is_attack(sketch, place);
}

bool has_room(const Sketch& sketch, PlaceId place, int units) {
  return is_attack(sketch, place) || sketch.own(place).units() + units <= sketch.data.stack_limit;
}

Routes routes_of(const Sketch& sketch, const Piece& unit, PlaceId from, int range) {
  const Data& data = sketch.data;
  const PlaceSet& open = data.sides[unit.side].open;
  return {data.graph, from, range, [&](PlaceId place) {
            if (flies(unit.kind)) return Passage{open.has(place)};
            const int risk = sketch.known.sight.has(place) ? 0 : 1;
            const int prize = data.cities.has(place) ? 2 : 1;
            return Passage{open.has(place), !blocks_ground_move(sketch.known, place),
                           lies_open(sketch, place) ? prize : -risk};
          }};
}

Command move_command(std::vector<PieceId> units, std::vector<PlaceId> route) {
  return {index_of(Order::kMove), std::move(units), std::move(route)};
}

Verdict try_move(Sketch& sketch, const Command& command) {
  const Piece& unit = sketch.piece(command.pieces[0]);
  const PlaceId target = command.places.back();
  if (Verdict refusal = check_travellers(sketch, command)) return refusal;
  if (Verdict refusal = check_route(sketch, unit, command.places)) return refusal;
  if (!may_stop(sketch, unit.kind, target)) return refuse_stop(sketch, target);

  for (const PlaceId place : command.places) {
    if ((!flies(unit.kind) || place == target) && lies_open(sketch, place)) sketch.take(place);
  }
  for (const PieceId traveller : command.pieces) sketch.send(traveller, target);
  return std::nullopt;
}

Verdict exceeds_stack_limit(const Sketch& sketch) {
  for (const PlaceId place : sketch.targets) {
    if (has_room(sketch, place, 0)) continue;
    Refusal refusal = too_many(sketch.data, place, sketch.own(place).units());
    refusal.index = sketch.last_command_to(place);
    return refusal;
  }
  return std::nullopt;
}

Fate march(Play& play, const Command& command, const PlaceSet& sight_before) {
  const Field& truth = play.field();
  const Piece& unit = play.piece(command.pieces[0]);
  const auto walked = std::span(command.places).first(steps_taken(truth, unit, command.places));
  if (const auto place = reached_first_by_ally(truth, unit, walked)) {
    const Seat ally = truth.is_hostile(unit.side, *place)
                          ? truth.stacks[team_of(unit.side)][*place].side
                          : truth.owners[*place];
    play.tell_team(team_of(unit.side),
                   news(News::kYielded, {*place}, unit.side, unit.kind, ally, *place));
    play.concerns(unit);
    return Fate::kYielded;
  }
  for (const PieceId handle : command.pieces) {
    Piece& traveller = play.piece(handle);
    traveller.origin = traveller.place;
    play.shift(traveller, walked.back());
  }
  tell_march(play, command, walked);
  play.concerns(unit);

  for (const PlaceId& place : walked) {
    // A move that ends out of sight is an attack, even on a territory that proves empty.
    const bool takes = &place == &walked.back() ? takes_ground(unit.kind) && sight_before.has(place)
                                                : !flies(unit.kind);
    if (takes && truth.is_hostile(unit.side, place) && truth.foes(unit.side, place).units() == 0) {
      play.capture(place);
    }
  }
  if (walked.size() < command.places.size()) {
    play.tell_team(team_of(unit.side),
                   news(News::kAmbushed, {unit.place}, unit.side, unit.kind, unit.place));
    play.concerns(unit);
    return Fate::kAmbushed;
  }
  return truth.is_hostile(unit.side, unit.place) ? Fate::kAttacked : Fate::kMoved;
}

}  // namespace redoubt::invasion
