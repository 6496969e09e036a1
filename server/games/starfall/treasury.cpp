#include "server/games/starfall/treasury.hpp"

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/play.hpp"

namespace redoubt::starfall {
namespace {

/// Scraps the newest fleets' ships until the reserve covers the rest's upkeep and `payments`.
void scrap_to_pay(Play& play, Seat seat, Credits payments) {
  Empire& empire = play.state.empires[seat];
  Credits missing = upkeep_of(play.data, empire) + payments - empire.reserve;
  std::int64_t scrapped = 0;
  Credits raised = 0;
  for (std::size_t left = empire.fleets.size(); left > 0 && missing > 0; --left) {
    for (Stack& stack : empire.fleets[left - 1].stacks) {
      const Design& design = empire.designs[stack.design];
      const Credits value = scrap_value(play.data, design);
      const Credits gain = value + ship_upkeep(play.data.ships, design);
      const auto ships = std::clamp<std::int64_t>((missing + gain - 1) / gain, 0, stack.count);
      stack.count -= static_cast<int>(ships);
      missing -= ships * gain;
      scrapped += ships;
      raised += ships * value;
    }
  }
  if (scrapped == 0) return;
  tidy_fleets(play.data, empire);
  deposit(empire, raised);
  play.tell(Audience::only(seat), News::kScrapped, seat, scrapped, raised);
}

/// Sells the planets that are worth least, which are then free to settle.
void sell_to_pay(Play& play, Seat seat, Credits payments) {
  Empire& empire = play.state.empires[seat];
  const auto worth = [&](const Colony& colony) { return estate_value(play.data, colony); };
  while (empire.reserve < payments && !empire.is_out()) {
    const Colony sold =
        remove_colony(empire, std::ranges::min_element(empire.colonies, {}, worth)->id);
    deposit(empire, worth(sold));
    play.tell_at(sold.id, Audience::only(seat), News::kSold, seat, worth(sold));
  }
}

}  // namespace

Credits interest_of(const Data& data, const Empire& empire, Credits paid_out) {
  const int rate = data.interest.at(empire.levels[kInterest]) + empire.boosts[Boost::kInterest];
  return (empire.reserve - paid_out) * std::max(rate, 0) / 1000;
}

Credits commerce_of(const Data& data, const Empire& empire) {
  return empire.trade +
         population_of(empire.colonies) * data.tax * empire.boosts[Boost::kTax] / 100;
}

Credits loan_payment(const Data& data, Credits lent) {
  const Credits parts = Credits{100} * data.loan_payments;
  return (lent * data.loan_percent + parts - 1) / parts;
}

void deposit(Empire& empire, Credits credits) {
  empire.reserve = std::min(empire.reserve + credits, kMostCredits);
}

void settle_accounts(Play& play, Seat seat, IdVector<Seat, Credits>& receipts) {
  Empire& empire = play.state.empires[seat];
  deposit(empire, interest_of(play.data, empire) + commerce_of(play.data, empire) +
                      population_of(empire.colonies) * play.data.tax);
  Credits owed = 0;
  for (const Loan& loan : play.state.loans) owed += loan.borrower == seat ? loan.payment : 0;
  scrap_to_pay(play, seat, owed);
  sell_to_pay(play, seat, owed);
  empire.reserve -= std::min(upkeep_of(play.data, empire), empire.reserve);

  // Lenders to a bankrupt all get the same thousandths of what they are owed.
  const Credits rate = empire.reserve >= owed ? 1000 : empire.reserve * 1000 / owed;
  for (Loan& loan : play.state.loans) {
    if (loan.borrower != seat) continue;
    const Credits paid = loan.payment * rate / 1000;
    empire.reserve -= paid;
    receipts[loan.lender] += paid;
    receipts[seat] += rebate_on(empire, paid);
    if (--loan.payments_left == 0 && paid == loan.payment)
      play.tell(both(seat, loan.lender), News::kRepaid, seat, loan.lender);
  }
  std::erase_if(play.state.loans, [](const Loan& loan) { return loan.payments_left == 0; });
}

}  // namespace redoubt::starfall
