#include "server/games/frontier/march.hpp"

#include <fmt/core.h>

#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/fire.hpp"
#include "server/games/frontier/movement.hpp"
#include "server/games/frontier/sight.hpp"
#include "server/games/frontier/spotting.hpp"
#include "server/games/frontier/traps.hpp"

namespace redoubt::frontier {
namespace {

/// Whether what the side now knows rules the route out. An enemy counts only when it is next.
bool needs_new_route(const Play& play, const Unit& unit, Hop hop) {
  const auto is_closed = [&](PlaceId tile) {
    return entry_cost(play.data, play.state, unit, tile) == kClosedTile;
  };
  return hop.tiles == 0 || hop.cost > play.data.kinds[unit.kind].moves ||
         std::ranges::any_of(unit.route, is_closed) ||
         sees_enemy_at(play.state, unit.owner, unit.route[hop.tiles - 1]);
}

bool crosses_known_trap(const State& state, const Unit& unit) {
  return std::ranges::any_of(unit.route,
                             [&](PlaceId tile) { return knows_danger_at(state, unit, tile); });
}

void halt(Play& play, Unit& unit, std::string reason) {
  unit.route.clear();
  if (unit.task != Task::kNone || !is_player(unit.owner)) return;
  play.tell(only(unit.owner), News::kNoWay, {unit.place}, unit.kind, unit.place).event.text =
      std::move(reason);
  unit.drop_orders();
}

/// Gives the unit another route to its goal, or else ends its orders and says why.
bool reroute(Play& play, Unit& unit) {
  const Data& data = play.data;
  const PlaceId goal = unit.route.back();
  const auto find = unit.site == goal ? route_toward : route_for;
  EntryCosts costs = known_costs(data, play.state, unit);
  auto route = find(data, play.state, costs, unit, goal);
  if (!route) {
    halt(play, unit, std::move(route.error().reason));
    return false;
  }
  if (std::ssize(*route) > unit.allowance) {
    halt_for_detour(play, unit, route->size());
    return false;
  }
  unit.route = std::move(*route);
  if (!needs_new_route(play, unit, next_hop(data, play.state, unit))) return true;

  // Too many friends are in the way. It goes round them if it can, and else waits for them.
  for (const Unit& other : play.state.units) {
    if (other.owner == unit.owner) costs[other.place] = kClosedTile;
  }
  if (auto detour = find(data, play.state, costs, unit, goal);
      detour && std::ssize(*detour) <= unit.allowance)
    unit.route = std::move(*detour);
  return !needs_new_route(play, unit, next_hop(data, play.state, unit));
}

/// Another's unit, garrison or trap that a side knows of.
struct Sighting {
  PlaceId place{};
  Kind kind{};
  Seat owner{};
  auto operator<=>(const Sighting&) const = default;
};

std::vector<Sighting> enemies_known(const State& state, Seat seat) {
  std::vector<Sighting> known;
  for (const Unit& unit : state.units) {
    if (unit.owner != seat && sees_unit(state, seat, unit))
      known.push_back({unit.place, unit.kind, unit.owner});
  }
  for (const Building& each : state.memories[seat].buildings) {
    if (has_garrison(each.kind)) known.push_back({each.place, each.kind, each.owner});
  }
  for (const Trap& trap : state.traps) {
    if (trap.owner != seat && (trap.known_by & bit_of(seat)) != 0)
      known.push_back({trap.place, Kind::kTrap, trap.owner});
  }
  std::ranges::sort(known);
  return known;
}

/// Looks from the tile, and gives what is new to the side.
std::vector<Sighting> look_for_enemies(Play& play, Seat seat, PlaceId tile) {
  if (!is_player(seat)) return {};
  const std::vector<Sighting> before = enemies_known(play.state, seat);
  look_from(play.data, play.state, seat, tile);
  std::vector<Sighting> fresh;
  std::ranges::set_difference(enemies_known(play.state, seat), before, std::back_inserter(fresh));
  return fresh;
}

bool has_threat(const Data& data, std::span<const Sighting> sighted, PlaceId from) {
  return std::ranges::any_of(sighted, [&](const Sighting& each) {
    const int distance = data.grid.distance(from, each.place);
    if (data.threat_range == 0 || each.kind == Kind::kTrap) return true;
    if (has_garrison(each.kind)) return distance <= data.kinds[each.kind].range + 1;
    return is_soldier(each.kind) && distance <= data.threat_range;
  });
}

void tell_of_sightings(Play& play, Seat seat, std::span<const Sighting> sighted) {
  for (const auto& [tile, kind, owner] : sighted) {
    if (kind == Kind::kTrap) {
      play.tell(only(seat), News::kTrapSpotted, {tile}, owner, tile);
    } else {
      play.tell_of(only(seat), News::kSighted, {tile}, owner, kind);
    }
  }
}

/// What happened on the way, which is told once the move itself has been.
struct Journey {
  std::vector<std::pair<PlaceId, Audience>> trail;  ///< Each tile, and who saw the unit on it.
  std::vector<Sighting> sighted;
  std::vector<Watcher> watchers;
  PlaceId ambush = kNowhere;
  bool met_threat = false;
  bool is_stuck = false;
  bool is_trapped = false;
};

/// Each side is told of the part of the trail that it saw.
void tell_of_move(Play& play, const Unit& unit, const Journey& journey) {
  if (journey.trail.size() < 2) return;
  const auto seen_by = [&](Seat seat) {
    std::vector<PlaceId> tiles;
    for (const auto& [tile, audience] : journey.trail) {
      if (seat == unit.owner || audience.has(seat)) tiles.push_back(tile);
    }
    return tiles;
  };
  play.tell_of(only(unit.owner), News::kMoved, seen_by(unit.owner), unit.owner, unit.kind).piece =
      unit.row;
  for (const Seat seat : play.state.memories.ids()) {
    std::vector<PlaceId> seen = seen_by(seat);
    if (seat == unit.owner || seen.empty()) continue;
    const News news = seen.back() == unit.place ? News::kMoved : News::kMovedOutOfSight;
    play.tell_of(only(seat), news, std::move(seen), unit.owner, unit.kind).echo = true;
  }
}

void enter_tile(Play& play, Unit& unit, Journey& journey) {
  State& state = play.state;
  unit.spotted_by = 0;
  const std::vector<Sighting> sighted = look_for_enemies(play, unit.owner, unit.place);
  journey.sighted.insert(journey.sighted.end(), sighted.begin(), sighted.end());
  journey.met_threat = journey.met_threat || has_threat(play.data, sighted, unit.place);
  if (flies(unit.kind) || unit.kit == Kit::kCamouflage) {
    for (const Seat seat : state.memories.ids()) spot(play.data, state, seat);
  }
  journey.trail.emplace_back(unit.place, onlookers(state, unit));
  journey.is_trapped = is_on_a_trap(state, unit);
  journey.watchers = watchers_of(play.data, state, unit);
}

Journey travel(Play& play, Unit& unit, bool stops_to_look) {
  State& state = play.state;
  Journey journey{{{unit.place, onlookers(state, unit)}}};
  journey.is_stuck = crosses_known_trap(state, unit) && !reroute(play, unit);
  while (!journey.is_stuck && !unit.route.empty() && !is_at_site(state, unit) &&
         journey.watchers.empty() && !journey.is_trapped &&
         !(journey.met_threat && stops_to_look)) {
    Hop hop = next_hop(play.data, state, unit);
    if (needs_new_route(play, unit, hop)) {
      journey.is_stuck = !reroute(play, unit);
      if (journey.is_stuck) break;
      hop = next_hop(play.data, state, unit);
    }
    if (hop.cost > unit.points) break;
    const auto tiles = std::span(unit.route).first(hop.tiles);
    if (is_enemy_held(state, unit.owner, tiles.back())) {
      journey.ambush = tiles.back();
      break;
    }
    for (const PlaceId passed : tiles.first(hop.tiles - 1)) {
      journey.trail.emplace_back(
          passed, unit.kit == Kit::kCamouflage ? Audience() : onlookers(state, passed));
    }
    take_hop(unit, hop);
    enter_tile(play, unit, journey);
  }
  return journey;
}

/// Only a garrison's fire lets the unit go on.
March meet_what_waits(Play& play, Unit& unit, const Journey& journey) {
  const Seat owner = unit.owner;
  const PlaceId tile = unit.place;
  const bool is_stopped = journey.ambush != kNowhere || journey.is_trapped ||
                          std::ranges::count(journey.watchers, false, &Watcher::is_garrison) > 0;
  const bool met_threat = is_stopped || journey.met_threat;
  March done{journey.is_stuck || is_stopped || (met_threat && !unit.route.empty()), met_threat};
  tell_of_sightings(play, owner, journey.sighted);
  if (journey.ambush != kNowhere) tell_of_ambush(play, owner, journey.ambush);
  if (is_stopped && unit.task == Task::kMarch) {
    unit.route.clear();
  } else if (is_stopped) {
    unit.drop_orders();
  }
  if (journey.is_trapped) spring_trap(play, tile);
  react(play, journey.watchers, tile);
  done.is_cut_short = done.is_cut_short || unit_at(play.state, tile) == nullptr;
  return done;
}

}  // namespace

March march(Play& play, Seat owner, PieceId id, bool stops_to_look) {
  for (;;) {
    Unit& unit = *unit_of(play.state, owner, id);
    const Journey journey = travel(play, unit, stops_to_look);
    if (is_at_site(play.state, unit)) unit.route.clear();
    tell_of_move(play, unit, journey);
    const March done = meet_what_waits(play, unit, journey);
    if (journey.watchers.empty() || done.is_cut_short || done.met_threat) return done;
  }
}

March arrive(Play& play, Seat owner, PieceId id) {
  Unit& unit = *unit_of(play.state, owner, id);
  Journey journey;
  enter_tile(play, unit, journey);
  play.tell(onlookers(play.state, unit), News::kLanded, {unit.place}, owner, unit.kind, unit.place)
      .piece = unit.row;
  return meet_what_waits(play, unit, journey);
}

void tell_of_ambush(Play& play, Seat seat, PlaceId tile) {
  reveal(play.state, seat, tile);
  if (const Unit* unit = unit_at(play.state, tile)) {
    play.tell_of(only(seat), News::kAmbushed, {tile}, unit->owner, unit->kind);
  } else {
    const Building& building = *building_at(play.state, tile);
    play.tell_of(only(seat), News::kAmbushed, {tile}, building.owner, building.kind);
  }
}

void halt_for_detour(Play& play, Unit& unit, std::size_t tiles) {
  halt(play, unit,
       fmt::format("Its way is closed, and the way round is {} tiles. Send it again to take that.",
                   tiles));
}

bool sights_threat(Play& play, PlaceId tile) {
  const std::vector<Sighting> sighted = look_for_enemies(play, play.state.seat, tile);
  tell_of_sightings(play, play.state.seat, sighted);
  return has_threat(play.data, sighted, tile);
}

}  // namespace redoubt::frontier
