#include "server/games/starfall/bot/deals.hpp"

#include "server/games/starfall/bot/diplomacy.hpp"
#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/research.hpp"

namespace redoubt::starfall::bot {
namespace {

/// A planet that it parts with is worth its estate and the taxes of so many turns.
constexpr Credits kTurnsOfTaxes = 20;
constexpr Credits kLeastGainPercent = 110;

Credits worth_of_levels(const Data& data, int from, int to) {
  Credits points = 0;
  for (int level = from; level < to; ++level) points += level_cost(data, level);
  return points;
}

int own_level(const Orders& orders, int tech) {
  return orders.own().levels[static_cast<std::size_t>(tech)];
}

Credits worth_given(const Orders& orders, const Offer& offer) {
  Credits worth = offer.given.credits;
  if (offer.given.tech >= 0) {
    worth += worth_of_levels(orders.data(), own_level(orders, offer.given.tech), offer.given_level);
  }
  return worth + (offer.given.planet == kNoPlanet ? 0 : offer.given_estate);
}

Credits worth_asked(const Orders& orders, const Goods& asked) {
  const Data& data = orders.data();
  Credits worth = asked.credits;
  // It keeps what it teaches, and the other may know some of it already.
  if (asked.tech >= 0) worth += worth_of_levels(data, 0, own_level(orders, asked.tech)) / 2;
  if (const Colony* colony = with_id(orders.own().colonies, asked.planet)) {
    worth += estate_value(data, *colony) + kTurnsOfTaxes * taxes_of(data, *colony);
  }
  return worth;
}

Command answer_to(const Orders& orders, const Survey& survey, const Offer& offer) {
  const Seat from = offer.from;
  const Budget budget = orders.budget();
  if (offer.pact != PactKind::kNone) {
    const auto reason = objection_to(orders, survey, from, offer.pact);
    return reason ? decline_order(from, *reason) : accept_order(from);
  }
  if (offer.asks_for_loan()) {
    if (const auto reason = objection_to(orders, survey, from, PactKind::kPeace))
      return decline_order(from, *reason);
    return offer.asked.credits * 2 <= budget.reserve ? accept_order(from)
                                                     : decline_order(from, Reason::kNoMoney);
  }
  if (offer.is_loan) {
    return budget.upkeep + budget.payments > budget.income() + budget.reserve
               ? accept_order(from)
               : decline_order(from, Reason::kNoNeed);
  }
  if (offer.asked.planet != kNoPlanet && orders.own().colonies.size() == 1)
    return decline_order(from, Reason::kNoNeed);
  const Credits lacking =
      worth_asked(orders, offer.asked) * kLeastGainPercent / 100 + 1 - worth_given(orders, offer);
  return lacking > 0 ? decline_order(from, Reason::kPrice, std::min(lacking, kMostOffered))
                     : accept_order(from);
}

}  // namespace

void answer_offers(Orders& orders, const Survey& survey) {
  const std::vector<Offer> offers = orders.known().offers;
  for (const Offer& offer : offers) {
    if (offer.to != orders.known().viewer || orders.known().has_answered(offer.from)) continue;
    if (!orders.add(answer_to(orders, survey, offer)))
      orders.add(decline_order(offer.from, Reason::kNoMoney));
  }
}

}  // namespace redoubt::starfall::bot
