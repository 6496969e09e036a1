#include "server/games/starfall/invariants.hpp"

#include <functional>
#include <numeric>

#include <fmt/core.h>

#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/travel.hpp"

namespace redoubt::starfall {
namespace {

/// Null if nothing is wrong.
using Breach = const char*;

template <class List, class Key>
bool is_ascending(const List& list, Key key) {
  return std::ranges::adjacent_find(list, std::greater_equal(), key) == list.end();
}

bool is_charted(const State& state, Seat seat, PlanetId planet) {
  return with_id(state.memories[seat].explored, star_of(planet)) != nullptr &&
         orbit_of(planet) < state.universe->systems[star_of(planet)].planets.size();
}

Breach breach_in_colonies(const State& state, Seat seat) {
  const Empire& empire = state.empires[seat];
  if (!is_ascending(empire.colonies, &Colony::id) || !is_ascending(empire.yards, &Yard::id))
    return "its colonies or yards are out of order";
  for (const Colony& colony : empire.colonies) {
    if (!is_charted(state, seat, colony.id)) return "it has a colony on no planet that it knows";
    if (colony.population < 1 || colony.population > colony.planet.size)
      return "a colony is empty or overfull";
    if (std::reduce(colony.shares.begin(), colony.shares.end()) > 100)
      return "a colony's shares add up to more than 100";
    if (with_id(empire.yards, star_of(colony.id)) == nullptr) return "a colony has no yard";
  }
  for (const Yard& yard : empire.yards) {
    if (at_star(empire.colonies, yard.id).empty()) return "a yard has no colony";
    if (yard.queue.size() > kLongestQueue + 1) return "a queue is too long";
  }
  return nullptr;
}

Breach breach_in_fleets(const Data& data, const Empire& empire) {
  if (!is_ascending(empire.fleets, &Fleet::id)) return "its fleets are out of order";
  for (const Fleet& fleet : empire.fleets) {
    if (index_of(fleet.id) >= empire.fleets_raised) return "a fleet was never raised";
    if (fleet.stacks.empty() || !is_ascending(fleet.stacks, &Stack::design))
      return "a fleet's stacks are missing or out of order";
    for (const Stack& stack : fleet.stacks) {
      if (stack.count < 1 || stack.count > kMostShips) return "a stack is empty or too large";
    }
    if (fleet.is_in_flight() != (fleet.goal != kNowhere)) return "a fleet has not set out";
    if (fleet.is_in_flight() && fleet.flown >= journey_length(data, fleet.place, fleet.goal))
      return "a fleet has flown past its goal";
  }
  return nullptr;
}

Breach breach_in_empire(const Data& data, const State& state, Seat seat) {
  const Empire& empire = state.empires[seat];
  const Memory& memory = state.memories[seat];
  if (empire.reserve < 0 || empire.reserve > kMostCredits) return "its reserve is out of bounds";
  if (empire.is_out() != (state.census.populations[seat] == 0))
    return "the census is wrong about whether it is out";
  if (empire.is_out() && !empire.fleets.empty()) return "it is out but has a fleet";
  if (!is_ascending(memory.explored, &Memory::Visit::id) ||
      !is_ascending(memory.holdings, &Holding::id)) {
    return "its charts are out of order";
  }
  for (const Holding& holding : memory.holdings) {
    if (!is_charted(state, seat, holding.id)) return "it remembers a colony on no known planet";
  }
  const Breach breach = breach_in_colonies(state, seat);
  return breach != nullptr ? breach : breach_in_fleets(data, empire);
}

}  // namespace

std::optional<std::string> broken_rule(const Data& data, const State& state) {
  std::vector<PlanetId> settled;
  for (const Seat seat : state.empires.ids()) {
    if (const Breach breach = breach_in_empire(data, state, seat))
      return fmt::format("Empire {}: {}.", index_of(seat), breach);
    for (const Colony& colony : state.empires[seat].colonies) settled.push_back(colony.id);
  }
  std::ranges::sort(settled);
  if (std::ranges::adjacent_find(settled) != settled.end()) return "A planet has two owners.";
  const auto are_two_living = [&](Seat one, Seat other) {
    return one != other && !state.empires[one].is_out() && !state.empires[other].is_out();
  };
  for (const Offer& offer : state.offers) {
    if (!are_two_living(offer.from, offer.to)) return "An offer is not between two living empires.";
  }
  for (const Loan& loan : state.loans) {
    if (!are_two_living(loan.lender, loan.borrower))
      return "A loan is not between two living empires.";
  }
  for (const Pact& pact : state.pacts) {
    if (!are_two_living(pact.one, pact.other) ||
        pact_between(state.pacts, pact.one, pact.other) != &pact)
      return "A pact is not the only one between two living empires.";
  }
  if (state.ending == Ending::kAllies && state.pacts.empty())
    return "Allies have won with no pact.";
  return std::nullopt;
}

}  // namespace redoubt::starfall
