#include "client/play/battle_playback.hpp"

#include <set>

#include <gmock/gmock.h>

#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

using Strengths = std::vector<BattlePlayback::Strength>;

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

TEST(BattlePlayback, StepsBothWaysAndStopsAtEitherEnd) {
  BattlePlayback playback(skirmish());
  playback.step_back();
  EXPECT_EQ(playback.shot(), nullptr);
  EXPECT_EQ(playback.strengths(), (Strengths{{2, 40}, {5, 4}}));
  for (int step = 0; step < 5; ++step) playback.step_on();
  EXPECT_EQ(playback.position(), 3);
  EXPECT_EQ(playback.strengths(), (Strengths{{2, 34}, {0, 0}}));
  playback.step_back();
  EXPECT_EQ(playback.strengths(), (Strengths{{2, 34}, {5, 4}}));
}

TEST(BattlePlayback, PutsEachShotInWords) {
  BattlePlayback playback(skirmish());
  std::vector<std::string> words(4);
  for (std::string& each : words) {
    each = playback.describe(skirmish_names());
    playback.step_on();
  }
  EXPECT_THAT(words, testing::ElementsAre(
                         "Before the first shot.", "Blue Dart fires Laser at Red Wall: 6 damage.",
                         "Red Wall fires Laser at Blue Dart and misses.",
                         "Red Wall fires Laser at Blue Dart: 20 damage, 5 destroyed, none left."));
}

TEST(BattlePlayback, PlaysToTheEndAndThenFromTheStartAgain) {
  BattlePlayback playback(skirmish());
  playback.play();
  playback.advance(1.5 * BattlePlayback::kSecondsForAShot);
  EXPECT_EQ(playback.position(), 2);
  playback.advance(100);
  EXPECT_EQ(playback.position(), 3);
  EXPECT_FALSE(playback.is_running());
  playback.play();
  playback.advance(0);
  EXPECT_EQ(playback.position(), 1);
  playback.step_on();
  playback.advance(100);
  EXPECT_EQ(playback.position(), 2);
}

TEST(BattlePlayback, SurvivesNumbersThatNameNothing) {
  BattleReport report = skirmish();
  report.stacks[0].side = kNobody;
  report.shots = {{1, 2, 0, 0, 1, 1, 1}, {1, 0, ~0U, 0, 1, 1, 1}, {1, 0, 1, ~0U, 1, ~0U, ~0U}};
  BattlePlayback playback(report);
  playback.seek(99);
  EXPECT_EQ(playback.shots(), 1);
  EXPECT_EQ(playback.strengths(), (Strengths{{2, 40}, {5, 4}}));
  EXPECT_EQ(playback.describe(skirmish_names()), "? Wall fires ? at Blue Dart: 1 damage.");

  BattlePlayback empty({});
  empty.play();
  EXPECT_FALSE(empty.is_running());
  EXPECT_EQ(empty.describe({}), "No shot was fired.");
}

TEST(LineUp, PutsDefendersLeftSmallShipsInFrontAndTheLargestInTheMiddle) {
  std::vector<BattleReport::Stack> stacks{{.defends = false, .size = 4}};
  stacks.reserve(7);
  for (const std::uint32_t size : {16, 1, 8, 3, 2, 12})
    stacks.push_back({.defends = true, .size = size});
  EXPECT_EQ(line_up(stacks), (std::vector<StackPosition>{
                                 {1, 0}, {-2, 0}, {-1, -1}, {-2, -1}, {-1, 0}, {-1, 1}, {-2, 1}}));
}

TEST(LineUp, GivesEveryStackAPositionOfItsOwn) {
  std::vector<BattleReport::Stack> stacks;
  stacks.reserve(120);
  for (std::uint32_t count = 1; count <= 120; ++count) {
    stacks.push_back({.defends = count % 3 == 0, .size = count * 7 % 16});
    std::set<std::pair<int, double>> taken;
    for (const StackPosition& position : line_up(stacks))
      taken.emplace(position.column, position.row);
    EXPECT_EQ(taken.size(), count);
  }
}

}  // namespace
}  // namespace redoubt
