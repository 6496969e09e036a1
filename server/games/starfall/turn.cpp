#include "server/games/starfall/turn.hpp"

#include "server/games/starfall/budget.hpp"
#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/encounters.hpp"
#include "server/games/starfall/offers.hpp"
#include "server/games/starfall/orders.hpp"
#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/population.hpp"
#include "server/games/starfall/production.hpp"
#include "server/games/starfall/research.hpp"
#include "server/games/starfall/sensors.hpp"
#include "server/games/starfall/technologies.hpp"
#include "server/games/starfall/travel.hpp"
#include "server/games/starfall/treasury.hpp"
#include "server/games/starfall/victory.hpp"

namespace redoubt::starfall {
namespace {

/// What the lists ask of other empires.
struct Dealings {
  struct Acceptance {
    Offer offer;
    Outcome* outcome = nullptr;
  };
  std::vector<Offer> proposed;
  std::vector<Acceptance> accepted;
};

/// For a kDecline or a kEndPact.
void tell_of_refusal(Play& play, Seat seat, const Command& command) {
  const auto other = static_cast<Seat>(command.numbers[0]);
  const auto reason = static_cast<Reason>(command.numbers[1]);
  if (command.kind == kDecline) {
    play.tell(both(seat, other), news_after(News::kDeclined, reason), seat, other,
              command.numbers[2]);
  } else {
    give_notice(*pact_between(play.state.pacts, seat, other));
    play.tell(both(seat, other), news_after(News::kNotice, reason), seat, other);
  }
}

void take_orders(Play& play, const Submission& list, std::vector<Outcome>& outcomes,
                 Dealings& dealings) {
  Empire& empire = play.state.empires[list.seat];
  outcomes.assign(list.commands.size(), {kDone});
  for (std::size_t at = 0; at < list.commands.size(); ++at) {
    const Command& command = list.commands[at];
    apply_order(play.data, empire, command);
    if (is_offer(command.kind)) propose(play.data, empire, list.seat, command, dealings.proposed);
    if (command.kind == kDecline || command.kind == kEndPact)
      tell_of_refusal(play, list.seat, command);
    if (command.kind != kAccept) continue;
    const auto from = static_cast<Seat>(command.numbers[0]);
    dealings.accepted.push_back(
        {*offer_between(play.state.offers, from, list.seat), &outcomes[at]});
  }
}

/// If credits are short, the planets' funding is met first, then research, then the yards.
void spend_credits(Play& play, Seat seat) {
  Empire& empire = play.state.empires[seat];
  const Budget budget = budget_of(play.data, empire);
  const Credits missing = budget.funding + budget.research + budget.production - empire.reserve;
  if (missing > 0) play.tell(Audience::only(seat), News::kCutBack, seat, missing);
  // It is set aside and spent last, since works that are built this turn start work in the next.
  Credits funding = std::min(budget.funding, empire.reserve);
  empire.reserve -= funding;
  do_research(play, seat);
  build_ships(play, seat);
  for (Colony& colony : empire.colonies) funding -= fund_works(play.data, colony, funding);
}

void produce(Play& play) {
  IdVector<Seat, Credits> receipts(play.data.seats);
  for (const Seat seat : play.state.empires.ids()) {
    if (play.state.empires[seat].is_out()) continue;
    settle_accounts(play, seat, receipts);
    spend_credits(play, seat);
    grow_population(play, seat);
  }
  for (const Seat seat : receipts.ids()) deposit(play.state.empires[seat], receipts[seat]);
}

void remove_defeated(Play& play) {
  State& state = play.state;
  for (const Seat seat : state.empires.ids()) {
    Empire& empire = state.empires[seat];
    if (!empire.is_out() || state.census.populations[seat] == 0) continue;
    empire.fleets.clear();
    empire.reserve = 0;
    std::erase_if(state.loans,
                  [&](const Loan& loan) { return loan.lender == seat || loan.borrower == seat; });
    play.tell(Audience::everyone(), News::kOut, seat);
  }
}

}  // namespace

Resolution<State> resolve_lists(const Data& data, const State& state,
                                std::span<const Submission> lists, Dice& dice) {
  Play play{data, dice, state};
  std::vector<std::vector<Outcome>> outcomes(lists.size());
  Dealings dealings;
  for (std::size_t at = 0; at < lists.size(); ++at)
    take_orders(play, lists[at], outcomes[at], dealings);

  std::vector<Loan> new_loans;
  play.draw_lots(dealings.accepted, {});
  for (const auto& [offer, outcome] : dealings.accepted) {
    if (!close_deal(play, offer, new_loans)) outcome->kind = kCutShort;
  }
  move_fleets(play);
  fight_battles(play);
  besiege_planets(play);
  settle_planets(play);
  produce(play);

  State& next = play.state;
  next.loans.insert(next.loans.end(), new_loans.begin(), new_loans.end());
  remove_defeated(play);
  open_offers(play, dealings.proposed);
  end_pacts(play);
  for (Empire& empire : next.empires) add_up_boosts(data, empire);
  sweep_sensors(data, next);
  next.census = take_census(next);
  apply_pacts(data, next);
  next.ending = ending_of(data, next);
  if (next.ending == Ending::kNone) play.tell(Audience::everyone(), News::kRound, ++next.round);
  return std::move(play).finish(std::move(outcomes));
}

}  // namespace redoubt::starfall
