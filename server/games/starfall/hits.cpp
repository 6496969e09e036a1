#include "server/games/starfall/hits.hpp"

#include <algorithm>
#include <utility>

namespace redoubt::starfall {
namespace {

std::int64_t hits_to_kill(std::int64_t health, std::int64_t damage) {
  return (health + damage - 1) / damage;
}

/// Each hit strikes whichever ship is then on top. Takes the hits that it uses out of `hits`, and
/// returns the damage that the killing ones had to spare.
std::array<Hits, 2> strike_one_by_one(StackInBattle& target, Hits& hits) {
  std::array<Hits, 2> spare{};
  // First the top ship, which may be hurt, and then any number of the others in one sum.
  for (std::size_t step = 0; step < spare.size() && target.count > 0; ++step) {
    const std::int64_t each = hits_to_kill(target.top_health, hits.damage);
    const std::int64_t kills = std::min(step == 0 ? 1 : target.count, hits.count / each);
    if (kills == 0) break;
    spare[step] = {kills, each * hits.damage - target.top_health};
    hits.count -= kills * each;
    target.lose_ships(kills);
  }
  if (target.count > 0) target.top_health -= std::exchange(hits.count, 0) * hits.damage;
  return spare;
}

/// Each hit strikes every ship. Takes the hits that it uses out of `hits`.
void strike_every_ship(StackInBattle& target, Hits& hits) {
  if (target.count == 0) return;
  const std::int64_t soundest = target.count == 1 ? target.top_health : target.others_health;
  const std::int64_t used = std::min(hits.count, hits_to_kill(soundest, hits.damage));
  hits.count -= used;
  target.top_health -= used * hits.damage;
  target.others_health -= used * hits.damage;
  if (target.top_health <= 0) target.lose_ships(target.others_health <= 0 ? target.count : 1);
}

}  // namespace

std::vector<Hits> strike_stack(StackInBattle& target, WeaponKind kind,
                               const std::vector<Hits>& incoming) {
  std::vector<Hits> onward;
  for (Hits hits : incoming) {
    if (kind == WeaponKind::kExploding) {
      strike_every_ship(target, hits);
    } else {
      const auto spare = strike_one_by_one(target, hits);
      if (kind == WeaponKind::kStreaming) onward.insert(onward.end(), spare.begin(), spare.end());
    }
    onward.push_back(hits);
  }
  std::erase_if(onward, [](Hits hits) { return hits.count == 0 || hits.damage == 0; });
  return onward;
}

Hits hits_against(const StackInBattle& target, const Weapon& weapon, WeaponKind kind, Hits hits) {
  const std::int64_t ships = std::min<std::int64_t>(target.count, weapon.spread);
  if (kind == WeaponKind::kExploding && ships > 0) hits.count *= ships;
  hits.damage += hits.damage * ships * weapon.growth / 100;
  const Boosts& defences = target.given->boosts;
  if (is_beam(kind))
    hits.damage = (defences.lower(100 * hits.damage, Boost::kReflectors) + 50) / 100;
  hits.damage = std::max<std::int64_t>(hits.damage - defences[Boost::kShields], 1);
  return hits;
}

}  // namespace redoubt::starfall
