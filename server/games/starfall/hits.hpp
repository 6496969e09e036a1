// What hits do to one stack of ships in a battle.
#pragma once

#include "server/games/starfall/battle.hpp"

namespace redoubt::starfall {

/// So many hits, each of the same damage.
struct Hits {
  std::int64_t count = 0;
  std::int64_t damage = 0;
};

/// The ships of a stack that still fly.
struct StackInBattle {
  const BattleStack* given = nullptr;
  std::uint32_t number = 0;  ///< In the report.
  std::int64_t count = 0;
  std::int64_t top_health = 0;
  std::int64_t others_health = 0;  ///< Only explosions hurt these, so they are all alike.
  std::int64_t firing = 0;         ///< Those that began the round.
  bool has_left = false;

  bool is_there() const { return count > 0 && !has_left; }
  std::int64_t total_health() const {
    return count == 0 ? 0 : top_health + (count - 1) * others_health;
  }
  void lose_ships(std::int64_t ships) {
    count -= ships;
    top_health = count == 0 ? 0 : others_health;
  }
};

/// Returns what goes on to the stack behind: the hits that found no ship left, and what streaming
/// ones had to spare.
std::vector<Hits> strike_stack(StackInBattle& target, WeaponKind kind,
                               const std::vector<Hits>& incoming);

/// What the weapon's hits come to against the stack, with its size and its owner's defences.
Hits hits_against(const StackInBattle& target, const Weapon& weapon, WeaponKind kind, Hits hits);

}  // namespace redoubt::starfall
