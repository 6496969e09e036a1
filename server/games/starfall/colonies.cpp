#include "server/games/starfall/colonies.hpp"

namespace redoubt::starfall {

Credits taxes_of(const Data& data, const Colony& colony) {
  return Credits{colony.population} * data.tax;
}

int works_limit(const Data& data, const Planet& planet, Works works) {
  if (works == kFarms) return (planet.size + planet.soil - 1) / planet.soil;
  if (works == kBases) return planet.size * data.bases_percent / 100;
  return planet.size * (works == kFactories ? data.factories_percent : data.labs_percent) / 100;
}

Funding funding_of(const Data& data, const Colony& colony, Works works) {
  const Credits share = taxes_of(data, colony) * colony.shares[works] / 100;
  const Credits room = works_limit(data, colony.planet, works) - colony.works[works];
  const Credits spent =
      std::clamp<Credits>(room * data.works_cost[works] - colony.saved[works], 0, share);
  return {spent, share - spent};
}

Credits fund_works(const Data& data, Colony& colony, Credits credits) {
  Credits left = credits;
  for (const Works works : {kFarms, kFactories, kLabs, kBases}) {
    const Credits spent = std::min(left, funding_of(data, colony, works).spent);
    left -= spent;
    colony.saved[works] += spent;
    colony.works[works] += static_cast<int>(colony.saved[works] / data.works_cost[works]);
    colony.saved[works] %= data.works_cost[works];
  }
  return credits - left;
}

std::int64_t count_works(std::span<const Colony> colonies, Works works) {
  std::int64_t count = 0;
  for (const Colony& colony : colonies) count += colony.works[works];
  return count;
}

std::int64_t population_of(std::span<const Colony> colonies) {
  std::int64_t population = 0;
  for (const Colony& colony : colonies) population += colony.population;
  return population;
}

Credits estate_value(const Data& data, const Colony& colony) {
  Credits built = 0;
  for (const Works works : kAllWorks)
    built += Credits{colony.works[works]} * data.works_cost[works];
  return Credits{colony.planet.size} * data.estate_per_size +
         Credits{colony.population} * data.estate_per_population + built / 2;
}

void add_colony(Empire& empire, Colony colony) {
  colony.shares = empire.usual_shares;
  colony.siege = 0;
  empire.colonies.insert(std::ranges::lower_bound(empire.colonies, colony.id, {}, &Colony::id),
                         colony);
  const PlaceId star = star_of(colony.id);
  const auto at = std::ranges::lower_bound(empire.yards, star, {}, &Yard::id);
  if (at == empire.yards.end() || at->id != star) empire.yards.insert(at, Yard{star});
}

Colony remove_colony(Empire& empire, PlanetId planet) {
  const auto at = std::ranges::lower_bound(empire.colonies, planet, {}, &Colony::id);
  const Colony colony = *at;
  empire.colonies.erase(at);
  if (at_star(empire.colonies, star_of(planet)).empty())
    std::erase_if(empire.yards, [&](const Yard& yard) { return yard.id == star_of(planet); });
  return colony;
}

Seat owner_of(const State& state, PlanetId planet) {
  for (const Seat seat : state.empires.ids()) {
    if (with_id(state.empires[seat].colonies, planet) != nullptr) return seat;
  }
  return kNobody;
}

Seat most_populous_at(const State& state, PlaceId star) {
  Seat holder = kNobody;
  std::int64_t most = 0;
  for (const Seat seat : state.empires.ids()) {
    const std::int64_t population = population_of(at_star(state.empires[seat].colonies, star));
    if (population >= most) holder = population > most ? seat : kNobody;
    most = std::max(most, population);
  }
  return holder;
}

}  // namespace redoubt::starfall
