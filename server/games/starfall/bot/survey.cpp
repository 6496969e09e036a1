#include "server/games/starfall/bot/survey.hpp"

#include <functional>

#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/travel.hpp"

namespace redoubt::starfall::bot {
namespace {

IdVector<PlaceId, std::int64_t> enemy_tonnages(const Data& data, const Knowledge& known) {
  IdVector<PlaceId, std::int64_t> tonnages(data.galaxy.stars.size(), 0);
  for (const Contact& contact : known.contacts) {
    if (!are_hostile(known.pacts, known.viewer, contact.owner)) continue;
    tonnages[contact.bound_for()] += contact.armed_tonnage;
  }
  return tonnages;
}

}  // namespace

Survey survey_of(const Data& data, const Knowledge& known) {
  const PlaceSet in_range = stars_in_range(data, known.own);
  const auto tonnages = enemy_tonnages(data, known);
  Survey survey{.unexplored = static_cast<std::int64_t>(in_range.size())};
  for (const KnownStar& star : known.stars) {
    if (!in_range.has(star.id)) continue;
    --survey.unexplored;
    Front front{.id = star.id, .enemy_tonnage = tonnages[star.id]};
    Vacancy vacancy{.id = star.id};
    for (const KnownPlanet& planet : star.planets) {
      if (planet.owner == kNobody) {
        vacancy.sizes.push_back(planet.planet.size);
      } else if (planet.owner == known.viewer) {
        front.own_population += planet.population;
      } else {
        if (std::ranges::count(survey.neighbours, planet.owner) == 0)
          survey.neighbours.push_back(planet.owner);
        if (!are_hostile(known.pacts, known.viewer, planet.owner)) continue;
        front.enemy_population += std::max(planet.population, 1);
        front.enemy_tonnage += std::int64_t{planet.bases} * data.base.size;
      }
    }
    if (front.enemy_population > 0 || (front.own_population > 0 && front.enemy_tonnage > 0)) {
      survey.fronts.push_back(front);
    }
    if (vacancy.sizes.empty() || front.enemy_tonnage > 0) continue;
    if (front.enemy_population > front.own_population) continue;
    std::ranges::sort(vacancy.sizes, std::greater{});
    vacancy.is_new_system = front.own_population == 0;
    survey.free_planets += std::ssize(vacancy.sizes);
    survey.vacancies.push_back(std::move(vacancy));
  }
  return survey;
}

}  // namespace redoubt::starfall::bot
