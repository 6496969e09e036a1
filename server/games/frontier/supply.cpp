#include "server/games/frontier/supply.hpp"

#include "server/games/frontier/exchange.hpp"

namespace redoubt::frontier {

IdVector<RegionId, Supply> supplies_of(const Data& data, const State& state, Seat seat) {
  IdVector<RegionId, Supply> supplies(state.land->names.size());
  for (const Building& each : state.buildings) {
    if (each.owner != seat || each.is_site()) continue;
    Supply& supply = supplies[state.region_of(each.place)];
    if (each.activity != Activity::kShutDown) supply.wanted += data.kinds[each.kind].draw;
    if (each.kind == Kind::kFarm)
      supply.farmed += data.terrains[state.land->terrain[each.place]].farm_supply;
  }
  for_each_unit(state, seat, [&](const Unit& unit) {
    if (unit.home != kNowhere && unit.activity != Activity::kShutDown)
      supplies[state.region_of(unit.home)].wanted += data.kinds[unit.kind].draw;
  });
  const int base = std::max(0, data.centre_supply + faction_of(data, state, seat).supply);
  for (const Province& province : state.provinces) {
    if (province.owner != seat) continue;
    Supply& supply = supplies[state.region_of(province.centre)];
    supply.cap =
        province.farm_cap + data.upgrades[Upgrade::kFields].step * province.level(Upgrade::kFields);
    supply.own = base + (province.is_capital && data.supply ? data.supply->capital : 0) +
                 std::min(supply.farmed, supply.cap);
    supply.total += supply.own;
    const std::vector<int> amounts = supply_shipments(data, state, province, supply);
    for (std::size_t at = 0; at < amounts.size(); ++at) {
      supply.total -= amounts[at];
      supplies[state.region_of(province.exchanges[at].to)].total += amounts[at];
    }
  }
  return supplies;
}

Supply supply_of(const Data& data, const State& state, const Province& province) {
  return supplies_of(data, state, province.owner)[state.region_of(province.centre)];
}

std::vector<int> supply_shipments(const Data& data, const State& state, const Province& province,
                                  const Supply& supply) {
  std::vector<int> amounts;
  if (province.exchanges.empty()) return amounts;
  amounts.reserve(province.exchanges.size());
  int left = std::clamp(supply.own - supply.wanted, 0, capacity_of(data, state, province));
  for (const Exchange& exchange : province.exchanges) {
    amounts.push_back(exchange.resource == Resource::kSupply ? std::min(exchange.ordered, left)
                                                             : 0);
    left -= amounts.back();
  }
  return amounts;
}

int skill_needed(const Data& data, const Recruit& recruit) {
  return data.kinds[recruit.kind].skilled + data.kits[recruit.kit].skilled;
}

int skill_needed(const Data& data, const Building& building) {
  return data.supply ? data.kinds[building.kind].skilled + building.level - 1 : 0;
}

Supply skilled_manpower(const Data& data, const State& state, Seat seat) {
  Supply skilled;
  if (!data.supply) return skilled;
  for (const Province& each : state.provinces) {
    if (each.owner == seat)
      skilled.total += data.supply->skilled_a_level * each.level(Upgrade::kCentre);
  }
  for (const Building& each : state.buildings) {
    if (each.owner == seat && each.activity != Activity::kShutDown)
      skilled.wanted += skill_needed(data, each);
  }
  for_each_unit(state, seat, [&](const Unit& unit) {
    if (unit.activity != Activity::kShutDown)
      skilled.wanted += skill_needed(data, Recruit{unit.kind, unit.kit});
  });
  return skilled;
}

void share_supply(const Data& data, State& state, Seat seat) {
  if (data.battle) return;
  IdVector<RegionId, Supply> left = supplies_of(data, state, seat);
  int skilled = skilled_manpower(data, state, seat).total;
  const auto feed = [&](auto& piece, PlaceId home, int skill) {
    if (piece.activity == Activity::kShutDown) return;
    int& spare = left[state.region_of(home)].total;
    const int draw = data.kinds[piece.kind].draw;
    if (draw > spare || skill > skilled) {
      piece.activity = draw > spare ? Activity::kInactive : Activity::kUnskilled;
      return;
    }
    piece.activity = Activity::kActive;
    spare -= draw;
    skilled -= skill;
  };
  const auto feed_units = [&](bool come_first) {
    for_each_unit(state, seat, [&](Unit& unit) {
      if ((data.supply && is_civilian(unit.kind)) == come_first)
        feed(unit, unit.home, skill_needed(data, Recruit{unit.kind, unit.kit}));
    });
  };
  feed_units(true);
  for (Building& building : state.buildings) {
    if (building.owner == seat && !building.is_site())
      feed(building, building.place, skill_needed(data, building));
  }
  feed_units(false);
}

int full_garrison(const Data& data, const State& state, const Province& province) {
  return std::max(1, data.garrison_base + faction_of(data, state, province.owner).garrison +
                         supply_of(data, state, province).own / data.supply_a_guard);
}

bool has_working(const State& state, const Province& province, Kind kind) {
  return std::ranges::any_of(state.buildings, [&](const Building& each) {
    return each.kind == kind && each.is_working() &&
           state.region_of(each.place) == state.region_of(province.centre);
  });
}

const Farmland* farmland_with(const Data& data, int grass) {
  if (!data.supply) return nullptr;
  return &*std::prev(std::ranges::upper_bound(data.supply->farmland, grass, {}, &Farmland::grass));
}

const Farmland* farmland_of(const Data& data, const State& state, RegionId region) {
  int grass = 0;
  for (const PlaceId tile : data.grid.tiles())
    grass +=
        state.region_of(tile) == region && state.land->terrain[tile] == Terrain::kGrass ? 1 : 0;
  return farmland_with(data, grass);
}

}  // namespace redoubt::frontier
