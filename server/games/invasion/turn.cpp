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

void begin_next_turn(Play& play) {
  State& state = play.state;
  state.turn = static_cast<Seat>((index_of(state.turn) + 1) % play.data.sides.size());
  state.phase = Phase::kReinforce;
  play.tell_everyone(news(News::kTurn, {}, state.round, state.turn));
  if (state.turn == kDefender) draw_cards(play);
}

void end_turn(Play& play) {
  const bool ends_round = play.state.turn == kDefender;
  if (ends_round) {
    discard_hand(play);
  } else {
    enforce_supply(play);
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

std::vector<Outcome> play_moves(Play& play, Draft commands) {
  const PlaceSet sight = sight_of(play.data, play.field(), team_of(play.state.turn));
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
  fight_battles(play);
  if (const std::optional<Picked> staying = forced_stays(play)) {
    regroup(play, *staying);
    end_turn(play);
  } else {
    play.state.phase = Phase::kRegroup;
  }
  return outcomes;
}

std::vector<Outcome> play_regroup(Play& play, Draft commands) {
  std::vector<Outcome> outcomes;
  Picked staying;
  for (const Command& command : commands) {
    staying.set(index_of(command.pieces[0]) - 1);
    outcomes.push_back(play.outcome(Fate::kStayed, command));
  }
  regroup(play, staying);
  end_turn(play);
  return outcomes;
}

std::vector<Outcome> play_decision(Play& play, Draft commands) {
  if (play.state.phase == Phase::kMove) return play_moves(play, commands);
  if (play.state.phase == Phase::kRegroup) return play_regroup(play, commands);
  std::vector<Outcome> outcomes = reinforce(play, commands);
  if (play.state.phase == Phase::kSetup) {
    begin_next_turn(play);
  } else {
    end_reinforce(play);
  }
  return outcomes;
}

void skip_empty_decisions(Play& play) {
  const State& state = play.state;
  while (state.phase != Phase::kOver &&
         !has_choice(Sketch(play.data, knowledge_of(play.data, state, state.turn)))) {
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

Resolution<State> resolve_list(const Data& data, const State& state, Draft commands, Dice& dice) {
  Play play(data, state, dice);
  std::vector<std::vector<Outcome>> outcomes;
  outcomes.push_back(play_decision(play, commands));
  skip_empty_decisions(play);
  return std::move(play).finish(std::move(outcomes));
}

}  // namespace redoubt::invasion
