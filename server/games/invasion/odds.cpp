#include "server/games/invasion/odds.hpp"

#include "server/games/invasion/combat.hpp"

namespace redoubt::invasion {
namespace {

/// The chance of each number of hits. A hit kills or drives off: either way its victim is gone.
using Hits = std::array<Chance, kLargestStack + 1>;

Chance share(Chance whole, int faces, int die) {
  return whole * static_cast<Chance>(faces) / static_cast<Chance>(die);
}

/// Adds the shots of the force's units of one kind. Hits past `most` count as `most`.
void add_shots(const Data& data, Kind kind, const Force& force, int kills_on, std::size_t most,
               Hits& hits) {
  if (force[kind] == 0) return;
  const int die = die_of(data, kind, force);
  const int faces = killing_faces({die, kills_on}) + std::min(die, data.drives_off_on);
  for (int shot = 0; shot < force[kind]; ++shot) {
    for (std::size_t count = most; count-- > 0;) {
      const Chance hit = share(hits[count], faces, die);
      hits[count] -= hit;
      hits[count + 1] += hit;
    }
  }
}

/// The part of `whole` in which the attack succeeds, when the defenders' classes from `arm` on
/// have yet to fire.
Chance success(const Data& data, PlaceId place, Force attackers, const Force& defenders,
               std::size_t arm, Chance whole) {
  if (whole == 0 || !attackers.can_take_ground()) return 0;
  Hits hits{whole};
  if (arm == kFiringOrder.size()) {
    const auto needed = static_cast<std::size_t>(defenders.units());
    if (std::cmp_less(attackers.units(), needed)) return 0;
    const int kills_on = attackers_kill_on(data, place, attackers);
    for (const Kind kind : kUnitKinds) add_shots(data, kind, attackers, kills_on, needed, hits);
    return hits[needed];
  }
  const Class firing = kFiringOrder[arm];
  const auto most = static_cast<std::size_t>(defenders.of(firing));
  for (const Kind kind : kUnitKinds) {
    if (class_of(kind) == firing) add_shots(data, kind, defenders, data.kills_on, most, hits);
  }
  Chance total = 0;
  for (std::size_t count = 0; count <= most && attackers.units() > 0; ++count) {
    total += success(data, place, attackers, defenders, arm + 1, hits[count]);
    --attackers[victim_of(data, firing, attackers)];
  }
  return total;
}

}  // namespace

Chance chance_to_take(const Data& data, PlaceId place, const Force& attackers,
                      const Force& defenders, std::optional<Shot> laser) {
  if (defenders.units() > kLargestStack) return 0;
  if (!laser || defenders.units() == 0) {
    return success(data, place, attackers, defenders, 0, kCertain);
  }
  const Chance burns = share(kCertain, killing_faces(*laser), laser->die);
  Force fewer = defenders;
  --fewer[first_of(defenders, data.largest_first)];
  return success(data, place, attackers, fewer, 0, burns) +
         success(data, place, attackers, defenders, 0, kCertain - burns);
}

std::uint32_t percent(Chance chance) {
  const auto nearest = static_cast<std::uint32_t>((chance * 100 + kCertain / 2) / kCertain);
  return chance == 0 || chance == kCertain ? nearest : std::clamp(nearest, 1U, 99U);
}

}  // namespace redoubt::invasion
