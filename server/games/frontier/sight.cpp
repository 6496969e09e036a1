#include "server/games/frontier/sight.hpp"

#include "server/rules/hex_sight.hpp"

namespace redoubt::frontier {
namespace {

void take_note(State& state, Seat seat, const PlaceSet& tiles) {
  Memory& memory = state.memories[seat];
  IdVector<RegionId, Seat> holders(memory.regions.size(), kNobody);
  for (const Province& each : state.provinces) holders[state.region_of(each.centre)] = each.owner;
  for (const PlaceId tile : tiles)
    memory.regions[state.region_of(tile)].holder = holders[state.region_of(tile)];

  std::erase_if(memory.buildings, [&](const Building& each) { return tiles.has(each.place); });
  const auto kept = std::ssize(memory.buildings);
  for (const Building& each : state.buildings) {
    if (each.owner == seat || !tiles.has(each.place)) continue;
    memory.buildings.push_back(
        {each.place, each.kind, each.owner, each.work_left, each.garrison, {}, state.round});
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

}  // namespace

void look_afresh(const Data& data, State& state, Seat seat) {
  std::vector<PlaceId> watchers;
  for (const Unit& unit : state.units) {
    if (unit.owner == seat) watchers.push_back(unit.place);
  }
  for (const Province& province : state.provinces) {
    if (province.owner == seat) watchers.push_back(province.centre);
  }
  state.memories[seat].sight = survey(data, state, seat, watchers);
  remember(state, seat);
}

PlaceSet look_from(const Data& data, State& state, Seat seat, PlaceId tile) {
  PlaceSet fresh = survey(data, state, seat, {&tile, 1});
  fresh -= state.memories[seat].sight;
  if (!fresh.empty()) {
    state.memories[seat].sight |= fresh;
    take_note(state, seat, fresh);
  }
  return fresh;
}

void reveal(State& state, Seat seat, PlaceId tile) {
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
