#include "server/games/starfall/technologies.hpp"

namespace redoubt::starfall {

const Perk* technology_at(const Data& data, const Empire& empire, Tech tech, int level) {
  if (level > std::ssize(data.technologies[tech])) return nullptr;
  return &data.technologies[tech][static_cast<std::size_t>(level - 1)]
                           [static_cast<std::size_t>(choice_at(empire, tech, level))];
}

void add_up_boosts(const Data& data, Empire& empire) {
  auto& sums = empire.boosts.amounts = {};
  const auto add = [&](const Perk& perk) {
    std::ranges::transform(sums, perk.boosts.amounts, sums.begin(), std::plus());
  };
  if (empire.race > 0) add(data.races[static_cast<std::size_t>(empire.race - 1)]);
  for (const Tech tech : kAllTechs) {
    for (int level = 1; level <= empire.levels[tech]; ++level) {
      if (const Perk* technology = technology_at(data, empire, tech, level)) add(*technology);
    }
  }
  for (int& sum : sums) sum = std::clamp(sum, -kMostBoost, kMostBoost);
}

bool has_weapon(const Data& data, const Empire& empire, WeaponKind kind) {
  if (kind == WeaponKind::kPlain) return true;
  const auto boost = static_cast<Boost>(index_of(Boost::kStreaming) + index_of(kind) - 1);
  return !data.ships.weapon(kind).name.empty() &&
         (data.obtainable[boost] == 0 || empire.boosts[boost] > 0);
}

int relief_of(const Data& data, const Empire& empire) {
  return std::min(data.relief.at(empire.levels[kOverrun]) + empire.boosts[Boost::kOverrun], 100);
}

bool may_choose_race(const Data& data, std::uint32_t round, Seat seat) {
  return round == 1 && !data.races.empty() && data.set_races[seat] == 0;
}

Verdict check_study(const Data& data, const Empire& empire, std::span<const std::int64_t> numbers) {
  if (numbers[0] < 0 || numbers[0] >= std::ssize(kAllTechs))
    return refuse("bad_number", "There is no such field of research.");
  const auto tech = static_cast<Tech>(numbers[0]);
  if (numbers[1] < 1 || numbers[1] > std::ssize(data.technologies[tech]) || numbers[2] < 0 ||
      numbers[2] > 1)
    return refuse("bad_number", "There is no such technology.");
  if (numbers[1] > empire.levels[tech]) return std::nullopt;
  return refuse("already_studied", "You have reached that level, and its choice is made.");
}

void apply_study(Empire& empire, std::span<const std::int64_t> numbers) {
  std::int64_t& choices = empire.choices[static_cast<Tech>(numbers[0])];
  const std::int64_t bit = std::int64_t{1} << (numbers[1] - 1);
  choices = numbers[2] == 0 ? choices & ~bit : choices | bit;
}

}  // namespace redoubt::starfall
