#include "server/games/frontier/victory.hpp"

#include <bit>

#include <fmt/core.h>

#include "server/games/frontier/sight.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/rules/catalogue.hpp"

namespace redoubt::frontier {
namespace {

bool is_conquered(const State& state) {
  return std::popcount(state.out) + 1 == std::ssize(state.memories);
}

/// The loser remembers the buildings as it left them, and the winner finds its prospectors' notes.
void hand_over(State& state, Province& province, Seat winner) {
  const RegionId region = state.region_of(province.centre);
  Memory& lost = state.memories[province.owner];
  Memory& won = state.memories[winner];
  std::erase_if(won.buildings,
                [&](const Building& each) { return state.region_of(each.place) == region; });
  for (Building& each : state.buildings) {
    if (state.region_of(each.place) != region) continue;
    each.owner = winner;
    each.activity = Activity::kActive;
    lost.buildings.push_back(
        {each.place, each.kind, winner, each.work_left, each.garrison, {}, state.round});
  }
  std::ranges::sort(lost.buildings, {}, &Building::place);
  lost.regions[region].holder = winner;
  won.regions[region] = {winner,
                         won.regions[region].is_prospected || lost.regions[region].is_prospected};
  province = {province.centre, winner, province.stock, province.levels};
  for (Province& other : state.provinces)
    std::erase_if(other.exchanges,
                  [&](const Exchange& each) { return each.to == province.centre; });
  chart_region(state, winner, region);
}

void withdraw(Play& play, Seat loser, PlaceId centre) {
  State& state = play.state;
  if (nearest_centre(state, loser, centre) == kNowhere) {
    state.out |= 1U << index_of(loser);
    std::erase_if(state.units, [&](const Unit& unit) { return unit.owner == loser; });
    play.tell(Audience::everyone(), News::kOut, {}, loser);
    return;
  }
  for (Unit& unit : state.units) {
    if (unit.home == centre) unit.home = nearest_centre(state, loser, unit.place);
    if (unit.site != kNowhere && state.region_of(unit.site) == state.region_of(centre))
      unit.drop_orders();
  }
}

}  // namespace

void capture(Play& play, PlaceId centre) {
  State& state = play.state;
  Province& province = *province_at(state, centre);
  const Seat loser = province.owner;
  play.tell(onlookers(state, centre), News::kCaptured, {centre}, state.seat, loser).event.text =
      state.region_name(centre);
  building_at(state, centre)->garrison = play.data.garrison_base;
  hand_over(state, province, state.seat);
  withdraw(play, loser, centre);
  share_supply(play.data, state, loser);
  share_supply(play.data, state, state.seat);
  remember(state, loser);
  look_afresh(play.data, state, loser);
  if (is_conquered(state)) end_match(play);
}

void end_match(Play& play) {
  play.state.is_over = true;
  if (const std::int64_t seed = play.state.land->seed; seed >= 0)
    play.tell(Audience::everyone(), News::kMapRevealed, {}, seed);
}

Result result_of(const State& state, const pb::Catalogue& catalogue) {
  std::vector<std::int64_t> regions(state.memories.size());
  for (const Province& province : state.provinces) ++regions[index_of(province.owner)];
  const bool is_one = std::ranges::max(regions) == 1;
  Result result = result_by_score(catalogue, std::move(regions), is_one ? "region" : "regions");
  if (is_conquered(state)) {
    result.text = fmt::format("{} wins by conquest.",
                              catalogue.sides(static_cast<int>(result.winners[0])).name());
  }
  return result;
}

}  // namespace redoubt::frontier
