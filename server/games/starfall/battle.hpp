// A battle between the stacks of any number of empires at one star.
//
// Each empire's stacks stand in a line, small ships in front. In each round the stacks fire in
// turn: small before large, and among equals the defender first and the others by lot. A stack
// fires at the front of an enemy's line: the defender's while it has ships, else one drawn by lot.
// The battle ends when nobody can fire or has a target, or after `ShipRules::battle_rounds`.
// Damage does not outlast it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/base/ids.hpp"
#include "common/view/event.hpp"
#include "server/games/starfall/design.hpp"

namespace redoubt::starfall {

/// All of one empire's ships of one design.
struct BattleStack {
  Seat empire{};
  Design design;
  int weapons_level = 0;
  std::uint32_t count = 0;
};

struct BattleResult {
  std::vector<std::uint32_t> survivors;  ///< For each stack, in the order in which they were given.
  /// A shot's `weapon` is its WeaponKind: add the number of the catalogue's first weapon term.
  /// Many shots of a large stack share a line, so the length does not grow with the ships.
  BattleReport report;
};

/// A battle takes one roll of a die with so many sides, as its `luck`.
inline constexpr std::uint32_t kBattleDieSides = 1'000'000;

/// Whether two empires or more have ships here, and one of the ships is armed.
bool is_battle(std::span<const BattleStack> stacks);

/// `defender` may be kNobody. Neither the order of `stacks` nor the seats' numbers favour anyone.
BattleResult fight_battle(const ShipRules& rules, std::span<const BattleStack> stacks,
                          Seat defender, std::uint32_t luck);

}  // namespace redoubt::starfall
