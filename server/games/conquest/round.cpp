#include "server/games/conquest/round.hpp"

#include <numeric>

#include <fmt/format.h>

#include "proto/catalogue.pb.h"
#include "server/games/conquest/battle.hpp"
#include "server/games/conquest/catalogue.hpp"
#include "server/games/conquest/deal.hpp"
#include "server/games/conquest/orders.hpp"

namespace redoubt::conquest {
namespace {

template <class... Argument>
Event event_of(News news, Argument... arguments) {
  return {index_of(news), {static_cast<std::int64_t>(arguments)...}};
}

Audience without(Audience all, Audience some) {
  return Audience(static_cast<std::uint16_t>(all.bits() & ~some.bits()));
}

std::vector<int> land_by_team(const Data& data, const Holdings& places) {
  const IdVector<Seat, int> land = land_counts(data, places);
  std::vector<int> totals(data.teams());
  for (const Seat seat : data.all_seats()) totals[data.team_of(seat)] += land[seat];
  return totals;
}

bool is_last_team(const std::vector<int>& land) {
  return std::ranges::count(land, 0) + 1 == std::ssize(land);
}

/// Each seat that is still in has a heading of its own, with its income.
void announce_round(const Data& data, Resolution<State>& next) {
  const State& state = next.state;
  const IdVector<Seat, int> land = land_counts(data, state.places);
  Audience others = Audience::everyone();
  for (const Seat seat : data.all_seats()) {
    if (land[seat] == 0) continue;
    others = without(others, Audience::only(seat));
    next.events.push_back(
        {event_of(News::kOwnRound, state.round, seat, income_of(data, state.places, seat)),
         Audience::only(seat), true});
  }
  next.events.push_back({event_of(News::kRound, state.round), others});
}

/// A team watches, for the whole round, the places that it saw when the round began.
class Round {
 public:
  Round(const Data& data, const State& state, Dice& dice)
      : data_(data), dice_(dice), next_{state}, places_(next_.state.places) {
    for (std::uint32_t team = 0; team < data.teams(); ++team)
      sights_.push_back(sight_of(data, places_, first_seat_of(team)));
    for (const Holding& holding : places_) unmoved_.push_back(holding.armies);
  }

  Resolution<State> play(std::span<const Submission> lists) && {
    std::vector<std::size_t> turns(lists.size());
    std::iota(turns.begin(), turns.end(), 0);
    auto rolls = dice_.shuffle({round(), Seat{}, kOrderRoll}, turns);
    tell_all(event_of(News::kGoesFirst, lists[turns[0]].seat)).rolls = std::move(rolls);

    std::vector<std::vector<Order>> moves;
    std::size_t longest = 0;
    for (const Submission& list : lists)
      longest = std::max(longest, moves.emplace_back(deploy(list)).size());
    for (std::size_t number = 0; number < longest; ++number) {
      for (const std::size_t turn : turns) {
        if (number >= moves[turn].size()) continue;
        const Order& order = moves[turn][number];
        next_.outcomes[turn][order.index].kind = move(lists[turn].seat, order);
      }
    }
    remove_defeated(lists);
    if (data_.fog) remember();
    end_round();
    return std::move(next_);
  }

 private:
  std::uint32_t round() const { return next_.state.round; }
  Seat first_seat_of(std::uint32_t team) const { return static_cast<Seat>(team * data_.team_size); }

  Audience watchers_of(PlaceId place) const {
    if (!data_.fog) return Audience::everyone();
    Audience watchers;
    for (const Seat seat : data_.all_seats()) {
      if (sights_[data_.team_of(seat)].has(place)) watchers = watchers | Audience::only(seat);
    }
    return watchers;
  }

  Event& tell_all(Event event) {
    return next_.events.emplace_back(Announcement{std::move(event), Audience::everyone()}).event;
  }

  /// Those who do not see where the armies came from are told only where they arrived.
  void tell_of_move(Event event, const Order& order, Audience audience, bool is_echo) {
    const Audience blind = without(audience, watchers_of(order.place));
    event.places = {order.place, order.target};
    const Announcement& whole = next_.events.emplace_back(Announcement{
        std::move(event), without(audience, blind), is_echo, -1, index_of(order.place)});
    if (blind != Audience())
      next_.events.push_back(
          {{whole.event.kind, whole.event.arguments, {order.target}}, blind, true});
  }

  /// Returns the list's moves.
  std::vector<Order> deploy(const Submission& list) {
    std::vector<Outcome>& outcomes = next_.outcomes.emplace_back();
    for (const Command& command : list.commands)
      outcomes.push_back({kDone, index_of(command.pieces[0])});
    std::vector<Order> moves;
    for (const Order& order : orders_in(list.commands)) {
      if (order.armies == 0) continue;
      if (order.is_move()) {
        moves.push_back(order);
        continue;
      }
      unmoved_[order.place] = places_[order.place].armies += order.armies;
      Event event = event_of(News::kDeployed, list.seat, order.place, order.armies);
      event.places = {order.place};
      next_.events.push_back({std::move(event), watchers_of(order.place)});
    }
    return moves;
  }

