#include "server/games/frontier/invariants.hpp"

#include <fmt/core.h>

#include "server/games/frontier/airlift.hpp"
#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/movement.hpp"

namespace redoubt::frontier {
namespace {

// Each of these gives the end of a sentence, or null.

bool is_centre_of(const State& state, Seat owner, PlaceId tile) {
  const Building* building = building_at(state, tile);
  return building != nullptr && building->kind == Kind::kCentre && building->owner == owner;
}

/// What holds for a passenger too.
const char* condition_fault(const Data& data, const State& state, const Unit& unit) {
  const KindSpec& spec = data.kinds[unit.kind];
  const bool is_pirate = unit.kind == Kind::kPirate;
  if (is_pirate ? unit.owner != kNobody || unit.kit != Kit::kNone
                : unit.owner == kNobody || !data.has({unit.kind, unit.kit}))
    return "is of a kind that its side cannot have";
  if (unit.health < 1 || unit.health > spec.health) return "has impossible health";
  if (unit.points < 0 || unit.points > spec.moves) return "has impossible move points";
  if ((unit.task == Task::kMarch || unit.task == Task::kRally) == (unit.target == kNowhere))
    return "has a task with no goal";
  if (is_pirate) return nullptr;
  const bool has_home =
      data.battle ? unit.home == kNowhere : is_centre_of(state, unit.owner, unit.home);
  return has_home ? nullptr : "has no home";
}

const char* passenger_fault(const Data& data, const State& state, const Unit& unit) {
  const Unit* carrier = unit_of(state, unit.owner, unit.carrier);
  if (carrier == nullptr || flies(unit.kind) ||
      std::ssize(passengers_of(state, *carrier)) > data.kinds[carrier->kind].passengers)
    return "has no room in a dirigible";
  return unit.has_orders() ? "has orders" : condition_fault(data, state, unit);
}

const char* unit_fault(const Data& data, const State& state, const Unit& unit) {
  if (const char* fault = condition_fault(data, state, unit)) return fault;
  if (!flies(unit.kind) && !is_passable(state.land->terrain[unit.place]))
    return "stands where no unit can";
  if (const Building* under = building_at(state, unit.place);
      under != nullptr && has_garrison(under->kind) && under->owner != unit.owner)
    return "stands on another side's centre";
  if (!is_unbroken(data.grid, unit.place, unit.route)) return "has a broken route";
  if (unit.site == kNowhere) return nullptr;
  const Building* site = building_at(state, unit.site);
  return site != nullptr && site->is_site() && site->owner == unit.owner ? nullptr
                                                                         : "works on no site";
}

const char* building_fault(const Data& data, const State& state, const Building& building) {
  if (building_at(state, building.place) != &building) return "shares its tile with a building";
  if (state.region_of(building.place) == RegionId{}) return "stands in no region";
  const Province* province = province_at(state, building.place);
  if (data.kinds[building.kind].name.empty() || building.kind == Kind::kGunfire ||
      (building.kind == Kind::kCamp) != (building.owner == kNobody) ||
      (building.kind == Kind::kFlag) != data.battle.has_value())
    return "is of a kind that its side cannot have";
  if (building.kind == Kind::kFlag) return nullptr;
  if (building.kind == Kind::kCamp) return province == nullptr ? nullptr : "is in a side's region";
  if (building.kind == Kind::kCentre && province != nullptr && province->centre != building.place)
    return "is the second centre in its region";
  if (province == nullptr || province->owner != building.owner)
    return "is not in a region of its own side";
  if (!state.memories[building.owner].explored.has(building.place))
    return "stands where its side has never been";
  if (building.kind == Kind::kExtractor &&
      known_deposit(state, building.owner, building.place) == nullptr)
    return "stands on no deposit";
  return nullptr;
}

bool is_sound_memory(const Data& data, const State& state, Seat seat) {
  const Memory& memory = state.memories[seat];
  const auto holders = holders_of(state);
  return std::ranges::all_of(memory.buildings, [&](const Building& seen) {
    return !is_unit(seen.kind) && seen.work_left <= data.kinds[seen.kind].work &&
           seen.owner != seat && holders[state.region_of(seen.place)] != seat &&
           memory.explored.has(seen.place) && entry_at(memory.buildings, seen.place) == &seen;
  });
}

const char* province_fault(const Data& data, const State& state, const Province& province) {
  if (!is_centre_of(state, province.owner, province.centre)) return "has no centre";
  if (!province.stock.covers({})) return "is in debt";
  for (const Trainee& trainee : province.queue) {
    if (!data.has(trainee)) return "trains what there is none of";
  }
  if (std::ssize(province.queue) > data.queue_length) return "trains too many";
  for (const Exchange& exchange : province.exchanges) {
    if (!is_centre_of(state, province.owner, exchange.to)) return "sends goods to no friend";
  }
  return nullptr;
}

}  // namespace

std::optional<std::string> broken_rule(const Data& data, const State& state) {
  const auto blame = [&](std::string_view what, PlaceId tile, const char* fault) {
    return fmt::format("The {} on {} {}.", what, data.grid.name_of(tile), fault);
  };
  for (const Building& each : state.buildings) {
    if (const char* fault = building_fault(data, state, each))
      return blame(kKindKeys[index_of(each.kind)], each.place, fault);
  }
  for (const Seat seat : state.memories.ids()) {
    const auto is_its_flag = [&](const Building& each) { return each.owner == seat; };
    if (data.battle && (std::ranges::count_if(state.buildings, is_its_flag) != 1 ||
                        state.memories[seat].buildings.size() != 1 ||
                        state.memories[seat].buildings[0].kind != Kind::kFlag))
      return fmt::format("Side {} must have one flag, and know of the other.", index_of(seat) + 1);
    if (!data.battle && state.is_out(seat) != (nearest_centre(state, seat, {}) == kNowhere))
      return fmt::format("Faction {} must have a centre unless it is out.", index_of(seat) + 1);
    if (!is_sound_memory(data, state, seat))
      return fmt::format("Faction {} remembers a building that never was.", index_of(seat) + 1);
  }
  PlaceSet held(data.grid.size());
  for (const Unit& each : state.units) {
    if (const char* fault =
            held.has(each.place) ? "shares its tile with a unit" : unit_fault(data, state, each))
      return blame(kKindKeys[index_of(each.kind)], each.place, fault);
    held.add(each.place);
  }
  for (const Unit& each : state.passengers) {
    if (const char* fault = passenger_fault(data, state, each))
      return fmt::format("A passenger {}.", fault);
  }
  for (const Trap& each : state.traps) {
    if (entry_at(state.traps, each.place) != &each || (each.known_by & bit_of(each.owner)) == 0)
      return blame("trap", each.place, "cannot have been laid");
  }
  if (state.is_mustering && !data.battle) return "Only a battle has a muster.";
  for (const Province& each : state.provinces) {
    if (const char* fault = province_fault(data, state, each))
      return blame("region", each.centre, fault);
  }
  if (!state.is_over && state.is_out(state.seat)) return "It is the turn of a side that is out.";
  return std::nullopt;
}

}  // namespace redoubt::frontier
