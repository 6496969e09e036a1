#include "server/games/starfall/bot/deals.hpp"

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

bool is_worth_taking(const Orders& orders, const Offer& offer) {
  if (offer.is_loan) {
    const Budget budget = orders.budget();
    return budget.upkeep + budget.payments > budget.income() + budget.reserve;
  }
  if (offer.asked.planet != kNoPlanet && orders.own().colonies.size() == 1) return false;
  return worth_given(orders, offer) * 100 > worth_asked(orders, offer.asked) * kLeastGainPercent;
}

}  // namespace

void answer_offers(Orders& orders) {
  const std::vector<Offer> offers = orders.known().offers;
  for (const Offer& offer : offers) {
    const std::vector<Seat>& accepted = orders.known().accepted;
    if (offer.to != orders.known().viewer || std::ranges::count(accepted, offer.from) > 0) continue;
    if (is_worth_taking(orders, offer)) orders.add(accept_order(offer.from));
  }
}

}  // namespace redoubt::starfall::bot
