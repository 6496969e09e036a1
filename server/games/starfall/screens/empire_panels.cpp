#include <fmt/core.h>

#include "server/games/starfall/budget.hpp"
#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/population.hpp"
#include "server/games/starfall/research.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/wording.hpp"
#include "server/rules/tables.hpp"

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
  if (budget.commerce != 0)
    add("Commerce",
        fmt::format("{}{}", budget.commerce > 0 ? "+" : "", with_commas(budget.commerce)));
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
  if (balance > budget.taxes / 4 && budget.reserve > 2 * budget.taxes)
    add("Unspent", "Raise the pace of your shipyards or research.", true);
  return panel;
}

Panel systems_panel(const Data& data, const Knowledge& known) {
  Panel panel = tab_page(kSystemsPage, "Your systems", "Systems");
  panel.columns = {"System", "Building", "People", "Spare food", "Factories", "Bases", "Rally"};
  panel.rows.reserve(known.own.yards.size());
  for (const Yard& yard : known.own.yards) {
    const auto colonies = at_star(known.own.colonies, yard.id);
    const std::int64_t people = population_of(colonies);
    const std::int64_t food = food_of(data, colonies) - people;
    Panel::Row& row =
        add_table_row(panel, {{star_name(known, yard.id)},
                              {yard_in_words(data, known.own, yard)},
                              number_cell(people),
                              number_cell(food),
                              number_cell(count_works(colonies, kFactories)),
                              number_cell(count_works(colonies, kBases)),
                              {yard.rally == kNowhere ? "" : star_name(known, yard.rally)}});
    row.places = {yard.id};
    row.warning = food < 0;
  }
  return panel;
}

Panel fleets_panel(const Data& data, const Knowledge& known) {
  Panel panel = tab_page(kFleetsPage, "Your fleets", "Fleets");
  if (known.own.fleets.empty()) {
    panel.rows.push_back({.text = "None. Select one of your stars to build."});
    return panel;
  }
  panel.columns = {"Fleet", "Doing", "Ships", "Armed size", "Troops", "Pods"};
  panel.rows.reserve(known.own.fleets.size());
  for (const Fleet& fleet : known.own.fleets) {
    const Strength strength = strength_of(known.own, fleet);
    Panel::Row& row = add_table_row(panel, {{fleet_name(fleet.id), index_of(fleet.id)},
                                            {mission_in_words(data, known, fleet)},
                                            number_cell(strength.ships),
                                            number_cell(strength.armed_tonnage),
                                            number_cell(troops_in(data, known.own, strength.bays)),
                                            number_cell(strength.pods)});
    row.places = {fleet.place};
    row.piece = fleet.id;
    row.warning = fleet.is_idle();
  }
  return panel;
}

Panel designs_panel(const Data& data, const Knowledge& known) {
  const Empire& own = known.own;
  Panel panel = tab_page(kDesignsPage, "Ship designs", "Designs");
  panel.rows.reserve(own.designs.size());
  for (const Design& design : own.designs)
    panel.rows.push_back({design.name, design_in_words(data, own, design)});
  for (const MetDesign& met : known.met) {
    panel.rows.push_back({fmt::format("{}'s {}", side_name(data, met.owner), met.design.name),
                          fmt::format("Size {}: {}. Weapons level {}. {}", met.design.size,
                                      describe_fittings(data.ships, met.design), met.weapons_level,
                                      boosts_in_words(data, met.boosts))});
  }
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

}  // namespace

void add_empire_panels(const Data& data, const Knowledge& known, std::vector<Panel>& panels) {
  panels.push_back(budget_panel(data, known));
  panels.push_back(systems_panel(data, known));
  panels.push_back(fleets_panel(data, known));
  panels.push_back(designs_panel(data, known));
  panels.push_back(research_panel(data, known.own));
}

}  // namespace redoubt::starfall
