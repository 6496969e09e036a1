#include "server/games/frontier/morale.hpp"

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/march.hpp"
#include "server/games/frontier/movement.hpp"
#include "server/games/frontier/spotting.hpp"

namespace redoubt::frontier {
namespace {

/// Away from the fire, or with none toward home. One that is falling back goes one tile.
std::vector<PlaceId> way_back(const Data& data, const State& state, const Unit& unit) {
  const HexGrid& grid = data.grid;
  const Building* under = building_at(state, unit.place);
  if (under != nullptr && under->kind == Kind::kCentre) return {};
  if (unit.fired_from < 0 && unit.home == kNowhere) return {};
  const Hex here = grid.hex_of(unit.place);
  const Hex goal = unit.fired_from < 0
                       ? grid.hex_of(unit.home)
                       : here - kHexDirections[static_cast<std::size_t>(unit.fired_from)] * 20;
  const HexReach reach(grid, known_costs(data, state, unit), unit.place, unit.points);
  std::vector<PlaceId> tiles = landings(state, unit, reach);
  if (unit.morale == Morale::kFallingBack)
    std::erase_if(tiles, [&](PlaceId tile) { return grid.distance(unit.place, tile) > 1; });
  return reach
      .route_to(std::ranges::min(tiles, {},
                                 [&](PlaceId tile) { return (grid.hex_of(tile) - goal).length(); }))
      .tiles;
}

void retreat(Play& play, PieceId id) {
  Unit& unit = *unit_of(play.state, play.state.seat, id);
  unit.is_watching = false;
  unit.site = kNowhere;
  unit.set_route(way_back(play.data, play.state, unit));
  march(play, unit.owner, id, false);
  if (Unit* survivor = unit_of(play.state, play.state.seat, id)) {
    survivor->route.clear();
    if (survivor->morale == Morale::kRouted) survivor->points = 0;
  }
}

}  // namespace

int stress_of(const Data& data, bool is_hit, bool is_crossfire) {
  if (!data.morale) return 0;
  return (is_hit ? data.morale->hit : data.morale->miss) +
         (is_crossfire ? data.morale->crossfire : 0);
}

void add_stress(const Data& data, Unit& unit, int stress) {
  if (!data.morale || !is_player(unit.owner)) return;
  unit.stress =
      std::min(unit.stress + stress, data.morale->thresholds.back() + data.morale->recovery);
}

void stress_friends(const Data& data, State& state, const Unit& dead) {
  if (!data.morale) return;
  for (Unit& unit : state.units) {
    if (unit.owner == dead.owner &&
        data.grid.distance(unit.place, dead.place) <= data.morale->death_range)
      add_stress(data, unit, data.morale->death);
  }
}

int steadiness_of(const Data& data, const State& state, const Unit& unit) {
  if (!data.morale) return 0;
  const auto friends = std::ranges::count_if(state.units, [&](const Unit& other) {
    return other.owner == unit.owner && is_soldier(other.kind) &&
           data.grid.distance(other.place, unit.place) == 1;
  });
  return (cover_of(data, state, unit) > 0 ? data.morale->cover : 0) +
         rank_of(data, unit) * data.morale->rank +
         std::min(static_cast<int>(friends), data.morale->friends) +
         faction_of(data, state, unit.owner).nerve;
}

Morale morale_due(const Data& data, const State& state, const Unit& unit) {
  if (!data.morale || unit.stress == 0) return Morale::kSteady;
  const int felt = std::max(0, unit.stress - steadiness_of(data, state, unit));
  const auto& thresholds = data.morale->thresholds;
  return static_cast<Morale>(std::ranges::upper_bound(thresholds, felt) - thresholds.begin() - 1);
}

void settle_morale(Play& play) {
  const Data& data = play.data;
  State& state = play.state;
  if (!data.morale) return;
  std::vector<PieceId> broken;
  for (Unit& unit : state.units) {
    if (unit.owner != state.seat) continue;
    unit.morale = morale_due(data, state, unit);
    if (unit.morale == Morale::kSteady) continue;
    play.tell(onlookers(state, unit), News::kShaken, {unit.place}, unit.owner, unit.kind,
              unit.place, kWeatherKeys.size() + index_of(unit.morale))
        .piece = unit.row;
    if (unit.morale == Morale::kPinned) {
      unit.points /= 2;
    } else {
      broken.push_back(unit.id);
    }
  }
  for (const PieceId id : broken) retreat(play, id);
  for_each_unit(state, state.seat, [&, recovery = data.morale->recovery](Unit& unit) {
    unit.stress = std::max(0, unit.stress - recovery);
    unit.fired_from = -1;
    unit.fired_by = kNobody;
    if (unit.place == kNowhere) unit.morale = Morale::kSteady;
  });
}

}  // namespace redoubt::frontier
