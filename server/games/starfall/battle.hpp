// A battle between the stacks of any number of empires at one star.
//
// Each empire's stacks stand in a line, small ships in front. In each round the stacks fire in
// turn: small before large, and among equals the defender first and the others by lot. A stack
// fires at an enemy's line: the defender's while it has ships, else one drawn by lot. The battle
// ends when nobody can fire or has a target, or after `ShipRules::battle_rounds`. Damage does not
// outlast it.
//
// With `ShipRules::has_tactics`, every ship that begins a round fires in it, and each line's
// Doctrine says at which stack, how the range changes, and when its ships leave.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/base/ids.hpp"
#include "common/view/event.hpp"
#include "server/games/starfall/boosts.hpp"
#include "server/games/starfall/vocabulary.hpp"

namespace redoubt::starfall {

/// All of one empire's ships of one design.
struct BattleStack {
  Seat empire{};
  Design design;
  int weapons_level = 0;
  std::uint32_t count = 0;
  bool is_base = false;  ///< It cannot leave, and its missiles are never spent.
  // These are alike for all of an empire's stacks.
  Boosts boosts;
  Doctrine doctrine;
  std::uint32_t friends = 0;  ///< A bit for each seat with which it has a pact.

  bool is_hostile_to(const BattleStack& other) const {
    return empire != other.empire && (friends >> index_of(other.empire) & 1) == 0;
  }
};

struct BattleResult {
  std::vector<std::uint32_t> survivors;  ///< For each stack, in the order in which they were given.
  /// A shot's `weapon` is its WeaponKind: add the number of the catalogue's first weapon term.
  /// Many shots of a large stack share a line, so the length does not grow with the ships.
  BattleReport report;
  std::vector<Seat> retreated;
};

/// A battle takes one roll of a die with so many sides, as its `luck`.
inline constexpr std::uint32_t kBattleDieSides = 1'000'000;

/// Whether an armed stack has an enemy here.
bool is_battle(std::span<const BattleStack> stacks);

/// `defender` may be kNobody. Neither the order of `stacks` nor the seats' numbers favour anyone.
BattleResult fight_battle(const ShipRules& rules, std::span<const BattleStack> stacks,
                          Seat defender, std::uint32_t luck);

}  // namespace redoubt::starfall
