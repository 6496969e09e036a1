#include "tests/server/games/invasion/scene.hpp"

namespace redoubt::invasion {
namespace {

TEST(InvasionLasers, KillTheLargestDieOnFiveOrMoreOnAD10) {
  Scene scene("W-A-C:city-D:city W-B-C");
  scene.open(kDefender, Phase::kMove);
  scene.put(kWest, "A", {kInfantry, kHovertank});
  scene.put(kWest, "B", {kInfantry});
  scene.play({scene.order(Order::kFire, scene.put(kDefender, "C", {kLaser})[0], "A"),
              scene.order(Order::kFire, scene.put(kDefender, "D", {kLaser})[0], "B")},
             {5, 4});
  EXPECT_THAT(scene.dice_rolled(), ElementsAre(10, 10));
  EXPECT_THAT(scene.fallen(kWest), ElementsAre(kHovertank));
}

TEST(InvasionLasers, NeedDifferentTerritoriesThatWereInSightBeforeTheMove) {
  Scene scene("W-A-B-F-C:city-D:city-G-W");
  scene.open(kDefender, Phase::kMove);
  for (const char* place : {"A", "G", "W"}) scene.put(kWest, place, {kInfantry});
  scene.put(kWest, "B");
  const auto scout = scene.put(kDefender, "F", {kHelicopter, kInfantry});
  const PieceId first = scene.put(kDefender, "C", {kLaser})[0];
  const PieceId second = scene.put(kDefender, "D", {kLaser})[0];
  const auto fire = [&](PieceId laser, const char* at) {
    return scene.order(Order::kFire, laser, at);
  };
  EXPECT_EQ(scene.verdict({fire(first, "G"), fire(second, "G")}),
            "1 same_target: Another laser is already aimed at G.");
  EXPECT_THAT(scene.verdict({fire(first, "G"), fire(first, "A")}), HasSubstr("1 already_ordered"));
  EXPECT_EQ(scene.verdict({fire(first, "B")}), "0 no_target: There is no invader in B.");
  EXPECT_THAT(scene.verdict({fire(first, "W")}), HasSubstr("0 closed_zone"));
  EXPECT_EQ(scene.verdict({scene.move({first}, {"F"})}), "0 wrong_kind: A laser cannot move.");
  EXPECT_EQ(scene.verdict({fire(first, "A")}), "valid");

  army_of(scene.game.data(), scene.state, kDefender)[index_of(scout[0]) - 1].place = scene.at("C");
  EXPECT_EQ(scene.verdict({scene.move({scout[1]}, {"B"}), fire(first, "A")}),
            "1 out_of_sight: A is out of sight.");
}

TEST(InvasionLasers, FireBeforeTheBattles) {
  Scene scene("W-A-B:city");
  scene.open(kDefender, Phase::kMove);
  scene.put(kWest, "A", {kBomber});
  const auto pieces = scene.put(kDefender, "B", {kInfantry, kLaser});
  scene.play({scene.move({pieces[0]}, {"A"}), scene.order(Order::kFire, pieces[1], "A")}, {9});
  EXPECT_EQ(scene.rolls.size(), 1);
  EXPECT_EQ(scene.owner("A"), kDefender);
}

TEST(InvasionLasers, NeitherFightNorBlockAndAnyCaptureDestroysThem) {
  Scene scene("W-A:city-B:city");
  scene.put(kDefender, "A", {kLaser});
  scene.put(kDefender, "B", {kLaser, kInfantry});
  scene.play({scene.move(scene.put(kWest, "W", {kHovertank}), {"A", "B"})}, {2, 6});
  EXPECT_THAT(scene.dice_rolled(), ElementsAre(6, 8));
  EXPECT_THAT(scene.pieces_in("A"), IsEmpty());
  EXPECT_THAT(scene.pieces_in("B"), ElementsAre(kHovertank));
  EXPECT_EQ(scene.state.lasers_destroyed[index_of(kWest)], 2);
}

}  // namespace
}  // namespace redoubt::invasion
