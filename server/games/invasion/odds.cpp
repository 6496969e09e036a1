#include "server/games/invasion/odds.hpp"

#include <numeric>
#include <span>

#include "server/games/invasion/combat.hpp"

namespace redoubt::invasion {
namespace {

/// The chance of each number of hits. A hit kills or drives off: either way its victim is gone.
using Hits = std::array<Chance, kLargestStack + 1>;

Chance share(Chance whole, int faces, int die) {
  return whole * static_cast<Chance>(faces) / static_cast<Chance>(die);
}

/// Hits past `most` count as `most`.
void add_shot(const Data& data, Shot shot, std::size_t most, Hits& hits) {
  const int faces = killing_faces(shot) + std::min(shot.die, data.drives_off_on);
  for (std::size_t count = most; count-- > 0;) {
    const Chance hit = share(hits[count], faces, shot.die);
    hits[count] -= hit;
    hits[count + 1] += hit;
  }
}

/// Adds the shots of the force's units of one kind.
void add_shots(const Data& data, Kind kind, const Force& force, int kills_on, std::size_t most,
               Hits& hits) {
  if (force[kind] == 0) return;
  const Shot shot{die_of(data, kind, force), kills_on};
  for (int unit = 0; unit < force[kind]; ++unit) add_shot(data, shot, most, hits);
}

/// Adds the shots of one class, in the order in which they are fired. Returns the kills to expect.
Chance add_volley(const Data& data, Class arm, const Force& force, int kills_on, std::size_t most,
                  Hits& hits) {
  Chance kills = 0;
  for (const Kind kind : data.largest_first) {
    for (int unit = 0; class_of(kind) == arm && unit < force[kind]; ++unit) {
      const Shot shot{die_of(data, kind, force), kills_on};
      const auto with_a_target = std::span(hits).first(most);
      kills += share(std::reduce(with_a_target.begin(), with_a_target.end()), killing_faces(shot),
                     shot.die);
      add_shot(data, shot, most, hits);
    }
  }
  return kills;
}

/// Adds the losses of the part `whole` of all battles, from the defenders' class `arm` on.
void add_losses(const Data& data, PlaceId place, Force attackers, const Force& defenders,
                std::size_t arm, Chance whole, Losses& losses) {
  if (whole == 0 || attackers.units() == 0) return;
  Hits hits{whole};
  if (arm == kFiringOrder.size()) {
    const int kills_on = attackers_kill_on(data, place, attackers);
    const auto most = static_cast<std::size_t>(defenders.units());
    for (const Class firing : kFiringOrder)
      losses.defenders += add_volley(data, firing, attackers, kills_on, most, hits);
    return;
  }
  const Class firing = kFiringOrder[arm];
  const auto most = static_cast<std::size_t>(std::min(defenders.of(firing), attackers.units()));
  losses.attackers += add_volley(data, firing, defenders, data.kills_on, most, hits);
  for (std::size_t count = 0; count <= most && attackers.units() > 0; ++count) {
    add_losses(data, place, attackers, defenders, arm + 1, hits[count], losses);
    --attackers[victim_of(data, firing, attackers)];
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

Losses expected_losses(const Data& data, PlaceId place, const Force& attackers,
                       const Force& defenders, std::optional<Shot> laser) {
  Losses losses;
  if (defenders.units() == 0 || defenders.units() > kLargestStack) return losses;
  const Chance burns = laser ? share(kCertain, killing_faces(*laser), laser->die) : 0;
  Force fewer = defenders;
  --fewer[first_of(defenders, data.largest_first)];
  losses.defenders = burns;
  add_losses(data, place, attackers, fewer, 0, burns, losses);
  add_losses(data, place, attackers, defenders, 0, kCertain - burns, losses);
  return losses;
}

std::uint32_t percent(Chance chance) {
  const auto nearest = static_cast<std::uint32_t>((chance * 100 + kCertain / 2) / kCertain);
  return chance == 0 || chance == kCertain ? nearest : std::clamp(nearest, 1U, 99U);
}

}  // namespace redoubt::invasion
