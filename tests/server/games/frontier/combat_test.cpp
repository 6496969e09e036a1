#include "server/games/frontier/combat.hpp"

#include "server/games/frontier/victory.hpp"
#include "tests/server/games/frontier/scene.hpp"

namespace redoubt::frontier {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

using Fighting = Scene;
using Watching = Scene;
using Winning = Scene;

TEST_F(Fighting, AHitDoesItsDamageAndAShotEndsTheUnitsTurn) {
  const PieceId blue = put(kBlue, Kind::kInfantry, at(8));
  const PieceId gold = put(kGold, Kind::kInfantry, at(9));
  shot_roll = 80;
  act({attack_order(blue, at(9))});
  EXPECT_EQ(unit(gold, kGold).health, 5);
  EXPECT_EQ(unit(blue).health, 10);
  EXPECT_EQ(refusal({attack_order(blue, at(9))}), "no_points");
}

TEST_F(Fighting, ARollAboveTheChanceMissesAndCoverLowersTheChance) {
  lay(at(8), Terrain::kForest);
  lay(at(9), Terrain::kForest);
  const PieceId blue = put(kBlue, Kind::kInfantry, at(8));
  const PieceId gold = put(kGold, Kind::kInfantry, at(9));
  shot_roll = 71;
  act({attack_order(blue, at(9))});
  EXPECT_EQ(unit(gold, kGold).health, 10);
  EXPECT_EQ(unit(blue).experience, 0);
}

TEST_F(Fighting, AGunFiresAtWhatAFriendSeesAndStaysHidden) {
  state.weather = Weather::kNight;
  const PieceId gun = put(kBlue, Kind::kGun, at(8));
  put(kGold, Kind::kInfantry, at(11));
  EXPECT_EQ(refusal({attack_order(gun, at(11))}), "no_target");
  put(kBlue, Kind::kScout, at(12));
  put(kGold, Kind::kInfantry, at(13));
  EXPECT_EQ(refusal({attack_order(gun, at(13))}), "out_of_range");
  act({attack_order(gun, at(11))});
  EXPECT_THAT(news(kGold), ElementsAre("A shot out of hiding hits the Infantry at L3. Damage: 6."));
}

TEST_F(Fighting, AShotAtAUnitThatHasFallenLapsesAndCostsNothing) {
  const PieceId first = put(kBlue, Kind::kInfantry, at(8));
  const PieceId second = put(kBlue, Kind::kInfantry, at(10));
  put(kGold, Kind::kWorker, at(9));
  EXPECT_THAT(act({attack_order(first, at(9)), attack_order(second, at(9))}),
              ElementsAre(kDone, kFailed));
  EXPECT_EQ(unit_at(state, at(9)), nullptr);
  EXPECT_EQ(unit(second).points, 4);
}

TEST_F(Fighting, HitsAndKillsEarnRanksThatAddAccuracyAndDamage) {
  const PieceId blue = put(kBlue, Kind::kInfantry, at(8));
  put(kGold, Kind::kInfantry, at(9));
  round({attack_order(blue, at(9))});
  EXPECT_EQ(unit(blue).experience, 1);
  act({attack_order(blue, at(9))});
  EXPECT_EQ(rank_of(data, unit(blue)), 1);
  EXPECT_EQ(damage_of(data, unit(blue)), 6);
  EXPECT_EQ(shot_at(data, state, unit(blue), at(8), at(9)).chance, 85);
}

TEST_F(Fighting, AUnitHealsOnlyInItsSidesRegions) {
  const PieceId home = put(kBlue, Kind::kInfantry, at(5));
  const PieceId away = put(kBlue, Kind::kInfantry, at(6));
  unit(home).health = unit(away).health = 3;
  round();
  EXPECT_EQ(unit(home).health, 5);
  EXPECT_EQ(unit(away).health, 3);
}

TEST_F(Watching, AUnitFiresOnceAtTheFirstEnemyThatMovesWithinRange) {
  const PieceId gun = put(kBlue, Kind::kGun, at(8));
  const PieceId first = put(kGold, Kind::kInfantry, at(13));
  const PieceId second = put(kGold, Kind::kInfantry, at(14));
  play({order(kWatch, gun)});
  EXPECT_THAT(play({move_order(first, at(9))}), ElementsAre(kCutShort));
  EXPECT_EQ(unit(first, kGold).place, at(11));
  EXPECT_EQ(unit(first, kGold).health, 4);
  play({move_order(second, at(10))});
  EXPECT_EQ(unit(second, kGold).health, 10);
  EXPECT_TRUE(unit(gun).is_watching);
  EXPECT_EQ(unit(gun).points, 4);
}

TEST_F(Watching, NeedsThePointsForAShot) {
  const PieceId gun = put(kBlue, Kind::kGun, at(2));
  EXPECT_EQ(refusal({move_order(gun, at(4)), order(kWatch, gun)}), "");
  EXPECT_EQ(refusal({move_order(gun, at(5)), order(kWatch, gun)}), "no_points");
}

TEST_F(Watching, AUnitDoesNotFireAtWhatOnlyAFriendSees) {
  state.weather = Weather::kNight;
  const PieceId gun = put(kBlue, Kind::kGun, at(8));
  put(kBlue, Kind::kWorker, at(10));
  const PieceId gold = put(kGold, Kind::kInfantry, at(12));
  play({order(kWatch, gun)});
  act({move_order(gold, at(11))});
  EXPECT_EQ(unit(gold, kGold).health, 10);
}

TEST_F(Watching, AnAmbushFromAForestGivesItselfAwayAndMayKill) {
  lay(at(8), Terrain::kForest);
  const PieceId blue = put(kBlue, Kind::kInfantry, at(8));
  const PieceId gold = put(kGold, Kind::kWorker, at(11));
  play({order(kWatch, blue)});
  EXPECT_FALSE(sees(kGold, at(8)));
  play({move_order(gold, at(9))});
  EXPECT_EQ(unit_of(state, kGold, gold), nullptr);
  EXPECT_TRUE(sees(kGold, at(8)));
  EXPECT_EQ(state.seat, kGold);
}

TEST_F(Winning, InfantryTakesACentreWithItsStockAndBuildingsAndTheLosersUnitsFindANewHome) {
  put(kGold, Kind::kCentre, at(14));
  put(kGold, Kind::kFarm, at(16));
  const PieceId gold = put(kGold, Kind::kWorker, at(17));
  const PieceId blue = put(kBlue, Kind::kInfantry, at(13));
  building(at(14)).garrison = 1;
  province(at(14)).stock = {7, 9};
  province(kGoldCentre).exchanges = {{at(14), Resource::kOre, 1}};
  act({attack_order(blue, at(14))});
  EXPECT_EQ(province(at(14)).owner, kBlue);
  EXPECT_EQ(province(at(14)).stock, (Goods{7, 9}));
  EXPECT_EQ(building(at(16)).owner, kBlue);
  EXPECT_EQ(unit(gold, kGold).home, kGoldCentre);
  EXPECT_THAT(province(kGoldCentre).exchanges, IsEmpty());
  EXPECT_THAT(news(kGold), Contains("Blue takes Cedar from Gold."));
}

TEST_F(Winning, AGunEmptiesAGarrisonButTakesNothing) {
  const PieceId gun = put(kBlue, Kind::kGun, at(21));
  building(kGoldCentre).garrison = 1;
  act({attack_order(gun, kGoldCentre)});
  EXPECT_EQ(building(kGoldCentre).garrison, 0);
  EXPECT_EQ(building(kGoldCentre).owner, kGold);
}

TEST_F(Winning, AUnitOnACentreIsHitBeforeTheGarrison) {
  const PieceId blue = put(kBlue, Kind::kInfantry, at(21));
  put(kGold, Kind::kWorker, kGoldCentre);
  const int garrison = building(kGoldCentre).garrison;
  act({attack_order(blue, kGoldCentre)});
  EXPECT_EQ(building(kGoldCentre).garrison, garrison);
}

TEST_F(Winning, AFactionWithNoCentreIsOutAndTheLastOneWins) {
  HexMap map = plain_map();
  map.starts.push_back({at(14), Seat{2}, "centre"});
  begin(map);
  const PieceId first = put(kBlue, Kind::kInfantry, at(21));
  const PieceId second = put(kBlue, Kind::kInfantry, at(13));
  put(kGold, Kind::kScout, at(18));
  building(kGoldCentre).garrison = building(at(14)).garrison = 1;
  play({attack_order(first, kGoldCentre)});
  EXPECT_EQ(unit_at(state, at(18)), nullptr);
  EXPECT_EQ(state.seat, Seat{2});
  play({});
  play({attack_order(second, at(14))});
  ASSERT_TRUE(state.is_over);
  EXPECT_EQ(result_of(data, state, catalogue).text, "Blue wins by conquest.");
}

TEST_F(Winning, TheMostRegionsWinAtTheRoundLimit) {
  begin(plain_map(), {{"rounds", 2}});
  put(kGold, Kind::kCentre, at(14));
  round();
  EXPECT_FALSE(state.is_over);
  round();
  ASSERT_TRUE(state.is_over);
  EXPECT_EQ(result_of(data, state, catalogue).text, "Gold wins, with 2 regions.");
}

}  // namespace
}  // namespace redoubt::frontier
