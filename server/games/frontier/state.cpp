#include "server/games/frontier/state.hpp"

namespace redoubt::frontier {
namespace {

std::uint32_t free_row(const State& state) {
  std::vector<bool> is_taken(state.units.size() + state.passengers.size() + state.buildings.size() +
                             state.traps.size() + 1);
  const auto take = [&](std::uint32_t row) {
    if (row < is_taken.size()) is_taken[row] = true;
  };
  for (const Unit& unit : state.units) take(unit.row);
  for (const Unit& unit : state.passengers) take(unit.row);
  for (const Trap& trap : state.traps) take(trap.row);
  for (const Building& building : state.buildings) take(building.row);
  return static_cast<std::uint32_t>(std::find(is_taken.begin(), is_taken.end(), false) -
                                    is_taken.begin());
}

}  // namespace

Unit& insert_unit(std::vector<Unit>& units, Unit unit) {
  const auto key_of = [](const Unit& each) { return std::pair(each.owner, each.id); };
  const auto at = std::ranges::upper_bound(units, key_of(unit), {}, key_of);
  return *units.insert(at, std::move(unit));
}

Unit& add_unit(State& state, Unit unit) {
  unit.row = free_row(state);
  unit.id = PieceId{kFirstUnit +
                    (is_player(unit.owner) ? state.memories[unit.owner].units_raised++ : unit.row)};
  return insert_unit(state.units, std::move(unit));
}

void add_trap(State& state, Seat owner, PlaceId tile) {
  const Trap trap{tile, owner, bit_of(owner), free_row(state)};
  state.traps.insert(std::ranges::upper_bound(state.traps, tile, {}, &Trap::place), trap);
}

Unit fresh_unit(const Data& data, Recruit recruit, Seat owner, PlaceId tile, PlaceId home) {
  const KindSpec& spec = data.kinds[recruit.kind];
  return {.kind = recruit.kind,
          .owner = owner,
          .place = tile,
          .health = spec.health,
          .points = spec.moves,
          .home = home,
          .kit = recruit.kit};
}

int side_toward(const HexGrid& grid, PlaceId from, PlaceId to) {
  const Hex offset = grid.hex_of(to) - grid.hex_of(from);
  const auto nearest = std::ranges::min_element(
      kHexDirections, {}, [&](Hex each) { return (each * offset.length() - offset).length(); });
  return static_cast<int>(nearest - kHexDirections.begin());
}

PlaceId middle_of(const HexGrid& grid, std::span<const PlaceId> tiles) {
  Hex sum;
  for (const PlaceId tile : tiles) sum = sum + grid.hex_of(tile);
  const auto count = static_cast<int>(tiles.size());
  return std::ranges::min(tiles, {},
                          [&](PlaceId tile) { return (grid.hex_of(tile) * count - sum).length(); });
}

Building& add_building(State& state, Building building) {
  building.row = free_row(state);
  const auto at = std::ranges::upper_bound(state.buildings, building.place, {}, &Building::place);
  return *state.buildings.insert(at, building);
}

IdVector<RegionId, Seat> holders_of(const State& state) {
  IdVector<RegionId, Seat> holders(state.land->names.size(), kNobody);
  for (const Province& each : state.provinces) holders[state.region_of(each.centre)] = each.owner;
  return holders;
}

Building as_remembered(const Building& building, std::uint32_t round) {
  return {building.place,
          building.kind,
          building.owner,
          building.work_left,
          building.garrison,
          {},
          round,
          0,
          building.level};
}

PlaceId nearest_centre(const State& state, Seat seat, PlaceId tile) {
  const HexGrid& grid = state.land->grid;
  PlaceId nearest = kNowhere;
  for (const Province& province : state.provinces) {
    if (province.owner != seat) continue;
    if (nearest == kNowhere || grid.distance(tile, province.centre) < grid.distance(tile, nearest))
      nearest = province.centre;
  }
  return nearest;
}

}  // namespace redoubt::frontier
