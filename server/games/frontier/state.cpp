#include "server/games/frontier/state.hpp"

namespace redoubt::frontier {
namespace {

std::uint32_t free_row(const State& state) {
  std::vector<bool> is_taken(state.units.size() + state.buildings.size() + 1);
  const auto take = [&](std::uint32_t row) {
    if (row < is_taken.size()) is_taken[row] = true;
  };
  for (const Unit& unit : state.units) take(unit.row);
  for (const Building& building : state.buildings) take(building.row);
  return static_cast<std::uint32_t>(std::find(is_taken.begin(), is_taken.end(), false) -
                                    is_taken.begin());
}

}  // namespace

Unit& add_unit(State& state, Unit unit) {
  unit.id = PieceId{kFirstUnit + state.memories[unit.owner].units_raised++};
  unit.row = free_row(state);
  const auto at = std::ranges::upper_bound(state.units, unit.owner, {}, &Unit::owner);
  return *state.units.insert(at, std::move(unit));
}

Building& add_building(State& state, Building building) {
  building.row = free_row(state);
  const auto at = std::ranges::upper_bound(state.buildings, building.place, {}, &Building::place);
  return *state.buildings.insert(at, building);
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
