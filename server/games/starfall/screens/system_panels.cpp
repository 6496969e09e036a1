#include <fmt/core.h>

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/population.hpp"
#include "server/games/starfall/production.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/wording.hpp"

namespace redoubt::starfall {
namespace {

std::string wait_in_words(std::int64_t points, std::int64_t each_turn) {
  if (points <= each_turn) return "this turn";
  return each_turn > 0 ? counted((points + each_turn - 1) / each_turn, "turn") : "halted";
}

std::int64_t entry_cost(const Data& data, const Empire& own, const Stack& entry) {
  return ship_cost(data.ships, own.designs[entry.design]) * entry.count;
}

Panel yard_panel(const Data& data, const Knowledge& known, const Yard& yard) {
  const Empire& own = known.own;
  Panel panel{.id = yard_page(yard.id), .title = star_name(known, yard.id), .place = yard.id};
  const std::int64_t points = production_of(data, own, yard).points;
  panel.rows.reserve(kAfterPaceRow + yard.queue.size());
  panel.rows.push_back(
      {"Shipyard", fmt::format("Factories {}{}",
                               with_commas(count_works(at_star(own.colonies, yard.id), kFactories)),
                               yard.queue.empty() ? ", nothing to build" : "")});
  std::int64_t wanted = -yard.points;
  for (const Stack& entry : yard.queue) {
    const std::int64_t cost = entry_cost(data, own, entry);
    wanted += cost;
    Panel::Row row{ships_in_words(own, {&entry, 1}), wait_in_words(wanted, points)};
    if (&entry == yard.queue.data()) row.progress = percent_of(yard.points, cost);
    panel.rows.push_back(std::move(row));
  }
  return panel;
}

Panel::Row colony_row(const Data& data, const Knowledge& known, const Colony& colony) {
  const auto works = [&](Works kind) {
    return fmt::format("{}/{}", colony.works[kind], works_limit(data, colony.planet, kind));
  };
  Panel::Row row{
      planet_name(known, colony.id),
      fmt::format("Population {}/{}, tax {}, soil {}, worth {}\n"
                  "Factories {}, laboratories {}\nFarms {}",
                  colony.population, colony.planet.size, with_commas(taxes_of(data, colony)),
                  colony.planet.soil, with_commas(estate_value(data, colony)), works(kFactories),
                  works(kLabs), works(kFarms))};
  row.mark = planet_mark(colony.planet);
  if (data.bases_percent > 0) row.text += ", bases " + works(kBases);
  if (colony.siege > 0) {
    row.text += fmt::format("\nUnder siege: {}%", percent_of(colony.siege, colony.population));
    row.warning = true;
  }
  return row;
}

Panel planets_panel(const Data& data, const Knowledge& known, const KnownStar& star) {
  const auto colonies = at_star(known.own.colonies, star.id);
  const std::int64_t people = population_of(colonies);
  const std::int64_t food = food_of(data, colonies);
  Panel panel{.id = planets_page(star.id), .title = "Planets", .place = star.id};
  panel.rows.reserve(star.planets.size() + 1);
  panel.rows.push_back(
      {.label = "Food",
       .text = fmt::format("{} for {} population{}", with_commas(food), with_commas(people),
                           food <= people ? ": fund farms" : ""),
       .warning = food <= people});
  for (const Colony& colony : colonies) panel.rows.push_back(colony_row(data, known, colony));
  for (std::size_t orbit = 0; orbit < star.planets.size(); ++orbit) {
    const auto& [planet, owner, population, bases] = star.planets[orbit];
    if (owner == known.viewer) continue;
    panel.rows.push_back({planet_name(star.name, planet_id(star.id, orbit)),
                          owner == kNobody
                              ? fmt::format("Free: size {}, soil {}", planet.size, planet.soil)
                              : fmt::format("{}: population {}/{}, {}", side_name(data, owner),
                                            population, planet.size, counted(bases, "base"))});
    panel.rows.back().mark = planet_mark(planet);
  }
  return panel;
}

}  // namespace

bool is_idle(const Empire& own, const Yard& yard) {
  constexpr std::int64_t kUsefulFactories = 10;
  return yard.queue.empty() && yard.pace > 0 &&
         count_works(at_star(own.colonies, yard.id), kFactories) >= kUsefulFactories;
}

std::string yard_in_words(const Data& data, const Empire& empire, const Yard& yard) {
  if (yard.queue.empty()) return "Idle";
  const Stack& first = yard.queue.front();
  return fmt::format("{}{}: {}", ships_in_words(empire, {&first, 1}),
                     yard.repeats ? ", repeating" : "",
                     wait_in_words(entry_cost(data, empire, first) - yard.points,
                                   production_of(data, empire, yard).points));
}

void add_system_panels(const Data& data, const Knowledge& known, std::vector<Panel>& panels) {
  panels.reserve(panels.size() + 2 * known.own.yards.size());
  for (const Yard& yard : known.own.yards) {
    panels.push_back(yard_panel(data, known, yard));
    if (const KnownStar* star = with_id(known.stars, yard.id))
      panels.push_back(planets_panel(data, known, *star));
  }
}

}  // namespace redoubt::starfall
