#include "server/games/frontier/spotting.hpp"

namespace redoubt::frontier {
namespace {

template <class Test>
bool has_unit_within(const State& state, Seat seat, PlaceId tile, int range, Test counts) {
  return std::ranges::any_of(state.units, [&](const Unit& unit) {
    return unit.owner == seat && counts(unit) &&
           state.land->grid.distance(unit.place, tile) <= range;
  });
}

/// A unit or a centre.
bool has_piece_within(const State& state, Seat seat, PlaceId tile, int range) {
  return has_unit_within(state, seat, tile, range, [](const Unit&) { return true; }) ||
         std::ranges::any_of(state.provinces, [&](const Province& each) {
           return each.owner == seat && state.land->grid.distance(each.centre, tile) <= range;
         });
}

}  // namespace

bool sees_unit(const State& state, Seat seat, const Unit& unit) {
  return unit.owner == seat || !is_player(seat) ||
         (state.memories[seat].sight.has(unit.place) &&
          (unit.kit != Kit::kCamouflage || (unit.spotted_by & bit_of(seat)) != 0));
}

bool sees_enemy_at(const State& state, Seat seat, PlaceId tile) {
  const Building* building = building_at(state, tile);
  if (building != nullptr && has_garrison(building->kind) && building->owner != seat)
    return !is_player(seat) || state.memories[seat].sight.has(tile);
  const Unit* unit = unit_at(state, tile);
  return unit != nullptr && unit->owner != seat && sees_unit(state, seat, *unit);
}

Audience onlookers(const State& state, const Unit& unit) {
  Audience seats;
  for (const Seat seat : state.memories.ids()) {
    if (sees_unit(state, seat, unit)) seats = seats | only(seat);
  }
  return seats;
}

void spot(const Data& data, State& state, Seat seat) {
  const auto is_lookout = [](const Unit& unit) {
    return unit.kind == Kind::kScout || flies(unit.kind);
  };
  const auto finds_traps = [](const Unit& unit) {
    return unit.kind == Kind::kScout || unit.kit == Kit::kSapper;
  };
  Memory& memory = state.memories[seat];
  for (Unit& unit : state.units) {
    if (unit.owner == seat) continue;
    if (flies(unit.kind) &&
        has_piece_within(state, seat, unit.place, data.weathers[state.weather].range)) {
      memory.explored.add(unit.place);
      memory.sight.add(unit.place);
    }
    if (unit.kit == Kit::kCamouflage &&
        (has_piece_within(state, seat, unit.place, 1) ||
         has_unit_within(state, seat, unit.place, data.kits[unit.kit].effect, is_lookout)))
      unit.spotted_by |= bit_of(seat);
  }
  for (Trap& trap : state.traps) {
    if ((trap.known_by & bit_of(seat)) != 0 ||
        !has_unit_within(state, seat, trap.place, data.traps.spot_range, finds_traps))
      continue;
    trap.known_by |= bit_of(seat);
    memory.explored.add(trap.place);
  }
}

PlaceId roughly(const HexGrid& grid, PlaceId tile) {
  return grid.tile_at(std::min(grid.column_of(tile) / 3 * 3 + 1, grid.columns() - 1),
                      std::min(grid.row_of(tile) / 3 * 3 + 1, grid.rows() - 1));
}

void hear_shot(Play& play, PlaceId from, Audience witnesses) {
  if (play.data.hearing == 0) return;
  const PlaceId place = roughly(play.data.grid, from);
  for (const Seat seat : play.state.memories.ids()) {
    std::vector<PlaceId>& heard = play.state.memories[seat].heard;
    if (witnesses.has(seat) || std::ranges::count(heard, place) > 0 ||
        !has_piece_within(play.state, seat, place, play.data.hearing))
      continue;
    heard.push_back(place);
    play.tell(only(seat), News::kHeard, {place}).echo = true;
  }
}

}  // namespace redoubt::frontier
