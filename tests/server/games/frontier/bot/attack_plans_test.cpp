#include "server/games/frontier/bot/attack_plans.hpp"

#include <gmock/gmock.h>

namespace redoubt::frontier::bot {
namespace {

/// The formation from above, with the target at X and the attackers coming from below.
std::vector<std::string> picture_of(AttackPlan plan, int infantry, int guns) {
  std::vector<std::string> rows(6, "...........");
  const auto mark = [&](Post post, char letter) {
    const int row = post.back + 1;
    const int column = 5 - post.left;
    rows.at(static_cast<std::size_t>(row)).at(static_cast<std::size_t>(column)) = letter;
  };
  const Formation formation = formation_of(plan, infantry, guns);
  mark({}, 'X');
  for (const Post post : formation.infantry) mark(post, 'i');
  for (const Post post : formation.guns) mark(post, 'G');
  return rows;
}

using testing::ElementsAre;

// clang-format off
TEST(AttackPlans, AnExtendedLineIsOneWideRankWithTheGunsBehind) {
  EXPECT_THAT(picture_of(AttackPlan::kExtendedLine, 7, 1), ElementsAre(
      "...........",
      ".....X.....",
      "...........",
      "..iiiiiii..",
      ".....G.....",
      "..........."));
}

TEST(AttackPlans, AFrontalAssaultIsNarrowDeepAndClose) {
  EXPECT_THAT(picture_of(AttackPlan::kFrontalAssault, 6, 1), ElementsAre(
      "...........",
      ".....X.....",
      "....iii....",
      "....iii....",
      ".....G.....",
      "..........."));
}

TEST(AttackPlans, ALeftHookPinsTheFrontAndSendsMostRoundTheLeft) {
  EXPECT_THAT(picture_of(AttackPlan::kLeftHook, 5, 1), ElementsAre(
      "...........",
      ".ii..X.....",
      ".ii........",
      ".....i.....",
      ".....G.....",
      "..........."));
}

TEST(AttackPlans, ARightHookIsItsMirror) {
  EXPECT_THAT(picture_of(AttackPlan::kRightHook, 5, 1), ElementsAre(
      "...........",
      ".....X..ii.",
      "........ii.",
      ".....i.....",
      ".....G.....",
      "..........."));
}

TEST(AttackPlans, BothFlanksHaveACentreInSupport) {
  EXPECT_THAT(picture_of(AttackPlan::kBothFlanks, 6, 3), ElementsAre(
      "...........",
      ".....X.....",
      ".ii.....ii.",
      "....ii.....",
      "....GGG....",
      "..........."));
}

TEST(AttackPlans, APincerClosesBehindTheTarget) {
  EXPECT_THAT(picture_of(AttackPlan::kPincer, 6, 0), ElementsAre(
      "..ii...ii..",
      "...i.X.i...",
      "...........",
      "...........",
      "...........",
      "..........."));
}

TEST(AttackPlans, FireFromTheFlanksPutsTheGunsOnEitherSide) {
  EXPECT_THAT(picture_of(AttackPlan::kFireFromFlanks, 3, 2), ElementsAre(
      "...........",
      ".....X.....",
      "..G.....G..",
      "....iii....",
      "...........",
      "..........."));
}

TEST(AttackPlans, ASkirmishLineStandsOffWithGapsInIt) {
  EXPECT_THAT(picture_of(AttackPlan::kSkirmishLine, 5, 1), ElementsAre(
      "...........",
      ".....X.....",
      "...........",
      "...........",
      ".i.i.i.i.i.",
      ".....G....."));
}
// clang-format on

TEST(AttackPlans, PostsTurnWithTheSideThatTheAttackComesFrom) {
  for (std::size_t side = 0; side < 6; ++side) {
    EXPECT_EQ(offset_of({0, 2}, side), kHexDirections[side] * 2);
    for (int left = -4; left <= 4; ++left) {
      EXPECT_EQ(files_left(offset_of({left, 1}, side), side), left);
    }
  }
  // Coming from the east, the left hand is to the south.
  EXPECT_EQ(offset_of({2, 0}, 0), (Hex{-1, 2}));
}

TEST(AttackPlans, EachIsChosenWhereItSuits) {
  const Situation usual{.infantry = 6, .sight = 6, .odds = 200};
  const auto with = [&](auto change) {
    Situation situation = usual;
    change(situation);
    return choose_plan(situation);
  };
  EXPECT_EQ(choose_plan(usual), AttackPlan::kExtendedLine);
  EXPECT_EQ(with([](Situation& it) { it.left.passable = it.right.passable = 20; }),
            AttackPlan::kFrontalAssault);
  EXPECT_EQ(with([](Situation& it) { it.left.cover = 60; }), AttackPlan::kLeftHook);
  EXPECT_EQ(with([](Situation& it) { it.left.passable = 30; }), AttackPlan::kRightHook);
  EXPECT_EQ(with([](Situation& it) { it.guns = 1; }), AttackPlan::kBothFlanks);
  EXPECT_EQ(with([](Situation& it) { it.odds = 500; }), AttackPlan::kPincer);
  EXPECT_EQ(with([](Situation& it) { it.guns = 4; }), AttackPlan::kFireFromFlanks);
  EXPECT_EQ(with([](Situation& it) { it.odds = 110; }), AttackPlan::kSkirmishLine);
}

TEST(AttackPlans, PoorVisibilityFavoursTheCloseOnes) {
  std::vector<int> close_by_sight;
  for (const int sight : {6, 4, 2, 1}) {
    int close = 0;
    for (int band = 0; band < 100; ++band) {
      const Situation situation{.infantry = 3 + band % 5,
                                .guns = band / 5 % 5,
                                .sight = sight,
                                .odds = 110 + band / 25 * 100};
      if (is_close(choose_plan(situation))) ++close;
    }
    close_by_sight.push_back(close);
  }
  EXPECT_TRUE(std::ranges::is_sorted(close_by_sight));
  EXPECT_LT(close_by_sight.front(), 25);
  EXPECT_GT(close_by_sight.back(), 90);
}

}  // namespace
}  // namespace redoubt::frontier::bot
