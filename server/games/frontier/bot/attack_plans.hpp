// The eight attack plans: which suits a band, and where each puts its soldiers.
#pragma once

#include <cstdint>
#include <vector>

#include "common/hex/hex_grid.hpp"

namespace redoubt::frontier::bot {

/// In tiles. With less sight than this, closing in is better than firing from afar.
inline constexpr int kFairSight = 4;

enum class AttackPlan : std::uint8_t {
  kExtendedLine,
  kFrontalAssault,
  kLeftHook,
  kRightHook,
  kBothFlanks,  ///< With a supporting centre.
  kPincer,
  kFireFromFlanks,
  kSkirmishLine,
};
inline constexpr std::size_t kAttackPlans = 8;

/// What a band knows as it closes on its target. Left and right are as it faces the target.
struct Situation {
  int infantry = 0;
  int guns = 0;
  int sight = 0;  ///< The range that the weather gives.
  int odds = 0;   ///< Its strength in percent of the defenders' that it knows of.
  bool is_target_seen = true;

  /// The ground on one side of the target, in percent of its tiles.
  struct Flank {
    int passable = 100;
    int cover = 0;
  };
  Flank left;
  Flank right;
};

/// Whether the plan goes straight in to close quarters, and so needs no long view.
bool is_close(AttackPlan plan);

AttackPlan choose_plan(const Situation& situation);

/// A position before the target, as seen by the attackers.
struct Post {
  int left = 0;  ///< In files to the left of the line of approach; negative to the right.
  int back = 0;  ///< In tiles short of the target; negative beyond it.
  bool operator==(const Post&) const = default;
};

/// One post for each soldier, from right to left.
struct Formation {
  std::vector<Post> infantry;
  std::vector<Post> guns;
};

Formation formation_of(AttackPlan plan, int infantry, int guns);

/// The step from the target to a post, for attackers who come from the target's side `side`.
Hex offset_of(Post post, std::size_t side);

/// How many files to the attackers' left an offset from the target lies.
int files_left(Hex offset, std::size_t side);

}  // namespace redoubt::frontier::bot
