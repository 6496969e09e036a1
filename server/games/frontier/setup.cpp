#include "server/games/frontier/setup.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/invariants.hpp"
#include "server/games/frontier/land.hpp"
#include "server/games/frontier/pirates.hpp"
#include "server/games/frontier/rounds.hpp"
#include "server/games/frontier/sight.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/training.hpp"

namespace redoubt::frontier {
namespace {

void place_start(const Data& data, State& state, const HexMap::Start& start) {
  const auto kind = kind_named(start.kind);
  if (!kind ||
      (*kind > Kind::kFarm && !data.has({*kind}) && std::ranges::count(kAnnexes, *kind) == 0)) {
    throw InputError(fmt::format("The piece on {} is '{}', which is no kind in Frontier.",
                                 data.grid.name_of(start.tile), printable(start.kind)));
  }
  if (is_unit(*kind)) {
    add_unit(state, fresh_unit(data, {*kind}, start.faction, start.tile,
                               nearest_centre(state, start.faction, start.tile)));
  } else if (*kind != Kind::kCentre) {
    add_building(state, {start.tile, *kind, start.faction});
    const Deposit* deposit = entry_at(state.land->deposits, start.tile);
    if (deposit != nullptr && deposit->is_hidden)
      state.memories[start.faction].regions[state.region_of(start.tile)].is_prospected = true;
  }
}

/// Each side knows where the other's is.
void plant_flags(State& state, const HexMap& map) {
  state.is_mustering = true;
  for (const HexMap::Start& start : map.starts) {
    add_building(state, {start.tile, Kind::kFlag, start.faction});
    state.memories[start.faction == kAttacker ? kDefender : kAttacker].buildings.push_back(
        {start.tile, Kind::kFlag, start.faction});
  }
}

State lay_out(const Data& data, const HexMap& map, std::int64_t seed) {
  State state{land_of(data, map, seed)};
  for (const int faction : data.chosen_factions) state.factions.push_back(faction);
  Memory blank{PlaceSet(data.grid.size()), PlaceSet(data.grid.size())};
  blank.regions.resize(map.region_names.size());
  if (data.is_open_map || data.battle) {
    for (const PlaceId tile : data.grid.tiles()) blank.explored.add(tile);
  }
  state.memories.assign(data.seats, blank);
  if (data.battle) {
    plant_flags(state, map);
    return state;
  }
  for (const HexMap::Start& start : map.starts) {
    if (kind_named(start.kind) != Kind::kCentre) continue;
    const bool is_first = nearest_centre(state, start.faction, start.tile) == kNowhere;
    found_centre(data, state, start.faction, start.tile);
    Province& province = state.provinces.back();
    province.stock = data.start_stock;
    if (is_first && data.supply) {
      province.is_capital = true;
      province.farm_cap = data.supply->capital_cap;
    }
    chart_region(state, start.faction, state.region_of(start.tile));
  }
  for (const HexMap::Start& start : map.starts) place_start(data, state, start);
  pitch_camps(data, state);
  return state;
}

void give_start_units(const Data& data, State& state, Seat seat) {
  if (std::ranges::count(state.units, seat, &Unit::owner) > 0) return;
  // They form up before anyone has looked, so all the ground that the side knows will do.
  state.memories[seat].sight = state.memories[seat].explored;
  const Province& first =
      *first_where(state.provinces, [&](const Province& each) { return each.owner == seat; });
  for (const Kind kind : data.start_units) place_recruit(data, state, first, {kind});
}

std::int64_t roll_seed(Play& play) {
  constexpr std::uint32_t kSides = 100'000;
  Event& event = play.tell(Audience(), News::kMapRolled, {}).event;
  std::int64_t seed = 0;
  for (std::int64_t seeds = 1; seeds < kSeeds; seeds *= kSides)
    seed = seed * kSides + event.rolls.emplace_back(play.roll(kForMap, {}, kSides)).value - 1;
  return seed;
}

}  // namespace

std::size_t count_factions(const HexMap& map, int most) {
  std::size_t count = 0;
  for (const HexMap::Start& start : map.starts)
    count = std::max<std::size_t>(count, index_of(start.faction) + 1);
  if (count < 2 || std::cmp_greater(count, most))
    throw InputError(fmt::format("Frontier needs 2 to {} factions; the map has {}.", most, count));
  return count;
}

void check_starts(const Data& data, const HexMap& map) {
  if (const auto fault = broken_rule(data, lay_out(data, map, -1))) throw InputError(*fault);
}

Resolution<State> set_up_match(const Data& data, Dice& dice) {
  Play play{data, dice};
  State& state = play.state;
  if (data.edited) {
    state = lay_out(data, *data.edited, -1);
  } else {
    HexRecipe recipe = data.recipe;
    if (!data.is_open_map) recipe.seed = static_cast<std::uint64_t>(roll_seed(play));
    state = lay_out(data, generate_hex_map(recipe), static_cast<std::int64_t>(recipe.seed));
  }
  if (data.battle) {
    forecast(play);
    return std::move(play).finish({});
  }
  for (const Seat seat : state.memories.ids()) {
    give_start_units(data, state, seat);
    share_supply(data, state, seat);
  }
  for (const Province& province : state.provinces) {
    building_at(state, province.centre)->garrison = full_garrison(data, state, province);
  }
  begin_round(play);
  return std::move(play).finish({});
}

}  // namespace redoubt::frontier
