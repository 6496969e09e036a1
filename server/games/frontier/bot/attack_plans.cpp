#include "server/games/frontier/bot/attack_plans.hpp"

#include <algorithm>
#include <array>

namespace redoubt::frontier::bot {
namespace {

/// A block of soldiers that fills from its middle outwards, and then rank by rank to the rear.
struct Wing {
  Post middle;
  int width = 1;    ///< Soldiers to a rank.
  int spacing = 1;  ///< Files from one to the next.
};

struct PlanShape {
  bool is_close = false;
  int least_infantry = 0;
  int least_guns = 0;
  // Soldiers are dealt to these in turn, so a wing that is listed twice gets two shares.
  std::vector<Wing> infantry;
  std::vector<Wing> guns;
};

const PlanShape& shape_of(AttackPlan plan) {
  constexpr Wing kSupport{{0, 3}, 5};
  constexpr Wing kPin{{0, 2}, 3};
  constexpr Wing kLeftHook{{3, 0}, 2};
  constexpr Wing kRightHook{{-3, 0}, 2};
  static const std::array<PlanShape, kAttackPlans> kShapes{{
      {false, 3, 0, {{{0, 2}, 9}}, {kSupport}},
      {true, 0, 0, {{{0, 1}, 3}}, {kSupport}},
      {true, 3, 0, {kLeftHook, kPin, kLeftHook, kLeftHook}, {kSupport}},
      {true, 3, 0, {kRightHook, kPin, kRightHook, kRightHook}, {kSupport}},
      {false, 5, 1, {{{3, 1}, 2}, {{-3, 1}, 2}, kPin}, {kSupport}},
      {true, 4, 0, {{{2, -1}, 2}, {{-2, -1}, 2}}, {kSupport}},
      {false, 1, 2, {kPin}, {{{3, 1}, 1}, {{-3, 1}, 1}}},
      {false, 2, 0, {{{0, 3}, 5, 2}}, {{{0, 4}, 3, 2}}},
  }};
  return kShapes[index_of(plan)];
}

std::vector<Post> deal_posts(const std::vector<Wing>& wings, int soldiers) {
  std::vector<Post> posts;
  std::vector<Post> middles;
  for (int soldier = 0; soldier < soldiers; ++soldier) {
    const Wing& wing = wings[static_cast<std::size_t>(soldier) % wings.size()];
    const auto before = static_cast<int>(std::ranges::count(middles, wing.middle));
    const int file = before % wing.width;
    const int outwards = wing.middle.left < 0 ? -1 : 1;
    const int aside = (file % 2 == 1 ? outwards : -outwards) * ((file + 1) / 2) * wing.spacing;
    posts.push_back({wing.middle.left + aside, wing.middle.back + before / wing.width});
    middles.push_back(wing.middle);
  }
  std::ranges::stable_sort(posts, {}, &Post::left);
  return posts;
}

/// What favours the plan, apart from the weather.
int merit_of(AttackPlan plan, const Situation& situation) {
  const auto hook = [](Situation::Flank taken, Situation::Flank other) {
    return taken.passable / 5 + (taken.passable - other.passable + taken.cover - other.cover) / 2;
  };
  const int room = std::min(situation.left.passable, situation.right.passable);
  const int cover = (situation.left.cover + situation.right.cover) / 2;
  switch (plan) {
    case AttackPlan::kExtendedLine:
      return room / 4 - cover / 4;
    case AttackPlan::kFrontalAssault:
      return 35 - room / 5 + std::min(situation.odds / 50, 10);
    case AttackPlan::kLeftHook:
      return hook(situation.left, situation.right);
    case AttackPlan::kRightHook:
      return hook(situation.right, situation.left);
    case AttackPlan::kBothFlanks:
      return room / 3;
    case AttackPlan::kPincer:
      return room / 4 + std::min(situation.odds / 40, 12);
    case AttackPlan::kFireFromFlanks:
      return room / 5 - cover / 3 + 60 * situation.guns / (situation.guns + situation.infantry);
    case AttackPlan::kSkirmishLine:
      return room / 8 + (situation.is_target_seen ? 0 : 14) + (situation.odds < 130 ? 14 : 0);
  }
  return 0;
}

}  // namespace

bool is_close(AttackPlan plan) { return shape_of(plan).is_close; }

AttackPlan choose_plan(const Situation& situation) {
  const int for_closing = situation.sight < kFairSight ? 15 * (kFairSight - situation.sight)
                                                       : 3 * (kFairSight - 1 - situation.sight);
  AttackPlan best = AttackPlan::kFrontalAssault;
  int best_merit = merit_of(best, situation) + for_closing;
  for (const AttackPlan plan : IdRange<AttackPlan>(kAttackPlans)) {
    const PlanShape& shape = shape_of(plan);
    if (situation.infantry < shape.least_infantry || situation.guns < shape.least_guns) continue;
    const int merit = merit_of(plan, situation) + (shape.is_close ? for_closing : 0);
    if (merit > best_merit) {
      best = plan;
      best_merit = merit;
    }
  }
  return best;
}

Formation formation_of(AttackPlan plan, int infantry, int guns) {
  return {deal_posts(shape_of(plan).infantry, infantry), deal_posts(shape_of(plan).guns, guns)};
}

Hex offset_of(Post post, std::size_t side) {
  // A step to the next file also goes half a tile back, which is taken off again, so that a rank
  // is straight. Odd files stand half a tile nearer.
  const Hex across = kHexDirections[(side + (post.left < 0 ? 5 : 1)) % 6];
  const int files = std::abs(post.left);
  return across * files + kHexDirections[side] * (post.back - (files + 1) / 2);
}

int files_left(Hex offset, std::size_t side) {
  return kHexDirections[side].q * offset.r - kHexDirections[side].r * offset.q;
}

}  // namespace redoubt::frontier::bot
