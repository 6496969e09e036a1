#include "client/play/battle_reel.hpp"

#include <set>

#include <gmock/gmock.h>

#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

using Strengths = std::vector<BattleReel::Strength>;

BattleReport skirmish() {
  return {{{Seat{0}, true, "Wall", 8, 2, 40}, {Seat{1}, false, "Dart", 1, 5, 4}},
          {{1, 1, 0, 0, 6, 2, 34}, {1, 0, 1, 0, 0, 5, 4}, {2, 0, 1, 0, 20, 0, 0}}};
}

pb::Catalogue skirmish_names() {
  pb::Catalogue catalogue;
  catalogue.add_sides()->set_name("Red");
  catalogue.add_sides()->set_name("Blue");
  catalogue.add_terms()->set_name("Laser");
  return catalogue;
}

TEST(BattleReel, StepsBothWaysAndStopsAtEitherEnd) {
  BattleReel reel(skirmish());
  reel.step_back();
  EXPECT_EQ(reel.shot(), nullptr);
  EXPECT_EQ(reel.strengths(), (Strengths{{2, 40}, {5, 4}}));
  for (int step = 0; step < 5; ++step) reel.step_on();
  EXPECT_EQ(reel.position(), 3);
  EXPECT_EQ(reel.strengths(), (Strengths{{2, 34}, {0, 0}}));
  reel.step_back();
  EXPECT_EQ(reel.strengths(), (Strengths{{2, 34}, {5, 4}}));
}

TEST(BattleReel, PutsEachShotInWords) {
  BattleReel reel(skirmish());
  std::vector<std::string> words(4);
  for (std::string& each : words) {
    each = reel.describe(skirmish_names());
    reel.step_on();
  }
  EXPECT_THAT(words, testing::ElementsAre(
                         "Before the first shot.", "Blue Dart fires Laser at Red Wall: 6 damage.",
                         "Red Wall fires Laser at Blue Dart and misses.",
                         "Red Wall fires Laser at Blue Dart: 20 damage, 5 destroyed, none left."));
}

TEST(BattleReel, PlaysToTheEndAndThenFromTheStartAgain) {
  BattleReel reel(skirmish());
  reel.play();
  reel.advance(1.5 * BattleReel::kSecondsForAShot);
  EXPECT_EQ(reel.position(), 2);
  reel.advance(100);
  EXPECT_EQ(reel.position(), 3);
  EXPECT_FALSE(reel.is_running());
  reel.play();
  reel.advance(0);
  EXPECT_EQ(reel.position(), 1);
  reel.step_on();
  reel.advance(100);
  EXPECT_EQ(reel.position(), 2);
}

TEST(BattleReel, SurvivesNumbersThatNameNothing) {
  BattleReport report = skirmish();
  report.stacks[0].side = kNobody;
  report.shots = {{1, 2, 0, 0, 1, 1, 1}, {1, 0, ~0U, 0, 1, 1, 1}, {1, 0, 1, ~0U, 1, ~0U, ~0U}};
  BattleReel reel(report);
  reel.seek(99);
  EXPECT_EQ(reel.shots(), 1);
  EXPECT_EQ(reel.strengths(), (Strengths{{2, 40}, {5, 4}}));
  EXPECT_EQ(reel.describe(skirmish_names()), "? Wall fires ? at Blue Dart: 1 damage.");

  BattleReel empty({});
  empty.play();
  EXPECT_FALSE(empty.is_running());
  EXPECT_EQ(empty.describe({}), "No shot was fired.");
}

TEST(LineUp, PutsDefendersLeftSmallShipsInFrontAndTheLargestInTheMiddle) {
  std::vector<BattleReport::Stack> stacks{{.defends = false, .size = 4}};
  stacks.reserve(7);
  for (const std::uint32_t size : {16, 1, 8, 3, 2, 12})
    stacks.push_back({.defends = true, .size = size});
  EXPECT_EQ(line_up(stacks),
            (std::vector<Berth>{{1, 0}, {-2, 0}, {-1, -1}, {-2, -1}, {-1, 0}, {-1, 1}, {-2, 1}}));
}

TEST(LineUp, GivesEveryStackABerthOfItsOwn) {
  std::vector<BattleReport::Stack> stacks;
  stacks.reserve(120);
  for (std::uint32_t count = 1; count <= 120; ++count) {
    stacks.push_back({.defends = count % 3 == 0, .size = count * 7 % 16});
    std::set<std::pair<int, double>> taken;
    for (const Berth& berth : line_up(stacks)) taken.emplace(berth.column, berth.row);
    EXPECT_EQ(taken.size(), count);
  }
}

}  // namespace
}  // namespace redoubt
