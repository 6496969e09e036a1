#include "server/games/frontier/victory.hpp"

#include <bit>

#include <fmt/core.h>

#include "server/games/frontier/muster.hpp"
#include "server/games/frontier/sight.hpp"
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
    lost.buildings.push_back(as_remembered(each, state.round));
  }
  std::ranges::sort(lost.buildings, {}, &Building::place);
  lost.regions[region].holder = winner;
  won.regions[region] = {winner,
                         won.regions[region].is_prospected || lost.regions[region].is_prospected};
  province = {.centre = province.centre,
              .owner = winner,
              .stock = province.stock,
              .levels = province.levels,
              .farm_cap = province.farm_cap,
              .is_capital = province.is_capital};
  for (Province& other : state.provinces)
    std::erase_if(other.exchanges,
                  [&](const Exchange& each) { return each.to == province.centre; });
  chart_region(state, winner, region);
}

void withdraw(Play& play, Seat loser, PlaceId centre) {
  State& state = play.state;
  if (nearest_centre(state, loser, centre) == kNowhere) {
    state.out |= 1U << index_of(loser);
    const auto is_losers = [&](const auto& piece) { return piece.owner == loser; };
    std::erase_if(state.units, is_losers);
    std::erase_if(state.passengers, is_losers);
    std::erase_if(state.traps, is_losers);
    play.tell(Audience::everyone(), News::kOut, {}, loser);
    return;
  }
  for_each_unit(state, loser, [&](Unit& unit) {
    if (unit.home == centre)
      unit.home = nearest_centre(state, loser, unit.place != kNowhere ? unit.place : centre);
    if (unit.site != kNowhere && state.region_of(unit.site) == state.region_of(centre))
      unit.drop_orders();
  });
}

Result battle_result(const Data& data, const State& state, const pb::Catalogue& catalogue) {
  if (state.out == 0 && data.mode == Mode::kMeeting) {
    return result_by_score(
        catalogue, {squad_price(data, state, kAttacker), squad_price(data, state, kDefender)},
        "points of its squad left");
  }
  const Seat winner = state.is_out(kDefender) ? kAttacker : kDefender;
  const char* cause = "is the last side standing";
  if (state.out == 0) cause = "held its flag";
  if (winner == kAttacker && has_armed_units(data, state, kDefender)) cause = "reached the flag";
  const pb::Side& side = catalogue.sides(static_cast<int>(index_of(winner)));
  return {side.team(), {winner}, fmt::format("{} {}, and wins.", side.name(), cause)};
}

}  // namespace

void capture(Play& play, PlaceId centre) {
  State& state = play.state;
  Province& province = *province_at(state, centre);
  const Seat loser = province.owner;
  play.tell(onlookers(state, centre), News::kCaptured, {centre}, state.seat, loser).event.text =
      state.region_name(centre);
  building_at(state, centre)->garrison = play.data.garrison_base;
  building_at(state, centre)->has_fired = false;
  hand_over(state, province, state.seat);
  withdraw(play, loser, centre);
  remember(state, loser);
  look_afresh(play.data, state, loser);
  if (is_conquered(state)) end_match(play);
}

void end_match(Play& play) {
  play.state.is_over = true;
  if (const std::int64_t seed = play.state.land->seed; seed >= 0)
    play.tell(Audience::everyone(), News::kMapRevealed, {}, seed);
}

void end_battle_if_won(Play& play) {
  State& state = play.state;
  if (!play.data.battle || state.is_mustering || state.is_over) return;
  const Unit* on_flag = unit_at(state, flag_of(state, kDefender));
  if (play.data.mode == Mode::kAssault && on_flag != nullptr && on_flag->owner == kAttacker &&
      !flies(on_flag->kind)) {
    play.tell(Audience::everyone(), News::kFlagReached, {on_flag->place}, kAttacker, on_flag->kind);
    state.out = bit_of(kDefender);
  }
  for (const Seat seat : {kAttacker, kDefender}) {
    if (state.out == 0 && !has_armed_units(play.data, state, seat)) state.out = bit_of(seat);
  }
  if (state.out != 0) end_match(play);
}

Result result_of(const Data& data, const State& state, const pb::Catalogue& catalogue) {
  if (data.battle) return battle_result(data, state, catalogue);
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
