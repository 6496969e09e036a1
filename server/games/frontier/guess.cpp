#include "server/games/frontier/guess.hpp"

#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/muster.hpp"
#include "server/games/frontier/sight.hpp"

namespace redoubt::frontier {
namespace {

void settle(const Data& data, State& state, Seat seat, PlaceId tile) {
  found_centre(data, state, seat, tile);
  chart_region(state, seat, state.region_of(tile));
}

/// The best place for a centre that has not been seen, or has changed hands since.
PlaceId likely_centre(const State& state, const Memory& memory, Seat seat, Random& random) {
  std::tuple<int, std::uint64_t, PlaceId> best{0, 0, kNowhere};
  for (const PlaceId tile : state.land->grid.tiles()) {
    if (memory.sight.has(tile) || !is_passable(state.land->terrain[tile])) continue;
    const Building* seen = entry_at(memory.buildings, tile);
    const bool is_centre = seen != nullptr && seen->kind == Kind::kCentre;
    const Seat holder = memory.regions[state.region_of(tile)].holder;
    const int fit = 1 + (holder == seat ? 4 + int{is_centre} : 0) +
                    (memory.explored.has(tile) ? int{holder == kNobody} : 2);
    const std::tuple candidate(fit, random.next(), tile);
    if (candidate > best && province_at(state, tile) == nullptr) best = candidate;
  }
  return std::get<PlaceId>(best);
}

void give_centre(const Data& data, State& state, Seat viewer, Seat seat, Random& random) {
  const PlaceId tile = likely_centre(state, state.memories[viewer], seat, random);
  if (tile == kNowhere) return;
  if (state.region_of(tile) == RegionId{}) {
    Land land = *state.land;
    land.regions[tile] = static_cast<RegionId>(land.names.size());
    land.names.emplace_back("Unexplored");
    for (Memory& memory : state.memories) memory.regions.emplace_back();
    state.land = std::make_shared<const Land>(std::move(land));
  }
  settle(data, state, seat, tile);
}

/// So that a battle does not seem won while the enemy is out of sight.
void give_soldier(const Data& data, State& state, Seat viewer, Seat seat) {
  const PlaceId flag = flag_of(state, seat);
  std::pair best{std::numeric_limits<int>::max(), kNowhere};
  for (const PlaceId tile : data.grid.tiles()) {
    if (!state.memories[viewer].sight.has(tile) && is_passable(state.land->terrain[tile]))
      best = std::min(best, {data.grid.distance(flag, tile), tile});
  }
  if (best.second != kNowhere)
    insert_unit(state.units, fresh_unit(data, {Kind::kInfantry}, seat, best.second, kNowhere));
}

}  // namespace

State guess_state(const Data& data, const Knowledge& known, Random& random) {
  State state = known.seen;
  if (known.sees_all) return state;
  const Memory& memory = known.memory();
  for (const Seat seat : state.memories.ids()) {
    if (seat == known.viewer) continue;
    state.memories[seat] = {PlaceSet(data.grid.size()), PlaceSet(data.grid.size())};
    state.memories[seat].regions.resize(memory.regions.size(), {kNobody, true});
  }
  std::erase_if(state.buildings, [&](const Building& each) {
    return each.owner != known.viewer && each.kind != Kind::kFlag;
  });
  for (const Building& each : memory.buildings) {
    if (each.kind == Kind::kCentre && memory.sight.has(each.place))
      settle(data, state, each.owner, each.place);
  }
  for (const Seat seat : state.memories.ids()) {
    if (data.battle) {
      if (seat == known.viewer) continue;
      state.memories[seat].explored = memory.explored;
      state.memories[seat].buildings = {{flag_of(state, known.viewer), Kind::kFlag, known.viewer}};
      if (!state.is_mustering && !has_armed_units(data, state, seat))
        give_soldier(data, state, known.viewer, seat);
    } else if (!state.is_out(seat) && nearest_centre(state, seat, {}) == kNowhere) {
      give_centre(data, state, known.viewer, seat, random);
    }
  }
  for (const Building& each : memory.buildings) {
    if (Building* standing = building_at(state, each.place)) {
      standing->garrison = each.garrison;
    } else if (each.kind == Kind::kCentre) {
      if (!state.is_out(each.owner) && province_at(state, each.place) == nullptr)
        settle(data, state, each.owner, each.place);
    } else if (each.kind == Kind::kCamp && province_at(state, each.place) == nullptr) {
      add_building(state, each);
    }
  }

  std::uint32_t row = 0;
  for (Building& building : state.buildings) building.row = row++;
  for (Trap& trap : state.traps) trap.row = row++;
  for (Unit& passenger : state.passengers) passenger.row = row++;
  for (Unit& unit : state.units) {
    unit.row = row++;
    if (unit.owner == kNobody) unit.id = PieceId{kFirstUnit + unit.row};
    if (unit.owner == known.viewer || unit.owner == kNobody) continue;
    unit.id = PieceId{kFirstUnit + state.memories[unit.owner].units_raised++};
    unit.home = nearest_centre(state, unit.owner, unit.place);
  }
  for (const Seat seat : state.memories.ids()) {
    if (seat != known.viewer) look_afresh(data, state, seat);
  }
  return state;
}

}  // namespace redoubt::frontier
