// The pages about other empires: offers, loans and pacts.
#include <fmt/core.h>

#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/wording.hpp"
#include "server/games/starfall/technologies.hpp"

namespace redoubt::starfall {
namespace {

std::string offer_in_words(const Data& data, const Knowledge& known, const Offer& offer) {
  if (offer.pact != PactKind::kNone) return fmt::format("{}.", kPactNames[index_of(offer.pact)]);
  if (offer.is_loan) {
    const Credits lent = offer.given.credits + offer.asked.credits;
    return fmt::format("{} loan of {}, for {}.", offer.asks_for_loan() ? "Asks for a" : "A",
                       with_commas(lent), repayment_in_words(data, lent));
  }
  std::string words = fmt::format("Gives {}; asks {}.", goods_in_words(known, offer.given),
                                  goods_in_words(known, offer.asked));
  if (offer.given.tech >= 0) words += fmt::format(" The research is level {}.", offer.given_level);
  if (offer.given.planet != kNoPlanet)
    words += fmt::format(" The planet given is worth {}.", with_commas(offer.given_estate));
  return words;
}

Panel offers_panel(const Data& data, const Knowledge& known) {
  Panel panel{.id = kOffersPage, .title = "Offers", .tab = "Rivals"};
  const auto add = [&](const Offer& offer, const char* standing) {
    const bool is_own = offer.from == known.viewer;
    Panel::Row row{(is_own ? "To " : "From ") + side_name(data, is_own ? offer.to : offer.from),
                   fmt::format("{} {}", offer_in_words(data, known, offer), standing)};
    for (const PlanetId planet : {offer.given.planet, offer.asked.planet}) {
      if (planet != kNoPlanet) row.places.push_back(star_of(planet));
    }
    panel.rows.push_back(std::move(row));
  };
  for (const Offer* offer : offers_to_viewer(known)) {
    const char* answer = known.has_answered(offer->from) ? "You decline." : "";
    add(*offer, std::ranges::count(known.accepted, offer->from) > 0 ? "You accept." : answer);
  }
  for (const Offer& offer : known.offers) {
    if (offer.from == known.viewer) add(offer, "They answer this turn.");
  }
  for (const Offer& offer : known.proposed) add(offer, "Sent with these orders.");
  if (panel.rows.empty())
    panel.rows.push_back(
        {.text = "None. An offer arrives next round, and is open for that round."});
  return panel;
}

Panel loans_panel(const Data& data, const Knowledge& known) {
  Panel panel{.id = kLoansPage, .title = "Loans", .tab = "Rivals"};
  panel.rows.reserve(known.loans.size());
  for (const Loan& loan : known.loans) {
    const bool is_debt = loan.borrower == known.viewer;
    panel.rows.push_back(
        {.label = is_debt ? "You owe " + side_name(data, loan.lender)
                          : side_name(data, loan.borrower) + " owes you",
         .text = fmt::format("{} of {}", counted(loan.payments_left, "payment"),
                             with_commas(loan.payment)),
         .progress = percent_of(data.loan_payments - loan.payments_left, data.loan_payments)});
  }
  return panel;
}

Panel::Row rival_row(const Data& data, const Knowledge& known, Seat rival) {
  Panel::Row row{side_name(data, rival)};
  const Pact* pact = pact_between(known.pacts, known.viewer, rival);
  row.text = kPactNames[pact == nullptr ? 0 : index_of(pact->kind)];
  if (pact != nullptr && pact->kind >= PactKind::kTrade)
    row.text += fmt::format(", paying {} a turn",
                            with_commas(trade_between(data, known.census, known.viewer, rival)));
  row.warning = pact != nullptr && pact->rounds_left > 0;
  if (row.warning)
    row.text += pact->rounds_left == 1 ? ", until this round ends" : ", until the next round ends";
  row.text += ".";
  if (const int race = known.census.races[rival];
      race > 0 && !may_choose_race(data, known.round, rival)) {
    const Perk& perk = data.races[static_cast<std::size_t>(race - 1)];
    row.text += fmt::format(" {}: {}", perk.name, boosts_in_words(data, perk.boosts));
  }
  return row;
}

}  // namespace

std::vector<const Offer*> offers_to_viewer(const Knowledge& known) {
  std::vector<const Offer*> offers;
  for (const Offer& offer : known.offers) {
    if (offer.to == known.viewer) offers.push_back(&offer);
  }
  return offers;
}

std::vector<Seat> rivals_of(const Knowledge& known) {
  std::vector<Seat> rivals;
  for (const Seat seat : known.census.populations.ids()) {
    if (seat != known.viewer && known.census.populations[seat] > 0) rivals.push_back(seat);
  }
  return rivals;
}

void add_deal_panels(const Data& data, const Knowledge& known, std::vector<Panel>& panels) {
  if (data.seats == 1) return;
  panels.push_back(offers_panel(data, known));
  if (!known.loans.empty()) panels.push_back(loans_panel(data, known));
  Panel& rivals = panels.emplace_back(Panel{.id = kRivalsPage, .title = "Rivals", .tab = "Rivals"});
  for (const Seat rival : rivals_of(known)) rivals.rows.push_back(rival_row(data, known, rival));
}

}  // namespace redoubt::starfall
