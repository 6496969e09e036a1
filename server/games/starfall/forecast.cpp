#include "server/games/starfall/forecast.hpp"

#include "server/games/starfall/pacts.hpp"

namespace redoubt::starfall {
namespace {

constexpr std::uint32_t kTrialBattles = 5;

std::uint32_t stack_count(std::int64_t ships) {
  return static_cast<std::uint32_t>(std::clamp<std::int64_t>(ships, 1, kMostShips));
}

/// An empire whose ships have not been met is taken to have the first warship and equal research.
MetDesign likely_design(const Data& data, const Knowledge& known, Seat owner) {
  if (const MetDesign* met = last_met(known, owner)) return *met;
  const auto armed = std::ranges::find_if(data.start_designs, &Design::is_armed);
  return {owner, armed != data.start_designs.end() ? *armed : data.base,
          known.own.levels[kWeapons]};
}

void add_enemies(const Data& data, const Knowledge& known, PlaceId star,
                 std::vector<BattleStack>& stacks, Forecast& forecast) {
  IdVector<Seat, std::int64_t> tonnages(data.seats);
  IdVector<Seat, std::int64_t> bases(data.seats);
  for (const Contact& contact : known.contacts) {
    if (contact.bound_for() == star) tonnages[contact.owner] += contact.armed_tonnage;
  }
  if (const KnownStar* system = with_id(known.stars, star)) {
    for (const KnownPlanet& planet : system->planets) {
      if (planet.owner == kNobody || !are_hostile(known.pacts, known.viewer, planet.owner))
        continue;
      bases[planet.owner] += planet.bases;
      forecast.troops_needed += (std::int64_t{planet.population} * data.militia_percent + 99) / 100;
    }
  }
  for (const Seat seat : tonnages.ids()) {
    if (!are_hostile(known.pacts, known.viewer, seat) || tonnages[seat] + bases[seat] == 0)
      continue;
    MetDesign likely = likely_design(data, known, seat);
    if (tonnages[seat] > 0) {
      stacks.push_back(met_stack(likely, tonnages[seat] / likely.design.size));
      forecast.is_guesswork = forecast.is_guesswork || last_met(known, seat) == nullptr;
    }
    if (bases[seat] == 0) continue;
    likely.design = data.base;
    stacks.emplace_back(met_stack(likely, bases[seat])).is_base = true;
  }
}

}  // namespace

const MetDesign* last_met(const Knowledge& known, Seat owner) {
  const auto found =
      std::ranges::find(known.met.rbegin(), known.met.rend(), owner, &MetDesign::owner);
  return found == known.met.rend() ? nullptr : &*found;
}

BattleStack own_stack(const Knowledge& known, const Design& design, std::int64_t count) {
  return {known.viewer,       design, known.own.levels[kWeapons],
          stack_count(count), false,  known.own.boosts};
}

BattleStack met_stack(const MetDesign& met, std::int64_t count) {
  return {met.owner, met.design, met.weapons_level, stack_count(count), false, met.boosts};
}

Forecast forecast_attack(const Data& data, const Knowledge& known, const Fleet& fleet,
                         PlaceId star) {
  Forecast forecast;
  std::vector<BattleStack> stacks;
  for (const auto& [design, count] : fleet.stacks)
    stacks.emplace_back(own_stack(known, known.own.designs[design], count)).doctrine =
        fleet.doctrine;
  add_enemies(data, known, star, stacks, forecast);
  forecast.has_battle = stacks.size() > fleet.stacks.size();
  if (!forecast.has_battle) return forecast;
  std::uint32_t wins = 0;
  for (std::uint32_t luck = 1; luck <= kTrialBattles; ++luck) {
    const BattleResult result = fight_battle(data.ships, stacks, stacks.back().empire, luck);
    std::array<std::int64_t, 2> left{};  // Its own, and the enemy's.
    for (std::size_t at = 0; at < stacks.size(); ++at) {
      const bool is_own = at < fleet.stacks.size();
      left[is_own ? 0 : 1] += result.survivors[at];
      if (is_own) forecast.ships_lost += stacks[at].count - result.survivors[at];
    }
    wins += left[0] > 0 && left[1] == 0 ? 1 : 0;
  }
  forecast.odds = 100 * wins / kTrialBattles;
  forecast.ships_lost = (forecast.ships_lost + kTrialBattles / 2) / kTrialBattles;
  return forecast;
}

}  // namespace redoubt::starfall
