#include "server/games/frontier/airlift.hpp"

#include "server/games/frontier/spotting.hpp"

namespace redoubt::frontier {

std::vector<const Unit*> passengers_of(const State& state, const Unit& carrier) {
  std::vector<const Unit*> aboard;
  for (const Unit& each : state.passengers) {
    if (each.owner == carrier.owner && each.carrier == carrier.id) aboard.push_back(&each);
  }
  return aboard;
}

bool has_seat_for(const Data& data, const State& state, const Unit& carrier, const Unit& unit) {
  return carrier.owner == unit.owner && !flies(unit.kind) &&
         carrier.activity == Activity::kActive &&
         std::ssize(passengers_of(state, carrier)) < data.kinds[carrier.kind].passengers;
}

Verdict check_board(const Data& data, const State& state, const Unit& unit, PlaceId tile) {
  const Unit* carrier = data.grid.has(tile) ? unit_at(state, tile) : nullptr;
  if (carrier == nullptr || !has_seat_for(data, state, *carrier, unit))
    return refuse("no_carrier", "You have no active dirigible with room there.");
  if (data.grid.distance(unit.place, tile) != 1)
    return refuse("out_of_range", "A unit boards from the next tile.");
  return unit.points > 0 ? Verdict() : refuse("no_points", "It has no move points left.");
}

void board(State& state, const Unit& unit, PlaceId tile) {
  Unit passenger = unit;
  passenger.carrier = unit_at(state, tile)->id;
  const PlaceId from = std::exchange(passenger.place, kNowhere);
  passenger.spotted_by = 0;
  std::erase_if(state.units, [&](const Unit& each) { return each.place == from; });
  insert_unit(state.passengers, std::move(passenger));
}

Verdict check_land(const Data& data, const State& state, const Unit& carrier, PlaceId tile,
                   std::int64_t passenger) {
  if (std::ranges::none_of(passengers_of(state, carrier),
                           [&](const Unit* each) { return index_of(each->id) == passenger; }))
    return refuse("no_passenger", "It has no such passenger.");
  if (!data.grid.has(tile) || data.grid.distance(carrier.place, tile) != 1)
    return refuse("out_of_range", "A passenger lands on the next tile.");
  const Memory& memory = state.memories[carrier.owner];
  if (!memory.explored.has(tile) || !is_passable(state.land->terrain[tile]))
    return refuse("impassable", "A passenger needs known ground to land on.");
  const Unit* other = unit_at(state, tile);
  const Building* seen = entry_at(memory.buildings, tile);
  if ((other != nullptr && sees_unit(state, carrier.owner, *other)) ||
      (seen != nullptr && has_garrison(seen->kind)))
    return refuse("occupied", "That tile is taken.");
  return std::nullopt;
}

void land(State& state, Seat owner, PieceId passenger, PlaceId tile) {
  const auto aboard = std::ranges::find_if(state.passengers, [&](const Unit& each) {
    return each.owner == owner && each.id == passenger;
  });
  Unit& unit = insert_unit(state.units, std::move(*aboard));
  state.passengers.erase(aboard);
  unit.place = tile;
  unit.carrier = {};
  unit.points = 0;
}

}  // namespace redoubt::frontier
