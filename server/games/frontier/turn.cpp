#include "server/games/frontier/turn.hpp"

#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/fire.hpp"
#include "server/games/frontier/knowledge.hpp"
#include "server/games/frontier/march.hpp"
#include "server/games/frontier/movement.hpp"
#include "server/games/frontier/orders.hpp"
#include "server/games/frontier/sight.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/training.hpp"
#include "server/games/frontier/victory.hpp"
#include "server/games/frontier/weather.hpp"

namespace redoubt::frontier {
namespace {

struct Played {
  Fate fate = kDone;
  bool met_enemy = false;
};

std::int64_t row_of_actor(const State& state, const Command& command) {
  if (command.pieces.empty()) return -1;
  if (const Unit* unit = unit_of(state, state.seat, command.pieces[0])) return unit->row;
  const Building* building = building_of(state, state.seat, command.pieces[0]);
  return building != nullptr ? std::int64_t{building->row} : -1;
}

OrRefusal<std::vector<PlaceId>> check_on_the_ground(const Play& play, const Command& command) {
  if (Verdict refusal = check_order(play.data, play.state, command))
    return tl::unexpected(std::move(*refusal));
  if (command.places.empty() || command.kind == kAttack) return {};
  return route_of_order(play.data, play.state, known_costs(play.data, play.state, play.state.seat),
                        command);
}

void tell_of_prospect(Play& play, PlaceId tile) {
  const State& state = play.state;
  std::vector<PlaceId> found;
  for (const Deposit& each : state.land->deposits) {
    if (each.is_hidden && state.region_of(each.place) == state.region_of(tile))
      found.push_back(each.place);
  }
  for (const PlaceId each : found) play.state.memories[state.seat].explored.add(each);
  play.tell(Audience::only(state.seat), News::kProspected, found, found.size()).event.text =
      state.region_name(tile);
}

Played play_command(Play& play, const Command& command) {
  State& state = play.state;
  auto route = check_on_the_ground(play, command);
  if (!route) {
    play.tell(Audience::only(state.seat), News::kFailed, {}).event.text = route.error().reason;
    return {kFailed};
  }
  Unit* unit = command.pieces.empty() ? nullptr : unit_of(state, state.seat, command.pieces[0]);
  const PlaceId tile = unit != nullptr ? unit->place : kNowhere;
  apply_order(play.data, state, command);
  if (!route->empty()) unit->route = std::move(*route);
  if (command.kind == kMove) {
    const March done = march(play, command.pieces[0]);
    return {done.is_cut_short ? kCutShort : kDone, done.met_enemy};
  }
  if (command.kind == kAttack) {
    const PlaceId target = command.places[0];
    fire(play, tile, target);
    const Province* taken = province_of(state, state.seat, target);
    if (!state.is_over && taken != nullptr && taken->centre == target)
      return {kDone, sights_enemy(play, target)};
  }
  if (command.kind == kProspect) tell_of_prospect(play, tile);
  if (command.kind == kFound) {
    chart_region(state, state.seat, state.region_of(tile));
    play.tell(onlookers(state, tile), News::kFounded, {tile}, state.seat).event.text =
        state.region_name(tile);
  }
  return {};
}

/// False if a newly sighted enemy stopped them.
bool follow_standing_orders(Play& play) {
  std::vector<PieceId> ids;
  for (const Unit& unit : play.state.units) {
    if (unit.owner == play.state.seat && !unit.route.empty()) ids.push_back(unit.id);
  }
  return std::ranges::none_of(ids, [&](PieceId id) {
    return march(play, id).met_enemy && !is_last_list(play.data, play.state);
  });
}

void end_turn(Play& play) {
  State& state = play.state;
  yield_and_exchange(play.data, state, state.seat);
  for (const PlaceId tile : work_on_sites(play.data, state, state.seat)) {
    play.tell(Audience::only(state.seat), News::kBuilt, {tile}, building_at(state, tile)->kind,
              tile)
        .piece = building_at(state, tile)->row;
  }
  share_supply(play.data, state, state.seat);
  for (const Seat seat : state.memories.ids()) remember(state, seat);
  look_afresh(play.data, state, state.seat);
}

void recover(const Data& data, State& state) {
  for (Unit& unit : state.units) {
    if (unit.owner != state.seat) continue;
    const KindSpec& spec = data.kinds[unit.kind];
    unit.points = spec.moves;
    if (unit.health < spec.health && unit.activity == Activity::kActive &&
        province_of(state, state.seat, unit.place) != nullptr)
      unit.health = std::min(spec.health, unit.health + data.healing);
  }
  for (const Province& province : state.provinces) {
    if (province.owner != state.seat) continue;
    int& garrison = building_at(state, province.centre)->garrison;
    garrison = std::min(garrison + data.garrison_growth,
                        full_garrison(data, supply_of(data, state, province)));
  }
}

void begin_turn(Play& play) {
  State& state = play.state;
  recover(play.data, state);
  for (const PlaceId tile : train_units(play.data, state, state.seat)) {
    play.tell(Audience::only(state.seat), News::kTrained, {tile}, unit_at(state, tile)->kind, tile)
        .piece = unit_at(state, tile)->row;
    look_from(play.data, state, state.seat, tile);
  }
  share_supply(play.data, state, state.seat);
}

void pass_turn(Play& play) {
  State& state = play.state;
  end_turn(play);
  const Seat last = state.seat;
  state.lists = 0;
  for (bool is_chosen = false; !is_chosen; is_chosen = !state.is_out(state.seat))
    state.seat = static_cast<Seat>((index_of(state.seat) + 1) % play.data.seats);
  if (state.seat < last) {
    if (state.round == play.data.rounds) {
      end_match(play);
      return;
    }
    ++state.round;
    begin_round(play);
  }
  begin_turn(play);
}

}  // namespace

Resolution<State> resolve_list(const Data& data, const State& state, Draft list, Dice& dice) {
  Play play{data, dice, state};
  std::vector<Outcome> outcomes;
  outcomes.reserve(list.size());
  bool is_stopped = false;
  for (const Command& command : list) {
    const std::int64_t row = row_of_actor(play.state, command);
    // The list stopped anyway, so a pause that was not reached does not go back to the draft.
    const Played played = is_stopped ? Played{command.kind == kPause ? kDone : kReturned}
                                     : play_command(play, command);
    outcomes.push_back({played.fate, row});
    is_stopped = is_stopped || play.state.is_over || command.kind == kPause ||
                 (played.met_enemy && !is_last_list(data, state));
  }
  if (!is_stopped && follow_standing_orders(play)) {
    pass_turn(play);
  } else if (!play.state.is_over) {
    ++play.state.lists;
  }

  Audience affected;
  for (const Seat seat : state.memories.ids()) {
    remember(play.state, seat);
    if (may_notice(state, play.state, seat)) affected = affected | Audience::only(seat);
  }
  if (state.round != play.state.round || state.out != play.state.out || play.state.is_over)
    affected = Audience::everyone();
  Resolution<State> resolution = std::move(play).finish({std::move(outcomes)});
  resolution.stirred = affected;
  return resolution;
}

}  // namespace redoubt::frontier
