#include "server/games/frontier/morale.hpp"

#include "server/games/frontier/combat.hpp"
#include "tests/server/games/frontier/scene.hpp"

namespace redoubt::frontier {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Nerves : public Campaign {
 protected:
  MoraleRules rules = data.morale.value();

  /// Gold's turn begins with its infantry under this much stress, from fire out of the west.
  Unit& under(int stress) {
    const PieceId gold = put(kGold, Kind::kInfantry, at(12));
    unit(gold, kGold).stress = stress;
    unit(gold, kGold).fired_from = 3;
    play({});
    return unit(gold, kGold);
  }
  int threshold(Morale morale) const { return rules.thresholds[index_of(morale)]; }
};

TEST_F(Nerves, HitsAndMissesAddStress) {
  const PieceId first = put(kBlue, Kind::kInfantry, at(11));
  const PieceId second = put(kBlue, Kind::kScout, at(11, 1));
  const PieceId gold = put(kGold, Kind::kInfantry, at(12));
  act({attack_order(first, at(12))});
  EXPECT_EQ(unit(gold, kGold).stress, rules.hit);
  shot_roll = 100;
  act({attack_order(second, at(12))});
  EXPECT_EQ(unit(gold, kGold).stress, rules.hit + rules.miss);
}

TEST_F(Nerves, FireFromTwoSidesAddsMoreAndThePlayerIsToldBeforehand) {
  const PieceId west = put(kBlue, Kind::kInfantry, at(11));
  const PieceId east = put(kBlue, Kind::kInfantry, at(13));
  const PieceId gold = put(kGold, Kind::kInfantry, at(12));
  const Commands draft{attack_order(west, at(12))};
  EXPECT_THAT(labelled(options({east}, kNowhere, kNowhere, draft), "Attack").about,
              HasSubstr("crossfire"));
  act({draft[0], attack_order(east, at(12))});
  EXPECT_EQ(unit(gold, kGold).stress, 2 * rules.hit + rules.crossfire);
}

TEST_F(Nerves, ADeathStressesFriendsNearby) {
  const PieceId blue = put(kBlue, Kind::kInfantry, at(11));
  unit(put(kGold, Kind::kScout, at(12)), kGold).health = 1;
  const PieceId near = put(kGold, Kind::kInfantry, at(12 + rules.death_range));
  const PieceId far = put(kGold, Kind::kInfantry, at(13 + rules.death_range));
  act({attack_order(blue, at(12))});
  EXPECT_EQ(unit(near, kGold).stress, rules.death);
  EXPECT_EQ(unit(far, kGold).stress, 0);
}

TEST_F(Nerves, LittleStressDoesNothingAndFades) {
  const Unit& gold = under(threshold(Morale::kPinned) - 1);
  EXPECT_EQ(gold.morale, Morale::kSteady);
  EXPECT_EQ(gold.stress, std::max(0, threshold(Morale::kPinned) - 1 - rules.recovery));
}

TEST_F(Nerves, APinnedUnitHasHalfItsMovesAndAimsWorse) {
  const Unit& gold = under(threshold(Morale::kPinned));
  EXPECT_EQ(gold.points, spec(Kind::kInfantry).moves / 2);
  EXPECT_EQ(accuracy_of(data, state, gold), spec(Kind::kInfantry).accuracy - rules.pinned_accuracy);
  EXPECT_THAT(news(kGold), Contains("Gold Infantry at M3 is pinned."));
}

TEST_F(Nerves, AUnitThatFallsBackStepsAwayFromTheFireAndCannotFire) {
  const Unit& gold = under(threshold(Morale::kFallingBack));
  EXPECT_EQ(gold.place, at(13));
  EXPECT_GT(gold.points, 0);
  EXPECT_EQ(refusal({order(kWatch, gold.id)}), "shaken");
}

TEST_F(Nerves, ARoutedUnitRunsAsFarAsItCanAndRecoversInLaterTurns) {
  const Unit gold = under(threshold(Morale::kRouted));
  EXPECT_EQ(gold.place, at(12 + spec(Kind::kInfantry).moves));
  EXPECT_EQ(gold.points, 0);
  for (int turn = 0; turn < 2 * (threshold(Morale::kRouted) / rules.recovery + 1); ++turn) play({});
  EXPECT_EQ(unit(gold.id, kGold).morale, Morale::kSteady);
}

TEST_F(Nerves, CoverRankAndFriendsSteadyAUnit) {
  const PieceId blue = put(kBlue, Kind::kInfantry, at(8));
  EXPECT_EQ(steadiness_of(data, state, unit(blue)), 0);
  lay(at(8), Terrain::kForest);
  unit(blue).experience = data.experience_a_rank;
  for (const PlaceId tile : data.grid.neighbours(at(8))) put(kBlue, Kind::kInfantry, tile);
  const int steadiness = rules.cover + rules.rank + rules.friends;
  EXPECT_EQ(steadiness_of(data, state, unit(blue)), steadiness);
  unit(blue).stress = threshold(Morale::kPinned) + steadiness - 1;
  EXPECT_EQ(morale_due(data, state, unit(blue)), Morale::kSteady);
}

using Garrisons = Campaign;

TEST_F(Garrisons, FireOnceARoundAtWhatComesNearAndDoNotStopIt) {
  const KindSpec& centre = spec(Kind::kCentre);
  const PieceId first = put(kBlue, Kind::kInfantry, at(21 - centre.range));
  const PieceId second = put(kBlue, Kind::kInfantry, at(20 - centre.range));
  const int whole = spec(Kind::kInfantry).health;
  EXPECT_THAT(act({move_order(first, at(21)), move_order(second, at(20))}), testing::Each(kDone));
  EXPECT_EQ(unit(first).place, at(21));
  EXPECT_EQ(unit(first).health, whole - centre.damage);
  EXPECT_EQ(unit(second).health, whole);
  round();
  act({attack_order(first, kGoldCentre)});
  EXPECT_EQ(unit(first).health, whole - 2 * centre.damage);
}

TEST_F(Garrisons, CannotAnswerAGunAndFireNoMoreOnceEmpty) {
  const PieceId gun = put(kBlue, Kind::kGun, at(22 - spec(Kind::kGun).range));
  const PieceId infantry = put(kBlue, Kind::kInfantry, at(18));
  building(kGoldCentre).garrison = 1;
  act({attack_order(gun, kGoldCentre), move_order(infantry, at(21))});
  EXPECT_EQ(unit(gun).health, spec(Kind::kGun).health);
  EXPECT_EQ(unit(infantry).health, spec(Kind::kInfantry).health);
}

TEST_F(Garrisons, ProtectFriendsBesideThem) {
  const PieceId beside = put(kGold, Kind::kInfantry, at(21));
  const PieceId away = put(kGold, Kind::kInfantry, at(20));
  EXPECT_EQ(cover_of(data, state, unit(beside, kGold)), data.protection);
  EXPECT_EQ(cover_of(data, state, unit(away, kGold)), 0);
  building(kGoldCentre).garrison = 0;
  EXPECT_EQ(cover_of(data, state, unit(beside, kGold)), 0);
}

}  // namespace
}  // namespace redoubt::frontier
