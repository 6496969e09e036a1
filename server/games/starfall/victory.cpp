#include "server/games/starfall/victory.hpp"

#include <numeric>

#include <fmt/core.h>

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/pacts.hpp"
#include "server/rules/catalogue.hpp"

namespace redoubt::starfall {
namespace {

std::int64_t population_in(const Census& census, const Pact& pact) {
  return pact.kind == PactKind::kAlliance
             ? census.populations[pact.one] + census.populations[pact.other]
             : 0;
}

/// The state must have a pact.
Pact greatest_alliance(const State& state) {
  return std::ranges::max(state.pacts, {},
                          [&](const Pact& pact) { return population_in(state.census, pact); });
}

}  // namespace

Census take_census(const State& state) {
  Census census{.planets = state.universe->planets};
  census.populations.reserve(state.empires.size());
  for (const Empire& empire : state.empires) {
    census.populations.push_back(population_of(empire.colonies));
    census.races.push_back(empire.race);
    census.settled += std::ssize(empire.colonies);
  }
  return census;
}

Ending ending_of(const Data& data, const State& state) {
  const auto& [populations, settled, planets, races] = state.census;
  const auto living = std::ssize(populations) - std::ranges::count(populations, 0);
  if (living == 0 || (living == 1 && data.seats > 1)) return Ending::kLastEmpire;
  const std::int64_t everyone = std::reduce(populations.begin(), populations.end());
  if (!state.pacts.empty() && (settled * 2 >= planets || living == 2) &&
      population_in(state.census, greatest_alliance(state)) * 100 >= everyone * data.allies_percent)
    return Ending::kAllies;
  const std::int64_t most = std::ranges::max(populations);
  if (settled * 2 >= planets &&
      (data.majority_percent > 0 ? most * 100 > everyone * data.majority_percent
                                 : most * 3 >= everyone * 2))
    return Ending::kDominion;
  return state.round >= data.rounds ? Ending::kRoundLimit : Ending::kNone;
}

std::string winning_share(const Data& data) {
  return data.majority_percent > 0 ? fmt::format("over {}%", data.majority_percent) : "two thirds";
}

Result result_of(const Data& data, const State& state, const pb::Catalogue& catalogue) {
  const std::vector<std::int64_t>& populations = state.census.populations;
  if (std::ranges::max(populations) == 0) return {"draw", {}, "No empire is left.", populations};
  Result result = result_by_score(catalogue, populations, "population");
  const std::string& name = catalogue.sides(static_cast<int>(index_of(result.winners[0]))).name();
  if (state.ending == Ending::kLastEmpire)
    result.text = fmt::format("{} wins, as the last empire.", name);
  if (state.ending == Ending::kDominion) {
    result.text = fmt::format("{} wins, with {} of all population and half the planets settled.",
                              name, winning_share(data));
  }
  if (state.ending == Ending::kAllies) {
    const Pact allies = greatest_alliance(state);
    const auto side = [&](Seat seat) { return catalogue.sides(static_cast<int>(index_of(seat))); };
    const auto [first, second] = std::minmax(allies.one, allies.other);
    result.winner =
        side(populations[index_of(first)] < populations[index_of(second)] ? second : first).team();
    result.winners = {first, second};
    result.text =
        fmt::format("{} and {} win together, as allies.", side(first).name(), side(second).name());
  }
  return result;
}

}  // namespace redoubt::starfall
