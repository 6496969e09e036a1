#include "server/games/frontier/march.hpp"

#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/fire.hpp"
#include "server/games/frontier/movement.hpp"
#include "server/games/frontier/orders.hpp"
#include "server/games/frontier/sight.hpp"

namespace redoubt::frontier {
namespace {

/// Whether what the side now knows rules the route out. An enemy counts only when it is next.
bool needs_new_route(const Play& play, const Unit& unit, Hop hop) {
  const auto is_closed = [&](PlaceId tile) {
    return ground_cost(play.data, play.state, unit.owner, tile) == kClosedTile;
  };
  if (hop.tiles == 0 || hop.cost > play.data.kinds[unit.kind].moves ||
      std::ranges::any_of(unit.route, is_closed))
    return true;
  const PlaceId landing = unit.route[hop.tiles - 1];
  return play.state.memories[unit.owner].sight.has(landing) &&
         is_enemy_held(play.state, unit.owner, landing);
}

/// Gives the unit another route to its goal, or else ends its orders and says why.
bool reroute(Play& play, Unit& unit) {
  const Data& data = play.data;
  const PlaceId goal = unit.route.back();
  const auto find = unit.site == goal ? route_toward : route_for;
  EntryCosts costs = known_costs(data, play.state, unit.owner);
  auto route = find(data, play.state, costs, unit, goal);
  if (!route) {
    play.tell(Audience::only(unit.owner), News::kNoWay, {unit.place}, unit.kind, unit.place)
        .event.text = route.error().reason;
    unit.drop_orders();
    return false;
  }
  unit.route = std::move(*route);
  if (!needs_new_route(play, unit, next_hop(data, play.state, unit))) return true;
  // Too many friends are in the way. It goes round them if it can, and else waits for them.
  for (const Unit& other : play.state.units) {
    if (other.owner == unit.owner) costs[other.place] = kClosedTile;
  }
  if (auto detour = find(data, play.state, costs, unit, goal)) unit.route = std::move(*detour);
  return !needs_new_route(play, unit, next_hop(data, play.state, unit));
}

/// Each side is told of the part of the trail that it has in sight.
void tell_of_move(Play& play, const Unit& unit, const std::vector<PlaceId>& trail) {
  if (trail.size() < 2) return;
  play.tell(Audience::only(unit.owner), News::kMoved, trail, unit.owner, unit.kind, trail.back())
      .piece = unit.row;
  for (const Seat seat : play.state.memories.ids()) {
    if (seat == unit.owner) continue;
    std::vector<PlaceId> seen = trail;
    std::erase_if(seen, [&](PlaceId tile) { return !play.state.memories[seat].sight.has(tile); });
    if (seen.empty()) continue;
    const News news = seen.back() == trail.back() ? News::kMoved : News::kMovedOutOfSight;
    play.tell(Audience::only(seat), news, seen, unit.owner, unit.kind, seen.back()).echo = true;
  }
}

void tell_of_enemy(Play& play, News news, PlaceId tile) {
  const Unit* unit = unit_at(play.state, tile);
  const Seat owner = unit != nullptr ? unit->owner : building_at(play.state, tile)->owner;
  play.tell(Audience::only(play.state.seat), news, {tile}, owner,
            unit != nullptr ? unit->kind : Kind::kCentre, tile);
}

/// Looks from the tile, and gives the tiles of the enemies that are new to the side.
std::vector<PlaceId> enemies_sighted(Play& play, PlaceId tile) {
  State& state = play.state;
  const std::vector<Building> remembered = state.memories[state.seat].buildings;
  const PlaceSet fresh = look_from(play.data, state, state.seat, tile);
  std::vector<PlaceId> tiles;
  for (const Unit& unit : state.units) {
    if (unit.owner != state.seat && fresh.has(unit.place)) tiles.push_back(unit.place);
  }
  for (const Province& each : state.provinces) {
    if (each.owner != state.seat && fresh.has(each.centre) &&
        entry_at(remembered, each.centre) == nullptr && unit_at(state, each.centre) == nullptr)
      tiles.push_back(each.centre);
  }
  std::ranges::sort(tiles);
  return tiles;
}

/// What happened on the way, which is told once the move itself has been.
struct Journey {
  std::vector<PlaceId> trail;
  std::vector<PlaceId> sighted;
  std::vector<PlaceId> watchers;
  PlaceId ambush = kNowhere;
  bool is_stuck = false;
};

Journey travel(Play& play, Unit& unit) {
  Journey journey{{unit.place}};
  const bool stops_to_look = !is_last_list(play.data, play.state);
  while (!unit.route.empty() && !is_at_site(play.state, unit) && journey.watchers.empty() &&
         (journey.sighted.empty() || !stops_to_look)) {
    Hop hop = next_hop(play.data, play.state, unit);
    if (needs_new_route(play, unit, hop)) {
      journey.is_stuck = !reroute(play, unit);
      if (journey.is_stuck) break;
      hop = next_hop(play.data, play.state, unit);
    }
    if (hop.cost > unit.points) break;
    const auto tiles = std::span(unit.route).first(hop.tiles);
    if (is_enemy_held(play.state, unit.owner, tiles.back())) {
      journey.ambush = tiles.back();
      break;
    }
    journey.trail.insert(journey.trail.end(), tiles.begin(), tiles.end());
    take_hop(unit, hop);
    std::ranges::copy(enemies_sighted(play, unit.place), std::back_inserter(journey.sighted));
    journey.watchers = watchers_of(play.data, play.state, unit);
  }
  return journey;
}

}  // namespace

March march(Play& play, PieceId id) {
  Unit& unit = *unit_of(play.state, play.state.seat, id);
  const Journey journey = travel(play, unit);
  if (is_at_site(play.state, unit)) unit.route.clear();
  const bool is_stopped = journey.ambush != kNowhere || !journey.watchers.empty();
  const bool met_enemy = is_stopped || !journey.sighted.empty();
  const March done{journey.is_stuck || is_stopped || (met_enemy && !unit.route.empty()), met_enemy};

  tell_of_move(play, unit, journey.trail);
  for (const PlaceId tile : journey.sighted) tell_of_enemy(play, News::kSighted, tile);
  if (journey.ambush != kNowhere) {
    reveal(play.state, unit.owner, journey.ambush);
    tell_of_enemy(play, News::kAmbushed, journey.ambush);
  }
  if (is_stopped) unit.drop_orders();
  react(play, journey.watchers, unit.place);
  return done;
}

bool sights_enemy(Play& play, PlaceId tile) {
  const std::vector<PlaceId> enemies = enemies_sighted(play, tile);
  for (const PlaceId each : enemies) tell_of_enemy(play, News::kSighted, each);
  return !enemies.empty();
}

}  // namespace redoubt::frontier
