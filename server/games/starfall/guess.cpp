#include "server/games/starfall/guess.hpp"

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/forecast.hpp"
#include "server/games/starfall/sensors.hpp"
#include "server/games/starfall/setup.hpp"
#include "server/games/starfall/technologies.hpp"
#include "server/games/starfall/travel.hpp"

namespace redoubt::starfall {
namespace {

/// Each unexplored star has a planet, to leave room for the empires that have not been seen.
std::shared_ptr<const Universe> guess_universe(const Data& data, const Knowledge& known,
                                               Random& random) {
  Universe universe = random_universe(data, random);
  universe.planets = known.census.planets;
  for (System& system : universe.systems) {
    if (system.planets.empty()) system.planets = {data.near_planet};
  }
  for (const KnownStar& star : known.stars) {
    System& system = universe.systems[star.id] = {star.name};
    system.planets.reserve(star.planets.size());
    for (const KnownPlanet& each : star.planets) system.planets.push_back(each.planet);
  }
  return std::make_shared<const Universe>(std::move(universe));
}

Memory memory_from(const Knowledge& known) {
  Memory memory{.contacts = known.contacts, .met = known.met};
  for (const KnownStar& star : known.stars) {
    memory.explored.push_back({star.id, star.seen_round});
    for (std::size_t orbit = 0; orbit < star.planets.size(); ++orbit) {
      const KnownPlanet& each = star.planets[orbit];
      if (each.owner != kNobody && each.owner != known.viewer)
        memory.holdings.push_back(
            {planet_id(star.id, orbit), each.owner, each.population, each.bases});
    }
  }
  return memory;
}

void guess_colony(State& state, const Holding& holding) {
  const PlaceId star = star_of(holding.id);
  const Planet planet = state.universe->systems[star].planets[orbit_of(holding.id)];
  add_colony(state.empires[holding.owner],
             {holding.id, planet, holding.population, {0, 0, 0, holding.bases}});
  chart_star(state.memories[holding.owner], star);
}

/// Finds a planet for a living empire of which none has been seen: an unexplored one if it can,
/// then a free one, and at worst one that is remembered as another's.
void house_unseen(const Data& data, const Knowledge& known, State& state, Seat seat,
                  Random& random) {
  std::array<std::vector<PlanetId>, 3> choices;
  for (const PlaceId star : data.galaxy.stars.ids()) {
    for (std::size_t orbit = 0; orbit < state.universe->systems[star].planets.size(); ++orbit) {
      const PlanetId planet = planet_id(star, orbit);
      const Seat owner = owner_of(state, planet);
      if (owner == kNobody) {
        choices[with_id(known.stars, star) == nullptr ? 0 : 1].push_back(planet);
      } else if (owner != known.viewer && state.empires[owner].colonies.size() > 1) {
        choices[2].push_back(planet);
      }
    }
  }
  const auto* best = std::ranges::find_if(choices, [](const auto& each) { return !each.empty(); });
  if (best == choices.end()) return;
  const PlanetId planet = random.pick(*best);
  if (const Seat owner = owner_of(state, planet); owner != kNobody)
    remove_colony(state.empires[owner], planet);
  guess_colony(state, {planet, seat, data.settlers});
}

void guess_fleet(const Data& data, Empire& owner, const Contact& contact) {
  const auto alike = std::ranges::find_if(owner.designs, [&](const Design& design) {
    return design.is_armed() == (contact.kind == Kind::kWarfleet) &&
           design.has_pod == (contact.kind == Kind::kSettlers) && design.bays == 0;
  });
  const auto design =
      static_cast<std::size_t>(alike - owner.designs.begin()) % owner.designs.size();
  const std::int64_t ships = contact.tonnage / owner.designs[design].size;
  Fleet& fleet = raise_fleet(owner, contact.place);
  add_ships(fleet, {design, static_cast<int>(std::clamp<std::int64_t>(ships, 1, kMostShips))});
  fleet.goal = contact.goal;
  if (fleet.goal != kNowhere)
    fleet.flown = std::max(journey_length(data, fleet.place, fleet.goal) * contact.along / 1000, 1);
}

}  // namespace

State guess_state(const Data& data, const Knowledge& known, Random& random) {
  State state{.round = known.round,
              .universe = guess_universe(data, known, random),
              .offers = known.offers,
              .loans = known.loans,
              .census = known.census,
              .pacts = known.pacts};
  state.empires.assign(data.seats, new_empire(data));
  state.memories.resize(data.seats);
  for (const Seat seat : state.empires.ids()) {
    Empire& empire = state.empires[seat];
    empire.race = known.census.races[seat];
    if (const MetDesign* met = last_met(known, seat);
        met != nullptr && empire.designs.size() < kMostDesigns) {
      empire.designs.insert(empire.designs.begin(), met->design);
      empire.levels[kWeapons] = met->weapons_level;
    }
    add_up_boosts(data, empire);
  }
  state.empires[known.viewer] = known.own;
  state.memories[known.viewer] = memory_from(known);
  for (const Holding& holding : state.memories[known.viewer].holdings) guess_colony(state, holding);
  for (const Seat seat : state.empires.ids()) {
    if (known.census.populations[seat] > 0 && state.empires[seat].is_out())
      house_unseen(data, known, state, seat, random);
  }
  for (const Contact& each : known.contacts) guess_fleet(data, state.empires[each.owner], each);
  return state;
}

}  // namespace redoubt::starfall
