#include "server/games/frontier/movement.hpp"

#include "server/games/frontier/spotting.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::frontier {
namespace {

bool is_friend_held(const State& state, const Unit& unit, PlaceId tile) {
  const Unit* other = unit_at(state, tile);
  return other != nullptr && other != &unit && other->owner == unit.owner;
}

bool is_known_danger(const Unit& unit, const Trap& trap) {
  return !flies(unit.kind) && trap.owner != unit.owner && (trap.known_by & bit_of(unit.owner)) != 0;
}

Hop hop_on(const Data& data, const State& state, const Unit& unit, std::span<const PlaceId> route) {
  Hop hop;
  for (const PlaceId tile : route) {
    ++hop.tiles;
    hop.cost += entry_cost(data, state, unit, tile);
    if (!is_friend_held(state, unit, tile)) return hop;
  }
  return {};
}

Verdict check_goal(const Data& data, const State& state, const Unit& unit, PlaceId goal) {
  if (goal == unit.place) return refuse("already_there", "The unit is there already.");
  if (entry_cost(data, state, unit, goal) == kClosedTile)
    return refuse("impassable", "It cannot enter water or high mountains.");
  if (sees_enemy_at(state, unit.owner, goal))
    return refuse("enemy_held", "An enemy holds that tile.");
  if (const Unit* other = unit_at(state, goal);
      other != nullptr && other->owner == unit.owner && other->route.empty())
    return refuse("occupied", "Another of your units stands on that tile.");
  return std::nullopt;
}

EntryCosts with_known_obstacles(EntryCosts costs, const State& state, const Unit& unit) {
  const Seat seat = unit.owner;
  for (const Unit& other : state.units) {
    if (other.owner != seat && sees_unit(state, seat, other)) costs[other.place] = kClosedTile;
  }
  for (const Building& each : is_player(seat) ? state.memories[seat].buildings : state.buildings) {
    if (has_garrison(each.kind) && each.owner != seat) costs[each.place] = kClosedTile;
  }
  for (const Trap& trap : state.traps) {
    if (is_known_danger(unit, trap)) costs[trap.place] = kClosedTile;
  }
  return costs;
}

}  // namespace

int ground_cost(const Data& data, const State& state, Seat seat, PlaceId tile) {
  return !is_player(seat) || state.memories[seat].explored.has(tile)
             ? data.terrains[state.land->terrain[tile]].cost
             : data.unexplored_cost;
}

int entry_cost(const Data& data, const State& state, const Unit& unit, PlaceId tile) {
  return flies(unit.kind) ? 1 : ground_cost(data, state, unit.owner, tile);
}

bool knows_danger_at(const State& state, const Unit& unit, PlaceId tile) {
  return std::ranges::any_of(state.traps, [&](const Trap& trap) {
    return trap.place == tile && is_known_danger(unit, trap);
  });
}

bool is_enemy_held(const State& state, Seat seat, PlaceId tile) {
  const Building* building = building_at(state, tile);
  if (building != nullptr && has_garrison(building->kind) && building->owner != seat) return true;
  const Unit* unit = unit_at(state, tile);
  return unit != nullptr && unit->owner != seat;
}

EntryCosts bare_costs(const Data& data, const State& state, const Unit& unit) {
  EntryCosts costs(data.grid.size());
  for (const PlaceId tile : costs.ids())
    costs[tile] = static_cast<std::uint8_t>(entry_cost(data, state, unit, tile));
  return costs;
}

EntryCosts known_costs(const Data& data, const State& state, const Unit& unit) {
  return with_known_obstacles(bare_costs(data, state, unit), state, unit);
}

std::vector<PlaceId> landings(const State& state, const Unit& unit, const HexReach& reach) {
  PlaceSet taken(state.land->grid.size());
  for (const Unit& other : state.units) {
    if (other.owner == unit.owner) taken.add(other.place);
  }
  std::vector<PlaceId> tiles = reach.tiles();
  std::erase_if(tiles, [&](PlaceId tile) { return tile != unit.place && taken.has(tile); });
  return tiles;
}

std::vector<PlaceId> approach(const Data& data, const State& state, const Unit& unit, PlaceId goal,
                              int range) {
  if (data.grid.distance(unit.place, goal) <= range) return {};
  const EntryCosts bare = bare_costs(data, state, unit);
  const HexReach from_goal(data.grid, bare, goal);
  const HexReach reach(data.grid, with_known_obstacles(bare, state, unit), unit.place, unit.points);
  const auto way_left = [&](PlaceId tile) {
    if (data.grid.distance(tile, goal) <= range) return -1;
    return from_goal.has(tile) ? from_goal.cost_to(tile) - bare[tile] : HexReach::kNoLimit;
  };
  return reach.route_to(std::ranges::min(landings(state, unit, reach), {}, way_left)).tiles;
}

OrRefusal<std::vector<PlaceId>> route_toward(const Data& data, const State& state,
                                             const EntryCosts& costs, const Unit& unit,
                                             PlaceId goal) {
  EntryCosts opened = costs;
  const auto open = [&](PlaceId tile) {
    opened[tile] = static_cast<std::uint8_t>(entry_cost(data, state, unit, tile));
  };
  open(goal);
  auto route = hex_route(data.grid, opened, unit.place, goal);
  if (!route && !state.traps.empty()) {
    for (const Trap& trap : state.traps) {
      if (is_known_danger(unit, trap) && !sees_enemy_at(state, unit.owner, trap.place))
        open(trap.place);
    }
    route = hex_route(data.grid, opened, unit.place, goal);
  }
  if (!route) return tl::unexpected(refuse("unreachable", "There is no way there."));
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
  unit.allowance = std::max(0, unit.allowance - static_cast<int>(hop.tiles));
  unit.route.erase(unit.route.begin(), unit.route.begin() + static_cast<std::ptrdiff_t>(hop.tiles));
}

std::vector<PlaceId> stops_on(const Data& data, const State& state, const Unit& unit,
                              std::span<const PlaceId> route, int points) {
  std::vector<PlaceId> stops;
  PlaceId at = unit.place;
  for (bool is_this_turn = true; !route.empty();) {
    // Friends will have moved by a later turn.
    Hop hop = is_this_turn ? hop_on(data, state, unit, route) : Hop{};
    if (hop.tiles == 0) hop = {1, entry_cost(data, state, unit, route[0])};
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
