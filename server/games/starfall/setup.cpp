#include "server/games/starfall/setup.hpp"

#include <limits>
#include <numeric>

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/play.hpp"
#include "server/games/starfall/sensors.hpp"
#include "server/games/starfall/technologies.hpp"
#include "server/games/starfall/victory.hpp"

namespace redoubt::starfall {
namespace {

/// A home should have so many stars in fuel range, and the nearest so many are alike for all.
constexpr std::size_t kWantedNeighbours = 4;
constexpr std::size_t kEqualNeighbours = 2;

/// The other stars within the first fuel range, the nearest first.
std::vector<PlaceId> neighbours_of(const Data& data, PlaceId star) {
  const StarPoint centre = data.galaxy.stars[star];
  std::vector<PlaceId> stars;
  data.near_stars.each_within(centre, data.range.base, [&](std::uint32_t other) {
    if (PlaceId{other} != star) stars.push_back(PlaceId{other});
  });
  std::ranges::sort(stars, {}, [&](PlaceId other) {
    return std::pair(squared_distance(centre, data.galaxy.stars[other]), other);
  });
  return stars;
}

/// The stars that have enough neighbours, asking for fewer if the galaxy is too sparse.
std::vector<PlaceId> possible_homes(const Data& data) {
  IdVector<PlaceId, std::size_t> neighbours(data.galaxy.stars.size());
  for (const PlaceId star : neighbours.ids()) neighbours[star] = neighbours_of(data, star).size();
  for (std::size_t wanted = kWantedNeighbours;; --wanted) {
    std::vector<PlaceId> stars;
    for (const PlaceId star : neighbours.ids()) {
      if (neighbours[star] >= wanted) stars.push_back(star);
    }
    if (wanted == 0 || stars.size() >= data.seats * (wanted == 1 ? 1 : 3)) return stars;
  }
}

/// Each is as far as can be from those before it. Returns the least squared distance between two.
std::int64_t spread_homes(const Data& data, std::span<const PlaceId> stars,
                          std::vector<PlaceId>& homes) {
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  std::vector<std::int64_t> room(stars.size(), least);
  while (homes.size() < data.seats) {
    for (std::size_t at = 0; at < stars.size(); ++at) {
      room[at] = std::min(room[at], squared_distance(data.galaxy.stars[stars[at]],
                                                     data.galaxy.stars[homes.back()]));
    }
    const auto farthest = std::ranges::max_element(room);
    least = *farthest;
    homes.push_back(stars[static_cast<std::size_t>(farthest - room.begin())]);
  }
  return least;
}

/// Any stars that are far enough apart, so that the public map says little of which they are.
/// Empty if the stars that it picks first leave no room for the rest.
std::vector<PlaceId> scatter_homes(const Data& data, std::vector<PlaceId> stars,
                                   std::int64_t least_room, Random& random) {
  std::vector<PlaceId> homes;
  while (homes.size() < data.seats) {
    if (stars.empty()) return {};
    const StarPoint home = data.galaxy.stars[homes.emplace_back(random.pick(stars))];
    std::erase_if(stars, [&](PlaceId star) {
      return squared_distance(data.galaxy.stars[star], home) <= least_room;
    });
  }
  return homes;
}

std::vector<PlaceId> choose_homes(const Data& data, Random& random) {
  constexpr int kTries = 6;
  constexpr int kScatterTries = 50;
  const std::vector<PlaceId> stars = possible_homes(data);
  std::vector<PlaceId> best;
  std::int64_t best_room = -1;
  for (int tries = 0; tries < kTries; ++tries) {
    std::vector<PlaceId> homes{random.pick(stars)};
    const std::int64_t room = spread_homes(data, stars, homes);
    if (room <= best_room) continue;
    best_room = room;
    best = std::move(homes);
  }
  for (int tries = 0; data.home_spacing && data.seats > 1 && tries < kScatterTries; ++tries) {
    const std::int64_t percent = *data.home_spacing;
    auto homes = scatter_homes(data, stars, best_room * percent * percent / 10'000, random);
    if (homes.empty()) continue;
    best = std::move(homes);
    break;
  }
  random.shuffle(best);
  return best;
}

std::shared_ptr<const Universe> universe_around(const Data& data, std::span<const PlaceId> homes,
                                                Random& random) {
  Universe universe = random_universe(data, random);
  const auto usual = static_cast<std::size_t>(std::clamp(2, data.least_planets, data.most_planets));
  for (const PlaceId home : homes) {
    std::vector<PlaceId> near = neighbours_of(data, home);
    near.resize(std::min(near.size(), kEqualNeighbours));
    for (const PlaceId star : near) universe.systems[star].planets.assign(usual, data.near_planet);
  }
  for (const PlaceId home : homes) {
    std::vector<Planet>& planets = universe.systems[home].planets;
    planets.assign(std::max<std::size_t>(usual, 1), data.near_planet);
    planets[0] = data.home_planet;
  }
  for (const System& system : universe.systems) universe.planets += std::ssize(system.planets);
  return std::make_shared<const Universe>(std::move(universe));
}

Empire empire_at(const Data& data, PlaceId home) {
  Empire empire = new_empire(data);
  add_colony(empire,
             {planet_id(home, 0), data.home_planet, data.start_population, data.start_works});
  for (std::size_t design = 0; design < data.start_ships.size(); ++design) {
    for (int ship = 0; ship < data.start_ships[design]; ++ship)
      add_ships(raise_fleet(empire, home), {design, 1});
  }
  return empire;
}

/// A seat whose race is not set gets one at random, and no two the same while there are enough.
void deal_races(const Data& data, State& state, Random& random) {
  if (data.races.empty()) return;
  std::vector<int> races(data.races.size());
  std::iota(races.begin(), races.end(), 1);
  random.shuffle(races);
  std::ranges::stable_partition(
      races, [&](int race) { return std::ranges::count(data.set_races, race) == 0; });
  std::size_t dealt = 0;
  for (const Seat seat : state.empires.ids()) {
    Empire& empire = state.empires[seat];
    empire.race = data.set_races[seat] > 0 ? data.set_races[seat] : races[dealt++ % races.size()];
    add_up_boosts(data, empire);
  }
}

std::uint64_t roll_secret_seed(Play& play) {
  constexpr std::uint32_t kSides = 1U << 16;
  Event& event = play.tell(Audience(), News::kGalaxyRolled);
  std::uint64_t seed = 0;
  for (int part = 0; part < 4; ++part)
    seed = seed * kSides + event.rolls.emplace_back(play.roll(kForGalaxy, {}, kSides)).value - 1;
  return seed;
}

}  // namespace

Universe random_universe(const Data& data, Random& random) {
  const auto between = [&](int least, int most) {
    return least + static_cast<int>(random.below(static_cast<std::size_t>(most - least) + 1));
  };
  Universe universe;
  universe.systems.reserve(data.galaxy.stars.size());
  for (std::string& name : star_names(data.galaxy.stars.size(), random.next())) {
    std::vector<Planet> planets(
        static_cast<std::size_t>(between(data.least_planets, data.most_planets)));
    for (Planet& planet : planets) {
      planet = {between(data.least_planet.size, data.most_planet.size),
                between(data.least_planet.soil, data.most_planet.soil)};
    }
    universe.systems.push_back({std::move(name), std::move(planets)});
  }
  return universe;
}

Empire new_empire(const Data& data) {
  Empire empire{.reserve = data.start_reserve,
                .usual_shares = data.start_shares,
                .designs = data.start_designs};
  empire.weights.fill(20);
  return empire;
}

Resolution<State> set_up_match(const Data& data, Dice& dice) {
  Play play{data, dice};
  State& state = play.state;
  Random random(roll_secret_seed(play));
  const std::vector<PlaceId> homes = choose_homes(data, random);
  state.universe = universe_around(data, homes, random);
  state.empires.reserve(homes.size());
  for (const PlaceId home : homes) {
    state.empires.push_back(empire_at(data, home));
    chart_star(state.memories.emplace_back(), home);
  }
  deal_races(data, state, random);
  sweep_sensors(data, state);
  state.census = take_census(state);
  play.tell(Audience::everyone(), News::kRound, state.round);
  return std::move(play).finish({});
}

}  // namespace redoubt::starfall
