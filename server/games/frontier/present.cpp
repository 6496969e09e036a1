#include "server/games/frontier/present.hpp"

#include <fmt/core.h>

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/movement.hpp"
#include "server/games/frontier/panels.hpp"
#include "server/games/frontier/wording.hpp"

namespace redoubt::frontier {
namespace {

/// For each region, its centre if that is known, or else the explored tile nearest its middle.
IdVector<RegionId, PlaceId> hearts_of(const Knowledge& known) {
  struct Mass {
    Hex sum;
    int tiles = 0;
    int nearest = std::numeric_limits<int>::max();
  };
  const Land& land = *known.seen.land;
  IdVector<RegionId, Mass> masses(land.names.size());
  for (const PlaceId tile : known.memory().explored) {
    if (land.regions[tile] == RegionId{}) continue;
    Mass& mass = masses[land.regions[tile]];
    mass.sum = mass.sum + land.grid.hex_of(tile);
    ++mass.tiles;
  }
  IdVector<RegionId, PlaceId> hearts(land.names.size(), kNowhere);
  for (const PlaceId tile : known.memory().explored) {
    if (land.regions[tile] == RegionId{}) continue;
    Mass& mass = masses[land.regions[tile]];
    if (const int away = (land.grid.hex_of(tile) * mass.tiles - mass.sum).length();
        away < mass.nearest) {
      mass.nearest = away;
      hearts[land.regions[tile]] = tile;
    }
  }
  for (const Building& each : known.seen.buildings) {
    if (each.kind == Kind::kCentre) hearts[land.regions[each.place]] = each.place;
  }
  return hearts;
}

std::vector<PlaceView> places_of(const Knowledge& known) {
  const Land& land = *known.seen.land;
  const Memory& memory = known.memory();
  const auto hearts = hearts_of(known);
  // A region is labelled by its first explored tile, which says nothing of any other region.
  IdVector<RegionId, std::uint16_t> labels(land.names.size());
  auto deposit = land.deposits.begin();
  std::vector<PlaceView> places;
  places.reserve(memory.explored.size());
  for (const PlaceId tile : memory.explored) {
    const RegionId region = land.regions[tile];
    if (region != RegionId{} && labels[region] == 0)
      labels[region] = static_cast<std::uint16_t>(index_of(tile) + 1);
    PlaceView& place = places.emplace_back();
    place.id = tile;
    place.owner = memory.regions[region].holder;
    place.sight = memory.sight.has(tile) ? Sight::kInSight : Sight::kRemembered;
    place.terrain = static_cast<std::uint16_t>(index_of(land.terrain[tile]) + 1);
    place.region = labels[region];
    if (hearts[region] == tile) place.traits.push_back({"name", 0, land.names[region]});
    if (deposit != land.deposits.end() && deposit->place == tile) {
      place.traits.push_back({"mark", std::ssize(kTerrainKeys) + index_of(deposit->resource)});
      ++deposit;
    }
  }
  return places;
}

void add_orders(const Data& data, const State& state, const Unit& unit, Traits& traits) {
  const KindSpec& spec = data.kinds[unit.kind];
  traits.push_back(
      {"points", unit.points, fmt::format("Move points: {} of {}", unit.points, spec.moves)});
  traits.push_back({"home", 0, "Home: " + state.region_name(unit.home)});
  if (unit.activity != Activity::kActive)
    traits.push_back({"alert", 0, std::string(in_words(unit.activity))});
  if (unit.is_watching) traits.push_back({"order", 0, "On watch"});
  if (unit.site != kNowhere)
    traits.push_back({"order", 0, "Building at " + data.grid.name_of(unit.site)});
  if (unit.route.empty()) return;
  if (unit.site == kNowhere)
    traits.push_back({"order", 0, "Going to " + data.grid.name_of(unit.route.back())});
  for (const PlaceId stop : stops_on(data, state, unit, unit.route, unit.points)) {
    if (stop != unit.place) traits.push_back({"waypoint", index_of(stop)});
  }
}

PieceView piece_of(const Data& data, const Knowledge& known, const Unit& unit) {
  PieceView piece{unit.id, static_cast<KindId>(unit.kind), unit.owner, unit.place};
  if (const int whole = data.kinds[unit.kind].health; unit.health < whole) {
    piece.traits.push_back(
        {"health", 100 * unit.health / whole, fmt::format("Health: {} of {}", unit.health, whole)});
  }
  if (const int rank = rank_of(data, unit); rank > 0)
    piece.traits.push_back({"badge", rank, fmt::format("Rank {}", rank)});
  if (unit.owner == known.viewer) add_orders(data, known.seen, unit, piece.traits);
  return piece;
}

PieceView piece_of(const Data& data, const Knowledge& known, const Building& building) {
  const bool is_own = building.owner == known.viewer;
  PieceView piece{building_handle(building.place), static_cast<KindId>(building.kind),
                  building.owner, building.place,
                  known.memory().sight.has(building.place) ? 0 : building.seen_round};
  if (building.kind == Kind::kCentre) {
    piece.traits.push_back(
        {"badge", building.garrison, fmt::format("Garrison: {}", building.garrison)});
  }
  if (building.is_site()) {
    piece.traits.push_back({"progress", percent_built(data, building),
                            fmt::format("Work left: {}", building.work_left)});
    const std::string_view trouble = is_own ? site_trouble(data, known.seen, building) : "";
    if (!trouble.empty()) piece.traits.push_back({"alert", 0, std::string(trouble)});
  } else if (is_own && building.activity != Activity::kActive) {
    piece.traits.push_back({"alert", 0, std::string(in_words(building.activity))});
  }
  return piece;
}

std::vector<Counter> counters_of(const Data& data, const Knowledge& known) {
  const State& state = known.seen;
  const WeatherSpec& weather = data.weathers[state.weather];
  std::vector<Counter> counters{
      {0, "Weather", weather.range, 0, kNobody,
       fmt::format("{}, sight {}", weather.name, weather.range)},
      {1, "Rounds left", state.is_over ? 0 : data.rounds - state.round + 1}};
  for (const Seat seat : state.memories.ids()) {
    if (seat != known.viewer && !known.sees_all) continue;
    counters.push_back({2 + index_of(seat), "Regions",
                        std::ranges::count(state.provinces, seat, &Province::owner), 0, seat});
  }
  return counters;
}

}  // namespace

View view_of(const Data& data, const Knowledge& known) {
  const State& state = known.seen;
  View view{places_of(known), {}, counters_of(data, known), panels_of(data, known)};
  view.pieces.reserve(state.units.size() + state.buildings.size());
  for (const Building& each : state.buildings) view.pieces.push_back(piece_of(data, known, each));
  for (const Unit& each : state.units) view.pieces.push_back(piece_of(data, known, each));
  std::ranges::sort(view.pieces, {}, &PieceView::id);
  return view;
}

}  // namespace redoubt::frontier
