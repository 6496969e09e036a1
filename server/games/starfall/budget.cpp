#include "server/games/starfall/budget.hpp"

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/orders.hpp"
#include "server/games/starfall/production.hpp"
#include "server/games/starfall/research.hpp"
#include "server/games/starfall/treasury.hpp"

namespace redoubt::starfall {
namespace {

void add_deal(const Data& data, const Knowledge& known, Seat from, Budget& budget) {
  budget.deals += offer_between(known.offers, from, known.viewer)->asked.credits;
  budget.interest = interest_of(data, known.own, budget.deals);
}

/// As much of the empire as an order for one star can affect; with kNowhere, one for all colonies.
Empire part_of(const Empire& whole, PlaceId star) {
  Empire part{.research_pace = whole.research_pace,
              .weights = whole.weights,
              .levels = whole.levels,
              .boosts = whole.boosts};
  if (star == kNowhere) {
    part.colonies = whole.colonies;
    return part;
  }
  const auto colonies = at_star(whole.colonies, star);
  part.colonies.assign(colonies.begin(), colonies.end());
  part.designs = whole.designs;
  part.yards = {*with_id(whole.yards, star)};
  return part;
}

}  // namespace

Budget budget_of(const Data& data, const Empire& empire) {
  const Effort research = research_of(data, empire);
  Budget budget{.reserve = empire.reserve,
                .interest = interest_of(data, empire),
                .commerce = commerce_of(data, empire),
                .upkeep = upkeep_of(data, empire),
                .research = research.cost,
                .overrun = research.overrun()};
  for (const Colony& colony : empire.colonies) {
    budget.taxes += taxes_of(data, colony);
    for (const Works works : kAllWorks) {
      const Funding funding = funding_of(data, colony, works);
      budget.funding += funding.spent;
      budget.returned += funding.returned;
    }
  }
  for (const Yard& yard : empire.yards) {
    const Effort production = production_of(data, empire, yard);
    budget.production += production.cost;
    budget.overrun += production.overrun();
  }
  return budget;
}

Budget budget_of(const Data& data, const Knowledge& known) {
  Budget budget = budget_of(data, known.own);
  for (const Loan& loan : known.loans) {
    const bool is_debt = loan.borrower == known.viewer;
    budget.payments += is_debt ? loan.payment : 0;
    budget.receipts += is_debt ? rebate_on(known.own, loan.payment) : loan.payment;
  }
  for (const Seat from : known.accepted) add_deal(data, known, from, budget);
  return budget;
}

Budget budget_after(const Data& data, const Knowledge& known, Budget budget,
                    const Command& command) {
  if (command.kind == kAccept) add_deal(data, known, static_cast<Seat>(command.numbers[0]), budget);
  const bool is_for_all = command.kind == kFundAll || command.kind == kResearch;
  const bool is_for_a_star = command.pieces.empty() && !command.places.empty();
  if (!is_for_all && !is_for_a_star) return budget;

  Empire part = part_of(known.own, is_for_all ? kNowhere : command.places[0]);
  const Budget before = budget_of(data, part);
  apply_order(data, part, command);
  const Budget after = budget_of(data, part);
  for (const auto item : {&Budget::funding, &Budget::returned, &Budget::production,
                          &Budget::research, &Budget::overrun}) {
    budget.*item += after.*item - before.*item;
  }
  return budget;
}

}  // namespace redoubt::starfall
