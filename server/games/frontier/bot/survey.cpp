#include "server/games/frontier/bot/survey.hpp"

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/movement.hpp"

namespace redoubt::frontier::bot {
namespace {

std::vector<PlaceId> own_centres(const Sketch& sketch) {
  std::vector<PlaceId> centres;
  for (const Province& province : sketch.state().provinces) {
    if (province.owner == sketch.seat()) centres.push_back(province.centre);
  }
  return centres;
}

}  // namespace

Survey::Survey(const Sketch& sketch)
    : ground(bare_costs(sketch.data(), sketch.state(), {.owner = sketch.seat()})),
      from_home(sketch.data().grid, ground, own_centres(sketch)),
      regions(sketch.state().land->names.size()),
      danger(ground.size()) {
  const Data& data = sketch.data();
  const State& state = sketch.state();
  const Memory& memory = sketch.known().memory();
  for (const PlaceId tile : data.grid.tiles()) {
    if (!memory.explored.has(tile)) {
      has_land_to_explore = has_land_to_explore || from_home.has(tile);
    } else if (state.region_of(tile) != RegionId{} && ground[tile] != kClosedTile) {
      RegionSurvey& region = regions[state.region_of(tile)];
      region.tiles.push_back(tile);
      region.is_reachable = region.is_reachable || from_home.has(tile);
      const Seat holder = memory.regions[state.region_of(tile)].holder;
      region.holder = holder == kNobody || state.is_out(holder) ? kNobody : holder;
      region.has_camp = memory.regions[state.region_of(tile)].has_camp;
    }
  }
  for (const Deposit& deposit : state.land->deposits) {
    regions[state.region_of(deposit.place)].deposits += 1 + deposit.level / 3;
  }
  for (const Building& building : state.buildings) {
    if (!has_garrison(building.kind) || state.is_out(building.owner)) continue;
    regions[state.region_of(building.place)].centre = building.place;
    regions[state.region_of(building.place)].holder = building.owner;
    if (building.owner == sketch.seat()) continue;
    enemy_centres.push_back(building);
    const KindSpec& spec = data.kinds[building.kind];
    for (const PlaceId tile : data.grid.within(building.place, spec.range))
      danger[tile] += spec.damage;
  }
  for (const Unit& unit : state.units) {
    if (unit.owner == sketch.seat()) continue;
    enemies.push_back(unit);
    const KindSpec& spec = data.kinds[unit.kind];
    if (spec.damage == 0) continue;
    const HexReach reach(data.grid, ground, unit.place, spec.moves - spec.shot_points);
    for (const PlaceId tile : data.grid.within(unit.place, spec.moves + spec.range)) {
      const auto is_in_range = [&](PlaceId from) {
        return data.grid.distance(from, tile) <= spec.range;
      };
      if (std::ranges::any_of(reach.tiles(), is_in_range)) danger[tile] += damage_of(data, unit);
    }
  }
}

int strength_of(const Data& data, const Unit& unit) {
  const KindSpec& spec = data.kinds[unit.kind];
  return spec.damage == 0
             ? 0
             : unit.health / 2 + damage_of(data, unit) * 2 + (unit.kit == Kit::kArmour ? 5 : 0);
}

}  // namespace redoubt::frontier::bot
