#include "server/games/frontier/knowledge.hpp"

#include <ranges>

namespace redoubt::frontier {
namespace {

Unit as_strangers_see(const Unit& unit) {
  return {
      foreign_handle(unit.place), unit.kind, unit.owner, unit.place, unit.health, unit.experience};
}

std::vector<Unit> units_known(const State& state, Seat viewer, const PlaceSet& sight) {
  std::vector<Unit> units;
  for (const Unit& unit : state.units) {
    if (unit.owner == viewer) {
      units.emplace_back(unit).row = 0;
    } else if (sight.has(unit.place)) {
      units.push_back(as_strangers_see(unit));
    }
  }
  std::ranges::sort(units, {}, [](const Unit& unit) { return std::pair(unit.owner, unit.id); });
  return units;
}

Memory spectators_memory(const Data& data, const State& state, bool knows_ground) {
  Memory memory{PlaceSet(data.grid.size()), PlaceSet(data.grid.size())};
  memory.regions.resize(state.land->names.size());
  if (knows_ground) {
    for (const PlaceId tile : data.grid.tiles()) memory.explored.add(tile);
  }
  return memory;
}

/// Also numbers the memory's regions as the result does.
std::shared_ptr<const Land> land_known(const Land& truth, Memory& memory) {
  auto land = std::make_shared<Land>();
  land->grid = truth.grid;
  land->terrain.resize(truth.grid.size());
  land->regions.resize(truth.grid.size());
  IdVector<RegionId, RegionId> numbers(truth.names.size());
  IdVector<RegionId, Memory::Region> regions(1);
  for (const PlaceId tile : memory.explored) {
    const RegionId region = truth.regions[tile];
    if (region != RegionId{} && numbers[region] == RegionId{}) {
      numbers[region] = static_cast<RegionId>(regions.size());
      regions.push_back(memory.regions[region]);
      land->names.push_back(truth.names[region]);
    }
    land->terrain[tile] = truth.terrain[tile];
    land->regions[tile] = numbers[region];
  }
  memory.regions = std::move(regions);
  for (const Deposit& deposit : truth.deposits) {
    if (memory.explored.has(deposit.place) &&
        (!deposit.is_hidden || memory.regions[land->regions[deposit.place]].is_prospected))
      land->deposits.push_back(deposit);
  }
  return land;
}

Knowledge whole_truth(const Data& data, const State& state, Seat viewer) {
  Knowledge known{viewer, true, state};
  Memory& memory = known.seen.memories[is_player(viewer) ? viewer : Seat{}];
  memory = spectators_memory(data, state, true);
  memory.sight = memory.explored;
  for (const Province& province : state.provinces)
    memory.regions[state.region_of(province.centre)].holder = province.owner;
  for (Unit& unit : known.seen.units) {
    if (unit.owner != viewer) unit.id = foreign_handle(unit.place);
  }
  return known;
}

}  // namespace

Knowledge knowledge_of(const Data& data, const State& state, Seat viewer) {
  if (viewer == kReferee || state.is_over) return whole_truth(data, state, viewer);
  Memory memory =
      is_player(viewer) ? state.memories[viewer] : spectators_memory(data, state, data.is_open_map);
  State seen{.land = land_known(*state.land, memory),
             .round = state.round,
             .seat = state.seat,
             .lists = state.seat == viewer ? state.lists : 0,
             .weather = state.weather,
             .out = state.out,
             .units = units_known(state, viewer, memory.sight),
             .buildings = memory.buildings};
  for (const Building& building : state.buildings) {
    if (building.owner == viewer) seen.buildings.emplace_back(building).row = 0;
  }
  std::ranges::sort(seen.buildings, {}, &Building::place);
  for (const Province& province : state.provinces) {
    if (province.owner == viewer) seen.provinces.push_back(province);
  }
  seen.memories.resize(data.seats);
  seen.memories[is_player(viewer) ? viewer : Seat{}] = std::move(memory);
  return {viewer, false, std::move(seen)};
}

bool may_notice(const State& before, const State& after, Seat seat) {
  if (before.round != after.round || before.out != after.out || after.is_over) return true;
  if (before.seat == seat || after.seat == seat || before.memories[seat] != after.memories[seat])
    return true;
  const PlaceSet& sight = after.memories[seat].sight;
  const auto is_its_own = [&](const auto& piece) { return piece.owner == seat; };
  const auto is_in_sight = [&](const Unit& unit) { return sight.has(unit.place); };
  const auto differ = [](const auto& one, const auto& other, const auto& counts) {
    return !std::ranges::equal(std::views::filter(one, counts), std::views::filter(other, counts));
  };
  return differ(before.units, after.units, is_in_sight) ||
         differ(before.buildings, after.buildings, is_its_own);
}

}  // namespace redoubt::frontier
