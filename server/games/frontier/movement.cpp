#include "server/games/frontier/movement.hpp"

#include "server/rules/refusal.hpp"

namespace redoubt::frontier {
namespace {

bool is_friend_held(const State& state, const Unit& unit, PlaceId tile) {
  const Unit* other = unit_at(state, tile);
  return other != nullptr && other != &unit && other->owner == unit.owner;
}

Hop hop_on(const Data& data, const State& state, const Unit& unit, std::span<const PlaceId> route) {
  Hop hop;
  for (const PlaceId tile : route) {
    ++hop.tiles;
    hop.cost += ground_cost(data, state, unit.owner, tile);
    if (!is_friend_held(state, unit, tile)) return hop;
  }
  return {};
}

Verdict check_goal(const Data& data, const State& state, const Unit& unit, PlaceId goal) {
  if (goal == unit.place) return refuse("already_there", "The unit is there already.");
  if (ground_cost(data, state, unit.owner, goal) == kClosedTile)
    return refuse("impassable", "No unit can enter {}.", data.grid.name_of(goal));
  if (state.memories[unit.owner].sight.has(goal) && is_enemy_held(state, unit.owner, goal))
    return refuse("enemy_held", "An enemy holds {}.", data.grid.name_of(goal));
  if (const Unit* other = unit_at(state, goal);
      other != nullptr && other->owner == unit.owner && other->route.empty())
    return refuse("occupied", "Another of your units stands on {}.", data.grid.name_of(goal));
  return std::nullopt;
}

}  // namespace

int ground_cost(const Data& data, const State& state, Seat seat, PlaceId tile) {
  return state.memories[seat].explored.has(tile) ? data.terrains[state.land->terrain[tile]].cost
                                                 : data.unexplored_cost;
}

bool is_enemy_held(const State& state, Seat seat, PlaceId tile) {
  const Building* building = building_at(state, tile);
  if (building != nullptr && building->kind == Kind::kCentre && building->owner != seat)
    return true;
  const Unit* unit = unit_at(state, tile);
  return unit != nullptr && unit->owner != seat;
}

EntryCosts known_costs(const Data& data, const State& state, Seat seat) {
  const Memory& memory = state.memories[seat];
  EntryCosts costs(data.grid.size(), static_cast<std::uint8_t>(data.unexplored_cost));
  for (const PlaceId tile : memory.explored)
    costs[tile] = static_cast<std::uint8_t>(data.terrains[state.land->terrain[tile]].cost);
  for (const Unit& unit : state.units) {
    if (unit.owner != seat && memory.sight.has(unit.place)) costs[unit.place] = kClosedTile;
  }
  for (const Building& building : memory.buildings) {
    if (building.kind == Kind::kCentre) costs[building.place] = kClosedTile;
  }
  return costs;
}

OrRefusal<std::vector<PlaceId>> route_toward(const Data& data, const State& state,
                                             const EntryCosts& costs, const Unit& unit,
                                             PlaceId goal) {
  std::optional<HexRoute> route;
  if (costs[goal] == kClosedTile) {
    EntryCosts opened = costs;
    opened[goal] = static_cast<std::uint8_t>(ground_cost(data, state, unit.owner, goal));
    route = hex_route(data.grid, opened, unit.place, goal);
  } else {
    route = hex_route(data.grid, costs, unit.place, goal);
  }
  if (!route)
    return tl::unexpected(refuse("unreachable", "{} cannot be reached.", data.grid.name_of(goal)));
  return std::move(route->tiles);
}

OrRefusal<std::vector<PlaceId>> route_for(const Data& data, const State& state,
                                          const EntryCosts& costs, const Unit& unit, PlaceId goal) {
  return route_of_move(data, state, costs, unit, {&goal, 1});
}

OrRefusal<std::vector<PlaceId>> route_of_move(const Data& data, const State& state,
                                              const EntryCosts& costs, const Unit& unit,
                                              std::span<const PlaceId> places) {
  if (!std::ranges::all_of(places, [&](PlaceId tile) { return data.grid.has(tile); }))
    return tl::unexpected(refuse("unknown_place", "There is no such tile."));
  if (Verdict refusal = check_goal(data, state, unit, places.back()))
    return tl::unexpected(*refusal);
  if (is_unbroken(data.grid, unit.place, places) &&
      std::ranges::none_of(places, [&](PlaceId tile) { return costs[tile] == kClosedTile; }))
    return std::vector<PlaceId>(places.begin(), places.end());
  return route_toward(data, state, costs, unit, places.back());
}

OrRefusal<std::vector<PlaceId>> route_of_order(const Data& data, const State& state,
                                               const EntryCosts& costs, const Command& command) {
  if (command.kind != kMove && command.kind != kBuild && command.kind != kHelp) return {};
  const Unit& unit = *unit_of(state, state.seat, command.pieces[0]);
  if (command.kind == kMove) return route_of_move(data, state, costs, unit, command.places);
  if (data.grid.distance(unit.place, command.places[0]) <= 1) return {};
  return route_toward(data, state, costs, unit, command.places[0]);
}

bool is_unbroken(const HexGrid& grid, PlaceId start, std::span<const PlaceId> route) {
  return std::ranges::all_of(route, [&](PlaceId tile) {
    return grid.has(tile) && grid.distance(std::exchange(start, tile), tile) == 1;
  });
}

Hop next_hop(const Data& data, const State& state, const Unit& unit) {
  return hop_on(data, state, unit, unit.route);
}

void take_hop(Unit& unit, Hop hop) {
  unit.place = unit.route[hop.tiles - 1];
  unit.points -= hop.cost;
  unit.route.erase(unit.route.begin(), unit.route.begin() + static_cast<std::ptrdiff_t>(hop.tiles));
}

std::vector<PlaceId> stops_on(const Data& data, const State& state, const Unit& unit,
                              std::span<const PlaceId> route, int points) {
  std::vector<PlaceId> stops;
  PlaceId at = unit.place;
  for (bool is_this_turn = true; !route.empty();) {
    // Friends will have moved by a later turn.
    Hop hop = is_this_turn ? hop_on(data, state, unit, route) : Hop{};
    if (hop.tiles == 0) hop = {1, ground_cost(data, state, unit.owner, route[0])};
    if (hop.cost > points) {
      stops.push_back(at);
      points = data.kinds[unit.kind].moves;
      is_this_turn = false;
      continue;
    }
    points -= hop.cost;
    at = route[hop.tiles - 1];
    route = route.subspan(hop.tiles);
  }
  stops.push_back(at);
  return stops;
}

}  // namespace redoubt::frontier
