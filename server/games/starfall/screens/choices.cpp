// The pages on which a race and technologies are chosen, with their options.
#include <fmt/core.h>

#include "server/games/starfall/screens/guide.hpp"
#include "server/games/starfall/screens/menu.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/wording.hpp"
#include "server/games/starfall/technologies.hpp"

namespace redoubt::starfall {
namespace {

Panel race_panel(const Data& data, const Knowledge& known) {
  Panel panel{.id = kRacePage,
              .title = "Keep the race that you were dealt, or choose another",
              .tab = "Race",
              .opens = true};
  for (int race = 1; const Perk& each : data.races)
    panel.rows.push_back({.label = each.name,
                          .text = boosts_in_words(data, each.boosts),
                          .warning = race++ == known.own.race});
  return panel;
}

int other_choice(const Empire& own, Tech tech, int level) {
  return 1 - choice_at(own, tech, level);
}

const Perk& other_technology(const Data& data, const Empire& own, Tech tech, int level) {
  return data.technologies[tech][static_cast<std::size_t>(level - 1)]
                          [static_cast<std::size_t>(other_choice(own, tech, level))];
}

Panel technology_panel(const Data& data, const Empire& own, Tech tech) {
  Panel panel{.id = static_cast<std::uint32_t>(kFirstTechPage) + tech,
              .title = kTechNames[tech],
              .tab = "Technology"};
  for (int level = 1; level <= std::ssize(data.technologies[tech]); ++level) {
    const Perk& perk = *technology_at(data, own, tech, level);
    const bool is_learnt = level <= own.levels[tech];
    Panel::Row row{fmt::format("{}. {}{}", level, perk.name, is_learnt ? ", learnt" : ""),
                   boosts_in_words(data, perk.boosts)};
    if (!is_learnt) {
      const Perk& other = other_technology(data, own, tech, level);
      row.text += fmt::format("\nOr {}: {}", other.name, boosts_in_words(data, other.boosts));
    }
    panel.rows.push_back(std::move(row));
  }
  return panel;
}

void add_technology_options(Menu& menu, Tech tech) {
  const Data& data = menu.data();
  const Empire& own = menu.own();
  for (int level = own.levels[tech] + 1; level <= std::ssize(data.technologies[tech]); ++level) {
    menu.add(study_order(tech, level, other_choice(own, tech, level)),
             {.label = "Swap",
              .about = fmt::format("Learn {} instead, as you reach level {}.",
                                   other_technology(data, own, tech, level).name, level),
              .panel = static_cast<std::uint32_t>(kFirstTechPage) + tech,
              .row = level - 1,
              .replaces = 2});
  }
}

}  // namespace

void add_choice_panels(const Data& data, const Knowledge& known, std::vector<Panel>& panels) {
  if (may_choose_race(data, known.round, known.viewer)) panels.push_back(race_panel(data, known));
  if (const auto step = guide_step(data, known)) panels.push_back(step->panel(kGuidePage));
  for (const Tech tech : kAllTechs) {
    if (!data.technologies[tech].empty()) panels.push_back(technology_panel(data, known.own, tech));
  }
}

void add_choice_options(Menu& menu) {
  for (const Tech tech : kAllTechs) add_technology_options(menu, tech);
  if (!may_choose_race(menu.data(), menu.known().round, menu.known().viewer)) return;
  for (int race = 1; race <= std::ssize(menu.data().races); ++race) {
    if (race != menu.own().race)
      menu.add(choose_order(race),
               {.label = "Choose", .panel = kRacePage, .row = race - 1, .replaces = 0});
  }
}

}  // namespace redoubt::starfall
