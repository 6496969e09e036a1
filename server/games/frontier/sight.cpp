#include "server/games/frontier/sight.hpp"

#include "server/games/frontier/muster.hpp"
#include "server/games/frontier/spotting.hpp"
#include "server/rules/hex_sight.hpp"

namespace redoubt::frontier {
namespace {

void take_note(State& state, Seat seat, const PlaceSet& tiles) {
  Memory& memory = state.memories[seat];
  const auto holders = holders_of(state);
  IdVector<RegionId, std::uint8_t> camps(memory.regions.size());
  for (const Building& each : state.buildings) {
    if (each.kind == Kind::kCamp) camps[state.region_of(each.place)] = 1;
  }
  for (const PlaceId tile : tiles) {
    const RegionId region = state.region_of(tile);
    memory.regions[region].holder = holders[region];
    memory.regions[region].has_camp = camps[region] != 0;
  }

  std::erase_if(memory.buildings, [&](const Building& each) {
    return tiles.has(each.place) ||
           (each.kind == Kind::kCamp && !memory.regions[state.region_of(each.place)].has_camp);
  });
  const auto kept = std::ssize(memory.buildings);
  for (const Building& each : state.buildings) {
    if (each.owner == seat || !tiles.has(each.place)) continue;
    memory.buildings.push_back(as_remembered(each, state.round));
  }
  std::ranges::inplace_merge(memory.buildings, memory.buildings.begin() + kept, {},
                             &Building::place);
}

/// What the watchers see, which is explored from now on.
PlaceSet survey(const Data& data, State& state, Seat seat, std::span<const PlaceId> watchers) {
  HexSight sight =
      hex_sight(data.grid, state.land->terrain, watchers, data.weathers[state.weather].range);
  state.memories[seat].explored |= sight.seen;
  state.memories[seat].explored |= sight.learnt;
  return std::move(sight.seen);
}

/// From the air nothing blocks the view, and only forests hide what is in them.
PlaceSet survey_from_air(const Data& data, State& state, const Unit& flyer) {
  PlaceSet seen(data.grid.size());
  const int range = data.weathers[state.weather].range + data.kinds[flyer.kind].sight;
  for (const PlaceId tile : data.grid.within(flyer.place, range)) {
    state.memories[flyer.owner].explored.add(tile);
    if (tile == flyer.place || state.land->terrain[tile] != Terrain::kForest) seen.add(tile);
  }
  return seen;
}

}  // namespace

void look_afresh(const Data& data, State& state, Seat seat) {
  if (state.is_mustering) {
    state.memories[seat].sight = zone_of(data, state, seat);
    return;
  }
  std::vector<PlaceId> watchers;
  PlaceSet sight(data.grid.size());
  for (const Unit& unit : state.units) {
    if (unit.owner != seat) continue;
    if (flies(unit.kind)) {
      sight |= survey_from_air(data, state, unit);
    } else {
      watchers.push_back(unit.place);
    }
  }
  for (const Province& province : state.provinces) {
    if (province.owner == seat) watchers.push_back(province.centre);
  }
  sight |= survey(data, state, seat, watchers);
  state.memories[seat].sight = std::move(sight);
  spot(data, state, seat);
  remember(state, seat);
}

void look_from(const Data& data, State& state, Seat seat, PlaceId tile) {
  const Unit* unit = unit_at(state, tile);
  PlaceSet fresh = unit != nullptr && flies(unit->kind) ? survey_from_air(data, state, *unit)
                                                        : survey(data, state, seat, {&tile, 1});
  fresh -= state.memories[seat].sight;
  if (!fresh.empty()) {
    state.memories[seat].sight |= fresh;
    take_note(state, seat, fresh);
  }
  spot(data, state, seat);
}

void reveal(State& state, Seat seat, PlaceId tile) {
  if (!is_player(seat)) return;
  if (Unit* unit = unit_at(state, tile)) unit->spotted_by |= bit_of(seat);
  state.memories[seat].explored.add(tile);
  state.memories[seat].sight.add(tile);
  remember(state, seat);
}

void remember(State& state, Seat seat) { take_note(state, seat, state.memories[seat].sight); }

void chart_region(State& state, Seat seat, RegionId region) {
  for (const PlaceId tile : state.land->grid.tiles()) {
    if (state.region_of(tile) == region) state.memories[seat].explored.add(tile);
  }
}

Audience onlookers(const State& state, PlaceId tile) {
  Audience seats;
  for (const Seat seat : state.memories.ids()) {
    if (state.memories[seat].sight.has(tile)) seats = seats | Audience::only(seat);
  }
  return seats;
}

}  // namespace redoubt::frontier
