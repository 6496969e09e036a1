#include "server/games/frontier/bot/survey.hpp"

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/movement.hpp"

namespace redoubt::frontier::bot {
namespace {

EntryCosts bare_ground(const Sketch& sketch) {
  EntryCosts costs(sketch.data().grid.size());
  for (const PlaceId tile : costs.ids()) {
    costs[tile] =
        static_cast<std::uint8_t>(ground_cost(sketch.data(), sketch.state(), sketch.seat(), tile));
  }
  return costs;
}

std::vector<PlaceId> own_centres(const Sketch& sketch) {
  std::vector<PlaceId> centres;
  for (const Province& province : sketch.state().provinces) {
    if (province.owner == sketch.seat()) centres.push_back(province.centre);
  }
  return centres;
}

}  // namespace

Survey::Survey(const Sketch& sketch)
    : ground(bare_ground(sketch)),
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
    }
  }
  for (const Deposit& deposit : state.land->deposits) {
    ++regions[state.region_of(deposit.place)].deposits;
  }
  for (const Building& building : state.buildings) {
    if (building.kind != Kind::kCentre || state.is_out(building.owner)) continue;
    regions[state.region_of(building.place)].centre = building.place;
    regions[state.region_of(building.place)].holder = building.owner;
    if (building.owner != sketch.seat()) enemy_centres.push_back(building);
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
  return spec.damage == 0 ? 0 : unit.health / 2 + damage_of(data, unit) * 2;
}

PlaceId middle_of(const HexGrid& grid, std::span<const PlaceId> tiles) {
  Hex sum;
  for (const PlaceId tile : tiles) sum = sum + grid.hex_of(tile);
  const auto count = static_cast<int>(tiles.size());
  return std::ranges::min(tiles, {},
                          [&](PlaceId tile) { return (grid.hex_of(tile) * count - sum).length(); });
}

}  // namespace redoubt::frontier::bot
