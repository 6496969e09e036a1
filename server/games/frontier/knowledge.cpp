#include "server/games/frontier/knowledge.hpp"

#include <ranges>

#include "server/games/frontier/spotting.hpp"

namespace redoubt::frontier {
namespace {

Unit as_strangers_see(const Unit& unit, Seat viewer) {
  const bool has_fired_at_it = unit.fired_by == viewer;
  return {.id = foreign_handle(unit.place),
          .kind = unit.kind,
          .owner = unit.owner,
          .place = unit.place,
          .health = unit.health,
          .experience = unit.experience,
          .kit = unit.kit,
          .stress = unit.stress,
          .morale = unit.morale,
          .fired_from = has_fired_at_it ? unit.fired_from : -1,
          .fired_by = has_fired_at_it ? viewer : kNobody,
          .spotted_by = bit_of(viewer)};
}

Unit as_its_owner_sees(Unit unit) {
  unit.row = 0;
  unit.fired_by = kNobody;
  unit.spotted_by = 0;
  return unit;
}

std::vector<Unit> units_known(const State& state, Seat viewer) {
  std::vector<Unit> units;
  for (const Unit& unit : state.units) {
    if (unit.owner == viewer) {
      units.push_back(as_its_owner_sees(unit));
    } else if (is_player(viewer) && sees_unit(state, viewer, unit)) {
      units.push_back(as_strangers_see(unit, viewer));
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
  for (const Building& each : state.buildings) {
    if (each.kind == Kind::kCamp) memory.regions[state.region_of(each.place)].has_camp = true;
  }
  for (Unit& passenger : known.seen.passengers) {
    if (passenger.owner != viewer)
      passenger.carrier = foreign_handle(unit_of(state, passenger.owner, passenger.carrier)->place);
  }
  for (Unit& unit : known.seen.units) {
    if (unit.owner != viewer) unit.id = foreign_handle(unit.place);
  }
  return known;
}

}  // namespace

Knowledge knowledge_of(const Data& data, const State& state, Seat viewer) {
  if (viewer == kReferee || state.is_over) return whole_truth(data, state, viewer);
  Memory memory = is_player(viewer)
                      ? state.memories[viewer]
                      : spectators_memory(data, state, data.is_open_map || data.battle);
  State seen{.land = land_known(*state.land, memory),
             .round = state.round,
             .seat = state.seat,
             .lists = state.seat == viewer ? state.lists : 0,
             .weather = state.weather,
             .out = state.out,
             .units = units_known(state, viewer),
             .buildings = memory.buildings,
             .factions = state.factions,
             .is_mustering = state.is_mustering,
             .prevailing = state.prevailing};
  for (const Unit& each : state.passengers) {
    if (each.owner == viewer) seen.passengers.push_back(as_its_owner_sees(each));
  }
  for (const Trap& trap : state.traps) {
    if ((trap.known_by & bit_of(viewer)) == 0) continue;
    seen.traps.push_back(
        {trap.place, trap.owner, static_cast<SeatBits>(bit_of(viewer) | bit_of(trap.owner))});
  }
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
         differ(before.buildings, after.buildings, is_its_own) || before.traps != after.traps;
}

}  // namespace redoubt::frontier
