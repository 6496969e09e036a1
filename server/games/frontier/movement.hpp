// Routes and steps, by what a unit's side knows. A unit passes through friends but cannot stop on
// one, so it goes in hops, each of which ends on the next tile that no friend holds.
#pragma once

#include <span>

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"
#include "server/rules/hex_routes.hpp"

namespace redoubt::frontier {

/// What the seat expects the tile's ground to cost, or kClosedTile.
int ground_cost(const Data& data, const State& state, Seat seat, PlaceId tile);

/// The same for one unit, which may fly.
int entry_cost(const Data& data, const State& state, const Unit& unit, PlaceId tile);

/// Whether another's unit, centre or camp is on the tile, seen or not.
bool is_enemy_held(const State& state, Seat seat, PlaceId tile);

/// Whether the unit's side knows of a trap there that would hurt it.
bool knows_danger_at(const State& state, const Unit& unit, PlaceId tile);

/// What the unit expects each tile to cost if nothing is in the way.
EntryCosts bare_costs(const Data& data, const State& state, const Unit& unit);

/// The same with enemies in sight, remembered garrisons and, unless it flies, known traps closed.
EntryCosts known_costs(const Data& data, const State& state, const Unit& unit);

/// The tiles of the reach on which the unit can stop, cheapest first, beginning with its own.
std::vector<PlaceId> landings(const State& state, const Unit& unit, const HexReach& reach);

/// This turn's way to within `range` of the goal, or as near as it gets. Empty if it stays.
std::vector<PlaceId> approach(const Data& data, const State& state, const Unit& unit, PlaceId goal,
                              int range);

/// The cheapest route that the unit's side knows. An enemy centre that is out of sight may be the
/// goal, since walking up to it is the way to see it.
OrRefusal<std::vector<PlaceId>> route_for(const Data& data, const State& state,
                                          const EntryCosts& costs, const Unit& unit, PlaceId goal);

/// The same whoever stands on the goal, as for a site, which is worked on from beside it. Both
/// cross a known trap only if there is no other way.
OrRefusal<std::vector<PlaceId>> route_toward(const Data& data, const State& state,
                                             const EntryCosts& costs, const Unit& unit,
                                             PlaceId goal);

/// The route that a move names if it is whole and open, or else the cheapest to its goal.
OrRefusal<std::vector<PlaceId>> route_of_move(const Data& data, const State& state,
                                              const EntryCosts& costs, const Unit& unit,
                                              std::span<const PlaceId> places);

/// Whether the command sends its unit somewhere.
inline bool needs_route(const State& state, const Command& command) {
  return !state.is_mustering &&
         (command.kind == kMove || command.kind == kBuild || command.kind == kHelp);
}

/// The route that such a command, legal but for this, gives its unit.
OrRefusal<std::vector<PlaceId>> route_of_order(const Data& data, const State& state,
                                               const EntryCosts& costs, const Command& command);

/// Whether each tile is next to the one before.
bool is_unbroken(const HexGrid& grid, PlaceId start, std::span<const PlaceId> route);

struct Hop {
  std::size_t tiles = 0;  ///< 0 if friends hold all that is left of the route.
  int cost = 0;
};

Hop next_hop(const Data& data, const State& state, const Unit& unit);
void take_hop(Unit& unit, Hop hop);

/// Where each turn would end on the route, the goal last, if the unit starts with `points`.
std::vector<PlaceId> stops_on(const Data& data, const State& state, const Unit& unit,
                              std::span<const PlaceId> route, int points);

}  // namespace redoubt::frontier
