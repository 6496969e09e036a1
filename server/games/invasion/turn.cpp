#include "server/games/invasion/turn.hpp"

#include "server/games/invasion/cards.hpp"
#include "server/games/invasion/combat.hpp"
#include "server/games/invasion/lasers.hpp"
#include "server/games/invasion/movement.hpp"
#include "server/games/invasion/options.hpp"
#include "server/games/invasion/regroup.hpp"
#include "server/games/invasion/reinforce.hpp"
#include "server/games/invasion/supply.hpp"
#include "server/games/invasion/victory.hpp"

namespace redoubt::invasion {
namespace {

void declare_winner(Play& play, Team winner) {
  play.state.phase = Phase::kOver;
  play.state.winner = winner;
  play.tell_everyone(winner == Team::kInvaders ? news(News::kInvadersWon, {})
                                               : news(News::kDefenderWon, {}, kDefender));
}

/// Runs `act` for each side whose turn it is, as if the turn were that side's alone.
template <class Act>
void for_each_side(Play& play, Act act) {
  const Seat turn = play.state.turn;
  for (const Seat side : sides_in_turn(play.data, play.state)) act(play.state.turn = side);
  play.state.turn = turn;
}

void begin_next_turn(Play& play) {
  State& state = play.state;
  state.turn = is_shared_turn(play.data, state)
                   ? kDefender
                   : static_cast<Seat>((index_of(state.turn) + 1) % play.data.sides.size());
  state.phase = Phase::kReinforce;
  if (is_shared_turn(play.data, state)) return play.tell_shared_turn();
  play.tell_everyone(news(News::kTurn, {}, state.round, state.turn));
  if (state.turn == kDefender) draw_cards(play);
}

void end_turn(Play& play) {
  const bool ends_round = play.state.turn == kDefender;
  if (ends_round) {
    discard_hand(play);
  } else {
    for_each_side(play, [&](Seat) { enforce_supply(play); });
  }
  if (const std::optional<Team> winner = winner_after_turn(play.data, play.state, play.field())) {
    declare_winner(play, *winner);
    return;
  }
  if (ends_round) ++play.state.round;
  begin_next_turn(play);
}

void end_reinforce(Play& play) {
  play.state.phase = Phase::kMove;
  // A strike may have killed the last invader.
  if (all_invaders_defeated(play.data, play.state)) end_turn(play);
}

/// By seat. A side with no decision has no commands.
using Lists = std::array<Draft, kMostSides>;
using Outcomes = std::array<std::vector<Outcome>, kMostSides>;

std::vector<Outcome> carry_out(Play& play, Draft commands, const PlaceSet& sight) {
  std::vector<Outcome> outcomes(commands.size());
  for (const Order order : {Order::kMove, Order::kFire}) {
    for (std::size_t index = 0; index < commands.size(); ++index) {
      const Command& command = commands[index];
      if (command.kind != index_of(order)) continue;
      const Fate fate =
          order == Order::kMove ? march(play, command, sight) : fire_laser(play, command.places[0]);
      outcomes[index] = play.outcome(fate, command);
    }
  }
  return outcomes;
}

Outcomes play_moves(Play& play, const Lists& lists) {
  const PlaceSet sight = sight_of(play.data, play.field(), team_of(play.state.turn));
  Outcomes outcomes;
  PlaceSet under_attack(play.data.graph.size());
  for_each_side(play, [&](Seat side) {
    outcomes[index_of(side)] = carry_out(play, lists[index_of(side)], sight);
    under_attack |= attacked_by(play.data, play.field(), side);
  });
  for_each_side(play, [&](Seat) { fight_battles(play, under_attack); });
  for_each_side(play, [&](Seat) {
    if (const std::optional<Picked> staying = forced_stays(play)) {
      regroup(play, *staying);
    } else {
      play.state.phase = Phase::kRegroup;
    }
  });
  if (play.state.phase != Phase::kRegroup) end_turn(play);
  return outcomes;
}

Outcomes play_regroup(Play& play, const Lists& lists) {
  Outcomes outcomes;
  for_each_side(play, [&](Seat side) {
    Picked staying;
    for (const Command& command : lists[index_of(side)]) {
      staying.set(index_of(command.pieces[0]) - 1);
      outcomes[index_of(side)].push_back(play.outcome(Fate::kStayed, command));
    }
    regroup(play, staying);
  });
  end_turn(play);
  return outcomes;
}

Outcomes play_decision(Play& play, const Lists& lists) {
  if (play.state.phase == Phase::kMove) return play_moves(play, lists);
  if (play.state.phase == Phase::kRegroup) return play_regroup(play, lists);
  Outcomes outcomes;
  for_each_side(
      play, [&](Seat side) { outcomes[index_of(side)] = reinforce(play, lists[index_of(side)]); });
  if (play.state.phase == Phase::kSetup) {
    begin_next_turn(play);
  } else {
    end_reinforce(play);
  }
  return outcomes;
}

void skip_empty_decisions(Play& play) {
  State& state = play.state;
  while (state.phase != Phase::kOver) {
    std::uint32_t deciding = 0;
    for (const Seat side : sides_in_turn(play.data, state)) {
      if (has_choice(Sketch(play.data, knowledge_of(play.data, state, side))))
        deciding |= 1U << index_of(side);
    }
    if (deciding != 0) {
      if (play.data.together) state.deciding = deciding;
      return;
    }
    play_decision(play, {});
  }
}

}  // namespace

Resolution<State> set_up_match(const Data& data, Dice& dice) {
  Play play(data, opening_state(data), dice);
  play.tell_everyone(news(News::kSetup, {}, kDefender));
  skip_empty_decisions(play);
  return std::move(play).finish({});
}

Resolution<State> resolve_lists(const Data& data, const State& state,
                                std::span<const Submission> lists, Dice& dice) {
  Play play(data, state, dice);
  Lists by_seat;
  for (const Submission& list : lists) by_seat.at(index_of(list.seat)) = list.commands;
  Outcomes played = play_decision(play, by_seat);
  std::vector<std::vector<Outcome>> outcomes;
  outcomes.reserve(lists.size());
  for (const Submission& list : lists) outcomes.push_back(std::move(played[index_of(list.seat)]));
  skip_empty_decisions(play);
  return std::move(play).finish(std::move(outcomes));
}

}  // namespace redoubt::invasion
