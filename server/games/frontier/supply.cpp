#include "server/games/frontier/supply.hpp"

namespace redoubt::frontier {

Supply supply_of(const Data& data, const State& state, const Province& province) {
  const UpgradeSpec& fields = data.upgrades[Upgrade::kFields];
  Supply supply{.cap = fields.base + fields.step * province.level(Upgrade::kFields)};
  const RegionId region = state.region_of(province.centre);
  for (const Building& each : state.buildings) {
    if (state.region_of(each.place) != region || each.is_site()) continue;
    if (each.activity != Activity::kShutDown) supply.wanted += data.kinds[each.kind].draw;
    if (each.kind == Kind::kFarm)
      supply.farmed += data.terrains[state.land->terrain[each.place]].farm_supply;
  }
  for (const Unit& unit : state.units) {
    if (unit.home == province.centre && unit.activity != Activity::kShutDown)
      supply.wanted += data.kinds[unit.kind].draw;
  }
  supply.total = data.centre_supply + std::min(supply.farmed, supply.cap);
  return supply;
}

void share_supply(const Data& data, State& state, Seat seat) {
  IdVector<RegionId, int> left(state.land->names.size());
  for (const Province& province : state.provinces) {
    if (province.owner == seat)
      left[state.region_of(province.centre)] = supply_of(data, state, province).total;
  }
  const auto feed = [&](auto& piece, PlaceId home) {
    if (piece.activity == Activity::kShutDown) return;
    int& spare = left[state.region_of(home)];
    const int draw = data.kinds[piece.kind].draw;
    piece.activity = draw <= spare ? Activity::kActive : Activity::kInactive;
    if (draw <= spare) spare -= draw;
  };
  for (Building& building : state.buildings) {
    if (building.owner == seat && !building.is_site()) feed(building, building.place);
  }
  for (Unit& unit : state.units) {
    if (unit.owner == seat) feed(unit, unit.home);
  }
}

int full_garrison(const Data& data, const Supply& supply) {
  return data.garrison_base + supply.total / data.supply_a_guard;
}

bool has_working(const State& state, const Province& province, Kind kind) {
  return std::ranges::any_of(state.buildings, [&](const Building& each) {
    return each.kind == kind && each.is_working() &&
           state.region_of(each.place) == state.region_of(province.centre);
  });
}

}  // namespace redoubt::frontier
