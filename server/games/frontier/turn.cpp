#include "server/games/frontier/turn.hpp"

#include "server/games/frontier/march.hpp"
#include "server/games/frontier/movement.hpp"
#include "server/games/frontier/orders.hpp"
#include "server/games/frontier/rounds.hpp"
#include "server/games/frontier/sight.hpp"
#include "server/games/frontier/sketch.hpp"
#include "server/games/frontier/standing_orders.hpp"
#include "server/games/frontier/traps.hpp"
#include "server/games/frontier/victory.hpp"

namespace redoubt::frontier {
namespace {

struct Played {
  Fate fate = kDone;
  bool met_threat = false;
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
  if (!needs_route(play.state, command)) return {};
  const Unit& unit = *unit_of(play.state, play.state.seat, command.pieces[0]);
  return route_of_order(play.data, play.state, known_costs(play.data, play.state, unit), command);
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

void tell_of_lapse(Play& play, std::string reason) {
  play.tell(only(play.state.seat), News::kFailed, {}).event.text = std::move(reason);
}

Played as_played(March done) { return {done.is_cut_short ? kCutShort : kDone, done.met_threat}; }

Played play_move(Play& play, Unit& unit, const Command& command) {
  const std::size_t ordered = command.places.size();
  if (std::ssize(unit.route) > Unit::allowance_for(ordered) &&
      is_unbroken(play.data.grid, unit.place, command.places)) {
    halt_for_detour(play, unit, unit.route.size());
    return {kCutShort};
  }
  return as_played(march(play, unit.owner, unit.id, !is_last_list(play.data, play.state)));
}

Played play_command(Play& play, const Command& command) {
  State& state = play.state;
  auto route = check_on_the_ground(play, command);
  if (!route) {
    tell_of_lapse(play, std::move(route.error().reason));
    return {kFailed};
  }
  if (state.is_mustering) {
    apply_order(play.data, state, command);
    return {};
  }
  const PlaceId target = command.places.empty() ? kNowhere : command.places.back();
  if ((command.kind == kLand || command.kind == kLayTrap) &&
      is_enemy_held(state, state.seat, target)) {
    tell_of_ambush(play, state.seat, target);
    return {kCutShort, true};
  }
  if (command.kind == kClearTrap) tell_of_trap_going(play, target, only(state.seat));

  Unit* unit = command.pieces.empty() ? nullptr : unit_of(state, state.seat, command.pieces[0]);
  const PlaceId tile = unit != nullptr ? unit->place : kNowhere;
  apply_order(play.data, state, command);
  if (!route->empty()) unit->set_route(std::move(*route));
  if (command.kind == kMove) return play_move(play, *unit, command);
  if (command.kind == kAttack) return {kDone, attack_and_look(play, tile, target)};
  if (command.kind == kLand)
    return as_played(arrive(play, state.seat, static_cast<PieceId>(command.numbers[0])));
  if (command.kind == kProspect) tell_of_prospect(play, tile);
  if (command.kind == kFound) {
    chart_region(state, state.seat, state.region_of(tile));
    play.tell(onlookers(state, tile), News::kFounded, {tile}, state.seat).event.text =
        state.region_name(tile);
  }
  return {};
}

/// A move that a sighting cut short comes back too, if its unit has more to do after it.
bool resumes(const State& state, Draft rest) {
  if (rest[0].kind != kMove) return false;
  const Unit* unit = unit_of(state, state.seat, rest[0].pieces[0]);
  return unit != nullptr && !unit->route.empty() &&
         std::ranges::count(rest, rest[0].pieces, &Command::pieces) > 1;
}

/// What goes back to the seat's draft must be legal there, so the rest lapses.
void lapse_what_cannot_return(Play& play, Draft list, std::vector<Outcome>& outcomes) {
  if (std::ranges::count(outcomes, kReturned, &Outcome::kind) == 0) return;
  remember(play.state, play.state.seat);
  Sketch sketch(play.data, knowledge_of(play.data, play.state, play.state.seat));
  for (std::size_t index = 0; index < list.size(); ++index) {
    if (outcomes[index].kind != kReturned) continue;
    if (Verdict refusal = sketch.apply(list[index])) {
      outcomes[index].kind = kFailed;
      tell_of_lapse(play, std::move(refusal->reason));
    }
  }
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
    Played played = is_stopped ? Played{command.kind == kPause ? kDone : kReturned}
                               : play_command(play, command);
    end_battle_if_won(play);
    const bool stops = played.met_threat && !is_last_list(data, state);
    if (stops && resumes(play.state, list.subspan(outcomes.size()))) played.fate = kReturned;
    outcomes.push_back({played.fate, row});
    is_stopped = is_stopped || stops || play.state.is_over || command.kind == kPause;
  }
  if (!is_stopped && follow_standing_orders(play)) {
    pass_turn(play);
  } else if (!play.state.is_over) {
    ++play.state.lists;
    lapse_what_cannot_return(play, list, outcomes);
  }

  Audience affected;
  for (const Seat seat : state.memories.ids()) {
    remember(play.state, seat);
    if (may_notice(state, play.state, seat)) affected = affected | Audience::only(seat);
  }
  if (state.round != play.state.round || state.out != play.state.out || play.state.is_over ||
      state.factions != play.state.factions || state.is_mustering)
    affected = Audience::everyone();
  Resolution<State> resolution = std::move(play).finish({std::move(outcomes)});
  resolution.stirred = affected;
  return resolution;
}

}  // namespace redoubt::frontier
