#include "server/games/starfall/budget.hpp"

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/production.hpp"
#include "server/games/starfall/research.hpp"
#include "server/games/starfall/treasury.hpp"

namespace redoubt::starfall {

Budget budget_of(const Data& data, const Empire& empire) {
  const Effort research = research_of(data, empire);
  Budget budget{.reserve = empire.reserve,
                .interest = interest_of(data, empire),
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

Budget budget_with(const Data& data, const Empire& empire, const Knowledge& known) {
  Budget budget = budget_of(data, empire);
  for (const Loan& loan : known.loans)
    (loan.lender == known.viewer ? budget.receipts : budget.payments) += loan.payment;
  for (const Seat from : known.accepted)
    budget.deals += offer_between(known.offers, from, known.viewer)->asked.credits;
  return budget;
}

Budget budget_of(const Data& data, const Knowledge& known) {
  return budget_with(data, known.own, known);
}

}  // namespace redoubt::starfall
