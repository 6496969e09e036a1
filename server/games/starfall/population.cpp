#include "server/games/starfall/population.hpp"

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/play.hpp"

namespace redoubt::starfall {
namespace {

/// One in so many of those who have no food is lost each turn.
constexpr std::int64_t kHungerShare = 4;

std::int64_t spare_food(const Data& data, std::span<const Colony> colonies) {
  return food_of(data, colonies) - population_of(colonies);
}

std::int64_t starve(std::span<Colony> colonies, std::int64_t hungry) {
  const std::int64_t whole = population_of(colonies) * kHungerShare;
  std::int64_t lost = 0;
  for (Colony& colony : colonies) {
    const auto share = static_cast<int>((hungry * colony.population + whole - 1) / whole);
    const int dead = std::min(share, colony.population - 1);
    colony.population -= dead;
    lost += dead;
  }
  return lost;
}

/// Returns how many it had room and food for.
std::int64_t take_in(Colony& colony, std::int64_t people, std::int64_t food) {
  const std::int64_t room = colony.planet.size - colony.population;
  const std::int64_t taken = std::max<std::int64_t>(std::min({people, room, food}), 0);
  colony.population += static_cast<int>(taken);
  return taken;
}

/// Shares the migrants among the colonies with room and food, the smallest first.
void migrate(const Data& data, Empire& empire, std::int64_t migrants) {
  if (migrants == 0) return;
  const auto food_for = [&](const Colony& colony) {
    return spare_food(data, at_star(empire.colonies, star_of(colony.id)));
  };
  std::vector<Colony*> havens;
  for (Colony& colony : empire.colonies) {
    if (colony.population < colony.planet.size && food_for(colony) > 0) havens.push_back(&colony);
  }
  std::ranges::stable_sort(havens, {}, &Colony::population);
  std::int64_t left = std::ssize(havens);
  for (Colony* haven : havens) {
    migrants -= take_in(*haven, (migrants + left - 1) / left, food_for(*haven));
    --left;
  }
}

}  // namespace

std::int64_t food_of(const Data& data, std::span<const Colony> colonies) {
  std::int64_t food = 0;
  for (const Colony& colony : colonies)
    food += data.forage + std::int64_t{colony.works[kFarms]} * colony.planet.soil;
  return food;
}

int births_of(const Data& data, const Colony& colony) {
  return (colony.population * data.growth_percent + 99) / 100;
}

void grow_population(Play& play, Seat seat) {
  Empire& empire = play.state.empires[seat];
  std::int64_t migrants = 0;
  for (const Yard& yard : empire.yards) {
    const std::span<Colony> colonies = at_star(empire.colonies, yard.id);
    std::int64_t food = spare_food(play.data, colonies);
    if (food < 0) {
      play.tell_at(yard.id, Audience::only(seat), News::kStarved, seat, starve(colonies, -food));
      continue;
    }
    for (Colony& colony : colonies) {
      const std::int64_t births =
          (empire.boosts.raise(std::int64_t{100} * births_of(play.data, colony), Boost::kGrowth) +
           50) /
          100;
      if (colony.population == colony.planet.size) migrants += births / 2;
      food -= take_in(colony, births, food);
    }
  }
  migrate(play.data, empire, migrants);
}

}  // namespace redoubt::starfall