  OutcomeKind move(Seat seat, const Order& order) {
    Holding& home = places_[order.place];
    Holding& target = places_[order.target];
    const Armies armies = std::min({order.armies, unmoved_[order.place], home.armies - 1});
    if (home.owner != seat || armies == 0) return kLapsed;
    unmoved_[order.place] -= armies;
    const bool is_friendly = data_.are_allies(seat, target.owner);
    if (is_friendly || target.armies == 0) {
      home.armies -= armies;
      target = {is_friendly ? target.owner : seat, target.armies + armies};
      tell_of_move(
          event_of(is_friendly ? News::kMoved : News::kOccupied, seat, order.target, armies), order,
          watchers_of(order.target), false);
    } else {
      attack(seat, order, armies);
    }
    return armies == order.armies ? kDone : kCutShort;
  }

  void attack(Seat seat, const Order& order, Armies attackers) {
    Holding& home = places_[order.place];
    Holding& target = places_[order.target];
    const Holding defence = target;
    Battle battle =
        fight(data_, attackers, defence.armies, dice_, {round(), seat, kAttackRoll, order.target},
              {round(), seat, kDefenceRoll, order.target});
    target.armies -= battle.defenders_lost;
    // Losses fall first on the armies that have already moved.
    unmoved_[order.target] = std::min(unmoved_[order.target], target.armies);
    const bool is_taken = target.armies == 0;
    home.armies -= is_taken ? attackers : battle.attackers_lost;
    if (is_taken) target = {seat, attackers - battle.attackers_lost};

    Event event = event_of(is_taken ? News::kCaptured : News::kRepelled, seat, order.target,
                           attackers, defence.armies, battle.attackers_lost, battle.defenders_lost);
    Audience audience = watchers_of(order.target);
    if (is_taken && defence.owner != kNobody) {
      audience = without(audience, Audience::only(defence.owner));
      tell_of_move({index_of(News::kLost), event.arguments}, order, Audience::only(defence.owner),
                   true);
    }
    event.rolls = std::move(battle.rolls);
    tell_of_move(std::move(event), order, audience, false);
  }

  /// A side with no land is out, and what it has at sea turns neutral.
  void remove_defeated(std::span<const Submission> lists) {
    const IdVector<Seat, int> land = land_counts(data_, places_);
    for (const Submission& list : lists) {
      if (land[list.seat] > 0) continue;
      for (Holding& holding : places_) {
        if (holding.owner == list.seat) holding.owner = kNobody;
      }
      tell_all(event_of(News::kOut, list.seat));
    }
  }

  void remember() {
    std::vector<PlaceSet> lost = sights_;
    for (std::uint32_t team = 0; team < lost.size(); ++team)
      lost[team] -= sight_of(data_, places_, first_seat_of(team));
    std::vector<Memory>& memories = next_.state.memories;
    for (Memory& memory : memories) {
      if (!lost[memory.team].has(memory.place)) continue;
      memory = {memory.team, memory.place, places_[memory.place], round()};
      lost[memory.team].remove(memory.place);
    }
    for (std::uint32_t team = 0; team < lost.size(); ++team) {
      for (const PlaceId place : lost[team])
        memories.push_back({team, place, places_[place], round()});
    }
  }

  void end_round() {
    const std::vector<int> land = land_by_team(data_, places_);
    next_.state.is_over = round() == data_.rounds || is_last_team(land) ||
                          std::ranges::max(land) >= data_.land_to_win;
    if (next_.state.is_over) return;
    ++next_.state.round;
    announce_round(data_, next_);
  }

  const Data& data_;
  Dice& dice_;
  Resolution<State> next_;
  Holdings& places_;
  std::vector<PlaceSet> sights_;       ///< By team.
  IdVector<PlaceId, Armies> unmoved_;  ///< The armies in each place that may still move.
};

}  // namespace

Resolution<State> begin_match(const Data& data, Dice& dice) {
  Event dealt = event_of(News::kDealt);
  Resolution<State> first{{.places = deal_places(data, dice, dealt.rolls)}};
  first.events.push_back({std::move(dealt), Audience()});
  announce_round(data, first);
  return first;
}

Resolution<State> play_round(const Data& data, const State& state,
                             std::span<const Submission> lists, Dice& dice) {
  return Round(data, state, dice).play(lists);
}

Result result_of(const Data& data, const State& state, const pb::Catalogue& catalogue) {
  const IdVector<Seat, int> land = land_counts(data, state.places);
  const std::vector<int> totals = land_by_team(data, state.places);
  const int most = std::ranges::max(totals);
  const bool is_draw = std::ranges::count(totals, most) > 1;
  Result result{.scores = {land.begin(), land.end()}};
  std::vector<std::string_view> names;
  for (const Seat seat : data.all_seats()) {
    if (totals[data.team_of(seat)] != most) continue;
    const pb::Side& side = catalogue.sides(static_cast<int>(index_of(seat)));
    result.winner = is_draw ? "draw" : side.team();
    result.winners.push_back(seat);
    names.emplace_back(side.name());
  }
  const char* const wins = names.size() == 1 ? "wins" : "win";
  result.text = fmt::format("{} {}, with {} of the {} places of land{}.", fmt::join(names, " and "),
                            is_draw ? "draw" : wins, most, data.land.size(),
                            is_last_team(totals) ? " and no enemy left" : "");
  return result;
}

}  // namespace redoubt::conquest
