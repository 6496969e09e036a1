#include "server/games/starfall/knowledge.hpp"

#include <iterator>

#include "server/games/starfall/sensors.hpp"

namespace redoubt::starfall {
namespace {

KnownStar known_star(const State& state, Memory::Visit visit) {
  const System& system = state.universe->systems[visit.id];
  KnownStar star{visit.id, system.name, visit.seen_round};
  star.planets.reserve(system.planets.size());
  for (const Planet& planet : system.planets) star.planets.push_back({planet});
  return star;
}

void show_holding(Knowledge& known, const Holding& holding) {
  KnownPlanet& planet = with_id(known.stars, star_of(holding.id))->planets[orbit_of(holding.id)];
  planet.owner = holding.owner;
  planet.population = holding.population;
  planet.bases = holding.bases;
}

void show_colonies(const State& state, Seat owner, Knowledge& known) {
  for (const Colony& colony : state.empires[owner].colonies)
    show_holding(known, {colony.id, owner, colony.population, colony.works[kBases]});
}

void reveal_all(const Data& data, const State& state, Knowledge& known) {
  known.stars.reserve(data.galaxy.stars.size());
  for (const PlaceId star : data.galaxy.stars.ids())
    known.stars.push_back(known_star(state, {star}));
  for (const Seat seat : state.empires.ids()) show_colonies(state, seat, known);
  known.contacts = all_contacts(data, state);
  std::erase_if(known.contacts, [&](const Contact& each) { return each.owner == known.viewer; });
}

void recall(const State& state, Knowledge& known) {
  const Memory& memory = state.memories[known.viewer];
  known.stars.reserve(memory.explored.size());
  for (const Memory::Visit visit : memory.explored) known.stars.push_back(known_star(state, visit));
  for (const Holding& holding : memory.holdings) show_holding(known, holding);
  show_colonies(state, known.viewer, known);
  known.contacts = memory.contacts;
}

}  // namespace

Seat KnownStar::holder() const {
  std::array<int, kMaxSeats> populations{};
  for (const KnownPlanet& each : planets) {
    if (each.owner != kNobody) populations[index_of(each.owner)] += each.population;
  }
  const auto* most = std::ranges::max_element(populations);
  return *most == 0 ? kNobody : static_cast<Seat>(most - populations.data());
}

Knowledge knowledge_of(const Data& data, const State& state, Seat viewer) {
  Knowledge known{viewer, state.round, state.ending, state.census};
  if (viewer == kReferee || state.ending != Ending::kNone) {
    reveal_all(data, state, known);
  } else if (is_player(viewer)) {
    recall(state, known);
  }
  if (!is_player(viewer)) return known;
  known.own = state.empires[viewer];
  known.met = state.memories[viewer].met;
  std::ranges::copy_if(state.pacts, std::back_inserter(known.pacts),
                       [&](const Pact& each) { return each.binds(viewer); });
  std::ranges::copy_if(state.offers, std::back_inserter(known.offers),
                       [&](const Offer& each) { return each.from == viewer || each.to == viewer; });
  std::ranges::copy_if(state.loans, std::back_inserter(known.loans), [&](const Loan& each) {
    return each.lender == viewer || each.borrower == viewer;
  });
  return known;
}

const Offer* offer_between(std::span<const Offer> offers, Seat from, Seat to) {
  const auto found = std::ranges::find_if(
      offers, [&](const Offer& offer) { return offer.from == from && offer.to == to; });
  return found == offers.end() ? nullptr : &*found;
}

}  // namespace redoubt::starfall
