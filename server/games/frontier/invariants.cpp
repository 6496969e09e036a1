#include "server/games/frontier/invariants.hpp"

#include <fmt/core.h>

#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/movement.hpp"

namespace redoubt::frontier {
namespace {

// Each of these gives the end of a sentence, or null.

bool is_centre_of(const State& state, Seat owner, PlaceId tile) {
  const Building* building = building_at(state, tile);
  return building != nullptr && building->kind == Kind::kCentre && building->owner == owner;
}

const char* unit_fault(const Data& data, const State& state, const Unit& unit) {
  const KindSpec& spec = data.kinds[unit.kind];
  if (!is_passable(state.land->terrain[unit.place])) return "stands where no unit can";
  if (const Building* under = building_at(state, unit.place);
      under != nullptr && under->kind == Kind::kCentre && under->owner != unit.owner)
    return "stands on another side's centre";
  if (unit.health < 1 || unit.health > spec.health) return "has impossible health";
  if (unit.points < 0 || unit.points > spec.moves) return "has impossible move points";
  if (!is_centre_of(state, unit.owner, unit.home)) return "has no home";
  if (!is_unbroken(data.grid, unit.place, unit.route)) return "has a broken route";
  if (unit.site == kNowhere) return nullptr;
  const Building* site = building_at(state, unit.site);
  return site != nullptr && site->is_site() && site->owner == unit.owner ? nullptr
                                                                         : "works on no site";
}

const char* building_fault(const State& state, const Building& building) {
  if (building_at(state, building.place) != &building) return "shares its tile with a building";
  if (state.region_of(building.place) == RegionId{}) return "stands in no region";
  const Province* province = province_at(state, building.place);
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
  IdVector<RegionId, Seat> holders(state.land->names.size(), kNobody);
  for (const Province& each : state.provinces) holders[state.region_of(each.centre)] = each.owner;
  return std::ranges::all_of(memory.buildings, [&](const Building& seen) {
    return !is_unit(seen.kind) && seen.work_left <= data.kinds[seen.kind].work &&
           seen.owner != seat && holders[state.region_of(seen.place)] != seat &&
           memory.explored.has(seen.place) && entry_at(memory.buildings, seen.place) == &seen;
  });
}

const char* province_fault(const Data& data, const State& state, const Province& province) {
  if (!is_centre_of(state, province.owner, province.centre)) return "has no centre";
  if (!province.stock.covers({})) return "is in debt";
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
    if (const char* fault = building_fault(state, each))
      return blame(kKindKeys[index_of(each.kind)], each.place, fault);
  }
  for (const Seat seat : state.memories.ids()) {
    if (state.is_out(seat) != (nearest_centre(state, seat, {}) == kNowhere))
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
  for (const Province& each : state.provinces) {
    if (const char* fault = province_fault(data, state, each))
      return blame("region", each.centre, fault);
  }
  if (!state.is_over && state.is_out(state.seat)) return "It is the turn of a side that is out.";
  return std::nullopt;
}

}  // namespace redoubt::frontier
