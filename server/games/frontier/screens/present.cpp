#include "server/games/frontier/screens/present.hpp"

#include <fmt/core.h>

#include "server/games/frontier/airlift.hpp"
#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/morale.hpp"
#include "server/games/frontier/movement.hpp"
#include "server/games/frontier/screens/panels.hpp"
#include "server/games/frontier/screens/regions.hpp"
#include "server/games/frontier/screens/wording.hpp"
#include "server/games/frontier/supply.hpp"

namespace redoubt::frontier {
namespace {

std::vector<PlaceView> places_of(const Data& data, const Knowledge& known) {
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
      if (data.deposits) {
        place.traits.push_back({"badge", deposit->level,
                                fmt::format("Level {}: up to {} a turn", deposit->level,
                                            yield_of(data, deposit->resource, deposit->level))});
      }
      ++deposit;
    }
  }
  return places;
}

void add_orders(const Data& data, const State& state, const Unit& unit, Traits& traits) {
  const KindSpec& spec = data.kinds[unit.kind];
  traits.push_back(
      {"points", unit.points, fmt::format("Move points: {} of {}", unit.points, spec.moves)});
  if (unit.points == 0) traits.push_back({"spent"});
  if (unit.home != kNowhere) traits.push_back({"home", 0, "Home: " + state.region_name(unit.home)});
  if (unit.activity != Activity::kActive)
    traits.push_back({"alert", 0, std::string(in_words(unit.activity))});
  if (unit.has_orders()) traits.push_back({"order", 0, doing(state, unit)});
  if (unit.target != kNowhere) traits.push_back({"waypoint", index_of(unit.target)});
  if (unit.route.empty()) return;
  for (const PlaceId stop : stops_on(data, state, unit, unit.route, unit.points)) {
    if (stop != unit.place) traits.push_back({"waypoint", index_of(stop)});
  }
}

void add_condition(const Data& data, const State& state, const Unit& unit, Traits& traits) {
  const KindSpec& spec = data.kinds[unit.kind];
  if (unit.kit != Kit::kNone) {
    traits.push_back({"mark",
                      std::ssize(kTerrainKeys) + std::ssize(kResources) + index_of(unit.kit) - 1,
                      data.kits[unit.kit].name});
  }
  traits.push_back({"health", 100 * unit.health / spec.health,
                    fmt::format("Health: {} of {}", unit.health, spec.health)});
  if (spec.damage > 0) {
    traits.push_back({"weapon", 0,
                      fmt::format("Damage {}, range {}, accuracy {}%", damage_of(data, unit),
                                  spec.range, std::clamp(accuracy_of(data, state, unit), 1, 100))});
  }
  if (const int rank = rank_of(data, unit); rank > 0) {
    traits.push_back({"badge", rank});
    traits.push_back({"rank", rank, fmt::format("Rank {}", rank)});
  }
  if (unit.morale != Morale::kSteady)
    traits.push_back({"morale", index_of(unit.morale), std::string(in_words(unit.morale))});
  if (unit.stress > 0) {
    traits.push_back(
        {"stress", unit.stress,
         fmt::format("Stress {}, so {} next turn", unit.stress,
                     lower_case(std::string(in_words(morale_due(data, state, unit)))))});
  }
  if (const auto aboard = passengers_of(state, unit); !aboard.empty()) {
    std::string names;
    for (const Unit* each : aboard)
      names += (names.empty() ? "" : ", ") + lower_case(name_of(data, {each->kind, each->kit}));
    traits.push_back({"badge", std::ssize(aboard), "Carries " + names});
  }
}

PieceView piece_of(const Data& data, const Knowledge& known, const Unit& unit) {
  PieceView piece{unit.id, static_cast<KindId>(unit.kind), unit.owner, unit.place};
  add_condition(data, known.seen, unit, piece.traits);
  if (unit.owner == known.viewer) add_orders(data, known.seen, unit, piece.traits);
  return piece;
}

PieceView piece_of(const Data& data, const Knowledge& known, const Building& building) {
  const bool is_own = building.owner == known.viewer;
  PieceView piece{building_handle(building.place), static_cast<KindId>(building.kind),
                  building.owner, building.place,
                  known.memory().sight.has(building.place) || building.kind == Kind::kFlag
                      ? 0
                      : building.seen_round};
  if (has_garrison(building.kind)) {
    piece.traits.push_back({"badge", building.garrison});
    piece.traits.push_back(
        {"garrison", building.garrison, fmt::format("Garrison: {}", building.garrison)});
  }
  if (building.level > 1)
    piece.traits.push_back({"badge", building.level, fmt::format("Level {}", building.level)});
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
  constexpr std::uint32_t kSkilledCounter = 10;
  const State& state = known.seen;
  const WeatherSpec& weather = data.weathers[state.weather];
  std::vector<Counter> counters{
      {0, "Weather", weather.range, 0, kNobody,
       fmt::format("{}, sight {}", weather.name, weather.range)},
      {1, "Rounds left", state.is_over ? 0 : data.rounds - state.round + 1}};
  for (const Seat seat : state.memories.ids()) {
    const bool is_exact = seat == known.viewer || known.sees_all;
    if (state.is_out(seat) && !data.battle) {
      counters.push_back({2 + index_of(seat), "Regions", 0, 0, seat, "Out"});
    } else if (data.battle && is_exact) {
      counters.push_back({2 + index_of(seat), "Units",
                          std::ranges::count(state.units, seat, &Unit::owner), 0, seat});
    } else if (!data.battle && (is_exact || is_player(known.viewer))) {
      const std::int64_t held = regions_known(known, seat);
      counters.push_back({2 + index_of(seat), is_exact ? "Regions" : "Regions that you know of",
                          held, 0, seat, is_exact ? "" : fmt::format("{}+", held)});
    }
  }
  if (const Supply skilled = skilled_manpower(data, state, known.viewer); skilled.total > 0) {
    counters.push_back({kSkilledCounter, "Skilled", skilled.wanted, 0, kNobody,
                        fmt::format("{} of {}", skilled.wanted, skilled.total)});
  }
  return counters;
}

}  // namespace

View view_of(const Data& data, const Knowledge& known) {
  const State& state = known.seen;
  View view{places_of(data, known), {}, counters_of(data, known), panels_of(data, known)};
  view.pieces.reserve(state.units.size() + state.buildings.size());
  for (const Building& each : state.buildings) view.pieces.push_back(piece_of(data, known, each));
  for (const Unit& each : state.units) view.pieces.push_back(piece_of(data, known, each));
  for (const Trap& each : state.traps) {
    view.pieces.push_back(
        {trap_handle(each.place), static_cast<KindId>(Kind::kTrap), each.owner, each.place});
  }
  for (const PlaceId tile : known.memory().heard)
    view.pieces.push_back(
        {gunfire_handle(tile), static_cast<KindId>(Kind::kGunfire), kNobody, tile});
  std::ranges::sort(view.pieces, {}, &PieceView::id);
  return view;
}

}  // namespace redoubt::frontier
