#include "server/games/frontier/rounds.hpp"

#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/morale.hpp"
#include "server/games/frontier/muster.hpp"
#include "server/games/frontier/orders.hpp"
#include "server/games/frontier/pirates.hpp"
#include "server/games/frontier/sight.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/training.hpp"
#include "server/games/frontier/victory.hpp"

namespace redoubt::frontier {
namespace {

/// `bonus` is added to the weight of the prevailing weather.
Roll roll_weather(Play& play, int bonus) {
  const auto& weathers = play.data.weathers;
  int sides = bonus;
  for (const WeatherSpec& each : weathers) sides += each.weight;
  const Roll roll = play.roll(kForWeather, {}, static_cast<std::uint32_t>(sides));
  int left = static_cast<int>(roll.value);
  for (const Weather weather : weathers.ids()) {
    if (left > 0) play.state.weather = weather;
    left -= weathers[weather].weight + (weather == play.state.prevailing ? bonus : 0);
  }
  return roll;
}

void announce_round(Play& play, std::vector<Roll> rolls) {
  State& state = play.state;
  play.tell(Audience::everyone(), News::kRound, {}, state.round, state.weather,
            play.data.weathers[state.weather].range)
      .event.rolls = std::move(rolls);
  for (const Seat seat : state.memories.ids()) look_afresh(play.data, state, seat);
}

/// A side that has not chosen gets one that is not taken, while there is one.
void settle_faction(Play& play) {
  State& state = play.state;
  if (!may_choose_faction(play.data, state, state.seat)) return;
  std::vector<Roll> rolls;
  if (state.factions[state.seat] == 0) {
    std::vector<int> free;
    for (int faction = 1; faction < std::ssize(play.data.factions); ++faction) {
      if (std::ranges::count(state.factions, faction) == 0 ||
          play.data.factions.size() <= play.data.seats)
        free.push_back(faction);
    }
    if (free.size() > 1)
      rolls.push_back(play.roll(kForFaction, {}, static_cast<std::uint32_t>(free.size())));
    state.factions[state.seat] = free[rolls.empty() ? 0 : rolls[0].value - 1];
  }
  const auto term =
      std::ssize(kWeatherKeys) + std::ssize(kMoraleKeys) + state.factions[state.seat] - 1;
  play.tell(Audience::everyone(), News::kFactionChosen, {}, state.seat, term).event.rolls =
      std::move(rolls);
}

void end_turn(Play& play) {
  State& state = play.state;
  settle_faction(play);
  yield_and_exchange(play.data, state, state.seat);
  for (const PlaceId tile : work_on_sites(play.data, state, state.seat)) {
    play.tell(only(state.seat), News::kBuilt, {tile}, building_at(state, tile)->kind, tile).piece =
        building_at(state, tile)->row;
  }
  state.memories[state.seat].heard.clear();
  for (const Seat seat : state.memories.ids()) remember(state, seat);
  look_afresh(play.data, state, state.seat);
}

/// What an active medic on its tile or beside it does for the unit's health and its stress.
int care_for(const Data& data, const State& state, const Unit& unit) {
  const bool has_medic = std::ranges::any_of(state.units, [&](const Unit& other) {
    return other.kit == Kit::kMedic && other.owner == unit.owner &&
           other.activity == Activity::kActive && data.grid.distance(other.place, unit.place) <= 1;
  });
  return has_medic && !flies(unit.kind) ? data.kits[Kit::kMedic].effect : 0;
}

void recover(const Data& data, State& state) {
  const int healing = std::max(0, data.healing + faction_of(data, state, state.seat).healing);
  for (Unit& unit : state.units) {
    if (unit.owner != state.seat) continue;
    const KindSpec& spec = data.kinds[unit.kind];
    unit.points = spec.moves;
    if (unit.health == spec.health && unit.stress == 0) continue;
    const bool is_at_home =
        unit.activity == Activity::kActive && province_of(state, state.seat, unit.place) != nullptr;
    const int care = care_for(data, state, unit);
    unit.health = std::min(spec.health, unit.health + care + (is_at_home ? healing : 0));
    unit.stress = std::max(0, unit.stress - care);
  }
  for (const Province& province : state.provinces) {
    if (province.owner != state.seat) continue;
    Building& centre = *building_at(state, province.centre);
    centre.garrison =
        std::min(centre.garrison + data.garrison_growth, full_garrison(data, state, province));
    centre.has_fired = false;
  }
}

void begin_turn(Play& play) {
  State& state = play.state;
  recover(play.data, state);
  for (const PlaceId tile : train_units(play.data, state, state.seat)) {
    play.tell(only(state.seat), News::kTrained, {tile}, unit_at(state, tile)->kind, tile).piece =
        unit_at(state, tile)->row;
    look_from(play.data, state, state.seat, tile);
  }
  share_supply(play.data, state, state.seat);
  settle_morale(play);
  end_battle_if_won(play);
}

/// A side that bought no weapon gets the standard squad. A defender begins on watch.
void end_muster(Play& play) {
  const Data& data = play.data;
  State& state = play.state;
  if (!has_armed_units(data, state, state.seat)) {
    std::erase_if(state.units, [&](const Unit& unit) { return unit.owner == state.seat; });
    for (const Command& command : standard_squad(data, state))
      apply_muster_order(data, state, command);
  }
  play.tell(Audience::everyone(), News::kMustered, {}, state.seat);
  if (state.seat == kAttacker) {
    state.seat = kDefender;
    return;
  }
  for (Unit& unit : state.units)
    unit.is_watching =
        data.mode == Mode::kAssault && unit.owner == kDefender && is_soldier(unit.kind);
  state.is_mustering = false;
  state.seat = kAttacker;
  for (const Seat seat : state.memories.ids()) look_afresh(data, state, seat);
}

}  // namespace

void begin_round(Play& play) {
  if (play.state.round == 1) return announce_round(play, {});
  announce_round(play, {roll_weather(play, play.data.battle ? play.data.battle->prevailing : 0)});
}

void forecast(Play& play) {
  const Roll roll = roll_weather(play, 0);
  play.state.prevailing = play.state.weather;
  announce_round(play, {roll});
}

void pass_turn(Play& play) {
  State& state = play.state;
  if (state.is_mustering) return end_muster(play);
  end_turn(play);
  Seat next = state.seat;
  for (bool is_chosen = false; !is_chosen; is_chosen = !state.is_out(next))
    next = static_cast<Seat>((index_of(next) + 1) % play.data.seats);
  const bool ends_round = next < state.seat;
  if (ends_round && state.round < play.data.rounds) raid(play);
  state.seat = next;
  state.lists = 0;
  if (ends_round) {
    if (state.round == play.data.rounds) return end_match(play);
    ++state.round;
    begin_round(play);
  }
  begin_turn(play);
}

}  // namespace redoubt::frontier
