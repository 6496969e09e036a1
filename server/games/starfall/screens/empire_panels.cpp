#include <fmt/core.h>

#include "server/games/starfall/budget.hpp"
#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/population.hpp"
#include "server/games/starfall/research.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/wording.hpp"

namespace redoubt::starfall {
namespace {

Panel tab_page(Page page, const char* title, const char* tab) {
  return {.id = page, .title = title, .tab = tab};
}

Panel budget_panel(const Data& data, const Knowledge& known) {
  const Budget budget = budget_of(data, known);
  Panel panel{.id = kBudgetPage, .title = "Budget"};
  const auto add = [&](const char* label, std::string text, bool warning = false) {
    panel.rows.push_back({.label = label, .text = std::move(text), .warning = warning});
  };
  add("Income", fmt::format("+{} tax, +{} interest", with_commas(budget.taxes),
                            with_commas(budget.interest)));
  add("Planets", fmt::format("{} funding", with_commas(-budget.funding)));
  add("Ships", fmt::format("{} building, {} upkeep", with_commas(-budget.production),
                           with_commas(-budget.upkeep)));
  add("Research", with_commas(-budget.research));
  if (budget.overrun > 0) add("Overrun", with_commas(budget.overrun) + " of the above", true);
  if (budget.payments > 0 || budget.receipts > 0)
    add("Loans", fmt::format("{} due, +{} owed you", with_commas(-budget.payments),
                             with_commas(budget.receipts)));
  if (budget.deals > 0) add("Deals", with_commas(-budget.deals) + ", before what you get");
  const Credits balance = budget.balance();
  if (budget.shortfall() > 0) {
    add("Reserve",
        fmt::format("{}, short by {}", with_commas(budget.reserve),
                    with_commas(budget.shortfall())),
        true);
  } else {
    add("Reserve",
        fmt::format("{}, then {} ({}{})", with_commas(budget.reserve),
                    with_commas(budget.reserve + balance), balance < 0 ? "" : "+",
                    with_commas(balance)),
        balance < 0);
  }
  return panel;
}

Panel systems_panel(const Data& data, const Knowledge& known) {
  Panel panel = tab_page(kSystemsPage, "Your systems", "Systems");
  panel.rows.reserve(known.own.yards.size());
  for (const Yard& yard : known.own.yards) {
    const auto colonies = at_star(known.own.colonies, yard.id);
    const std::int64_t people = population_of(colonies);
    const bool is_hungry = food_of(data, colonies) < people;
    panel.rows.push_back({.label = star_name(known, yard.id),
                          .text = fmt::format("Population {}{}, factories {}. {}",
                                              with_commas(people), is_hungry ? " (hungry)" : "",
                                              with_commas(count_works(colonies, kFactories)),
                                              yard_in_words(data, known.own, yard)),
                          .places = {yard.id},
                          .warning = is_hungry});
  }
  return panel;
}

Panel fleets_panel(const Data& data, const Knowledge& known) {
  Panel panel = tab_page(kFleetsPage, "Your fleets", "Fleets");
  panel.rows.reserve(known.own.fleets.size());
  for (const Fleet& fleet : known.own.fleets) {
    panel.rows.push_back({.label = fleet_name(fleet.id),
                          .text = fmt::format("{}. {}", ships_in_words(known.own, fleet.stacks),
                                              mission_in_words(data, known, fleet)),
                          .places = {fleet.place},
                          .warning = fleet.is_idle()});
  }
  if (panel.rows.empty())
    panel.rows.push_back({.text = "None. Select one of your stars to build."});
  return panel;
}

Panel designs_panel(const Data& data, const Empire& own) {
  Panel panel = tab_page(kDesignsPage, "Ship designs", "Designs");
  panel.rows.reserve(own.designs.size());
  for (const Design& design : own.designs)
    panel.rows.push_back({design.name, design_in_words(data, own, design)});
  return panel;
}

Panel::Row field_row(const Data& data, const Empire& own, Tech tech, std::int64_t points) {
  const int level = own.levels[tech];
  Panel::Row row{fmt::format("{} {}", kTechNames[tech], level),
                 benefit_in_words(data, tech, level)};
  if (level >= data.most_level) {
    row.text += ", the highest";
    return row;
  }
  const std::int64_t cost = level_cost(data, level);
  const std::string next = benefit_in_words(data, tech, level + 1);
  row.text += fmt::format(
      "; {} {}", next.substr(0, next.find(' ')),
      points > 0 ? "in " + counted((cost - own.studied[tech] + points - 1) / points, "turn")
                 : "next");
  row.progress = percent_of(own.studied[tech], cost);
  return row;
}

Panel research_panel(const Data& data, const Empire& own) {
  Panel panel = tab_page(kResearchPage, "Research", "Research");
  const Effort effort = research_of(data, own);
  const auto points = share_research(data, own, effort.points);
  panel.rows.reserve(kAfterPaceRow + kAllTechs.size());
  panel.rows.push_back(
      {.label = "Laboratories",
       .text = fmt::format("{}, making {}", with_commas(count_works(own.colonies, kLabs)),
                           counted(effort.points, "point")),
       .warning = effort.points == 0});
  for (const Tech tech : kAllTechs) panel.rows.push_back(field_row(data, own, tech, points[tech]));
  return panel;
}

std::string offer_in_words(const Data& data, const Knowledge& known, const Offer& offer) {
  if (offer.is_loan) {
    return fmt::format("A loan of {}, for {}.", with_commas(offer.given.credits),
                       repayment_in_words(data, offer.given.credits));
  }
  std::string words = fmt::format("Gives {}; asks {}.", goods_in_words(known, offer.given),
                                  goods_in_words(known, offer.asked));
  if (offer.given.tech >= 0) words += fmt::format(" The research is level {}.", offer.given_level);
  if (offer.given.planet != kNoPlanet)
    words += fmt::format(" The planet given is worth {}.", with_commas(offer.given_estate));
  return words;
}

Panel offers_panel(const Data& data, const Knowledge& known) {
  Panel panel = tab_page(kOffersPage, "Offers", "Offers");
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
    add(*offer, std::ranges::count(known.accepted, offer->from) > 0 ? "You accept."
                                                                    : "Leave it to decline.");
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
  Panel panel = tab_page(kLoansPage, "Loans", "Offers");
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

}  // namespace

std::vector<const Offer*> offers_to_viewer(const Knowledge& known) {
  std::vector<const Offer*> offers;
  for (const Offer& offer : known.offers) {
    if (offer.to == known.viewer) offers.push_back(&offer);
  }
  return offers;
}

void add_empire_panels(const Data& data, const Knowledge& known, std::vector<Panel>& panels) {
  panels.push_back(budget_panel(data, known));
  panels.push_back(systems_panel(data, known));
  panels.push_back(fleets_panel(data, known));
  panels.push_back(designs_panel(data, known.own));
  panels.push_back(research_panel(data, known.own));
  if (data.seats > 1) panels.push_back(offers_panel(data, known));
  if (!known.loans.empty()) panels.push_back(loans_panel(data, known));
}

}  // namespace redoubt::starfall
