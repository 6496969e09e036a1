#include "server/games/starfall/victory.hpp"

#include <numeric>

#include <fmt/core.h>

#include "server/games/starfall/colonies.hpp"
#include "server/rules/catalogue.hpp"

namespace redoubt::starfall {

Census take_census(const State& state) {
  Census census{.planets = state.universe->planets};
  census.populations.reserve(state.empires.size());
  for (const Empire& empire : state.empires) {
    census.populations.push_back(population_of(empire.colonies));
    census.settled += std::ssize(empire.colonies);
  }
  return census;
}

Ending ending_of(const Data& data, const State& state) {
  const auto& [populations, settled, planets] = state.census;
  const auto living = std::ssize(populations) - std::ranges::count(populations, 0);
  if (living == 0 || (living == 1 && data.seats > 1)) return Ending::kLastEmpire;
  const std::int64_t everyone = std::reduce(populations.begin(), populations.end());
  if (settled * 2 >= planets && std::ranges::max(populations) * 3 >= everyone * 2)
    return Ending::kDominion;
  return state.round >= data.rounds ? Ending::kRoundLimit : Ending::kNone;
}

Result result_of(const State& state, const pb::Catalogue& catalogue) {
  const std::vector<std::int64_t>& populations = state.census.populations;
  if (std::ranges::max(populations) == 0) return {"draw", {}, "No empire is left.", populations};
  Result result = result_by_score(catalogue, populations, "population");
  const std::string& name = catalogue.sides(static_cast<int>(index_of(result.winners[0]))).name();
  if (state.ending == Ending::kLastEmpire)
    result.text = fmt::format("{} wins, as the last empire.", name);
  if (state.ending == Ending::kDominion) {
    result.text = fmt::format(
        "{} wins, with two thirds of all population and half the planets settled.", name);
  }
  return result;
}

}  // namespace redoubt::starfall
