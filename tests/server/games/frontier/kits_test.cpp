#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/spotting.hpp"
#include "server/games/frontier/traps.hpp"
#include "tests/server/games/frontier/scene.hpp"

namespace redoubt::frontier {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

class Kits : public Campaign {
 protected:
  int effect(Kit kit) const { return data.kits[kit].effect; }
  Shot shot(PieceId blue, PlaceId target) {
    return shot_at(data, state, unit(blue), unit(blue).place, target);
  }
};

TEST_F(Kits, AreChosenAtTrainingAndNeedABarracks) {
  const Command medic = train_order(kBlueCentre, Kind::kInfantry, Kit::kMedic);
  EXPECT_EQ(refusal({medic}), "needs_barracks");
  put(kBlue, Kind::kBarracks, at(2));
  EXPECT_EQ(refusal({train_order(kBlueCentre, Kind::kScout, Kit::kMedic)}), "unknown_kind");
  round({medic});
  round();
  EXPECT_EQ(state.units.at(0).kit, Kit::kMedic);
}

TEST_F(Kits, ArmourStopsSomeOfEachHitButNotOfAGuns) {
  put(kGold, Kit::kArmour, at(9));
  EXPECT_EQ(shot(put(kBlue, Kind::kInfantry, at(8)), at(9)).damage,
            spec(Kind::kInfantry).damage - effect(Kit::kArmour));
  EXPECT_EQ(shot(put(kBlue, Kind::kGun, at(7)), at(9)).damage, spec(Kind::kGun).damage);
}

TEST_F(Kits, GrenadesIgnoreCoverAndDoMoreToAGarrison) {
  const PieceId blue = put(kBlue, Kit::kGrenades, at(21, 1));
  put(kGold, Kind::kInfantry, at(21));
  EXPECT_EQ(shot(blue, at(21)).chance, spec(Kind::kInfantry).accuracy);
  EXPECT_EQ(shot(blue, kGoldCentre).damage, shot(blue, at(21)).damage + effect(Kit::kGrenades));
}

TEST_F(Kits, AMedicHealsAndCalmsThoseBesideItAnywhere) {
  put(kBlue, Kit::kMedic, at(9));
  const PieceId beside = put(kBlue, Kind::kInfantry, at(10));
  const PieceId away = put(kBlue, Kind::kInfantry, at(12));
  const int stress = data.morale.value().thresholds[1] + 1;
  for (const PieceId each : {beside, away}) {
    unit(each).health = 1;
    unit(each).stress = stress;
  }
  round();
  EXPECT_EQ(unit(beside).health, 1 + effect(Kit::kMedic));
  EXPECT_EQ(unit(beside).morale, Morale::kSteady);
  EXPECT_EQ(unit(away).health, 1);
  EXPECT_EQ(unit(away).morale, Morale::kPinned);
}

TEST_F(Kits, CamouflageHidesAUnitInPlainSightUntilAnEnemyIsBesideIt) {
  const PieceId blue = put(kBlue, Kind::kGun, at(9));
  put(kGold, Kit::kCamouflage, at(12));
  EXPECT_TRUE(sees(kBlue, at(12)));
  EXPECT_FALSE(shows(kBlue, foreign_handle(at(12))));
  EXPECT_EQ(refusal({attack_order(blue, at(12))}), "no_target");
  EXPECT_THAT(act({move_order(blue, at(12))}), ElementsAre(kCutShort));
  EXPECT_EQ(unit(blue).place, at(11));
  EXPECT_TRUE(shows(kBlue, foreign_handle(at(12))));
}

TEST_F(Kits, AScoutSpotsCamouflageFromFartherOff) {
  put(kGold, Kit::kCamouflage, at(12));
  const PieceId scout = put(kBlue, Kind::kScout, at(11 - effect(Kit::kCamouflage)));
  EXPECT_FALSE(shows(kBlue, foreign_handle(at(12))));
  act({move_order(scout, at(12 - effect(Kit::kCamouflage)))});
  EXPECT_TRUE(shows(kBlue, foreign_handle(at(12))));
}

TEST_F(Kits, ACamouflagedUnitMovesUnseenPastAWatchAndShowsOnceItFires) {
  const PieceId gun = put(kGold, Kind::kGun, at(13));
  unit(gun, kGold).is_watching = true;
  const PieceId blue = put(kBlue, Kit::kCamouflage, at(8));
  act({move_order(blue, at(11))});
  EXPECT_THAT(news(kGold), IsEmpty());
  EXPECT_EQ(unit(blue).health, spec(Kind::kInfantry).health);

  unit(put(kGold, Kind::kWorker, at(10)), kGold).health = 1;
  unit(blue).spotted_by = 0;
  act({attack_order(blue, at(10))});
  EXPECT_TRUE(shows(kGold, foreign_handle(at(11))));
}

class Traps : public Campaign {
 protected:
  void lay_golds(PlaceId tile) {
    add_trap(state, kGold, tile);
    refresh();
  }
};

TEST_F(Traps, ASapperLaysItsShareOneATurnAndMayLiftThem) {
  const PieceId sapper = put(kBlue, Kit::kSapper, at(9));
  EXPECT_EQ(refusal({order(kLayTrap, put(kBlue, Kind::kInfantry, at(3)), at(3))}), "needs_sapper");
  EXPECT_EQ(refusal({order(kLayTrap, sapper, at(11))}), "out_of_range");
  EXPECT_EQ(refusal({order(kLayTrap, sapper, at(9)), order(kLayTrap, sapper, at(10))}),
            "no_points");
  const auto tiles = data.grid.neighbours(at(9));
  for (const PlaceId tile : std::span(tiles).first(data.kits[Kit::kSapper].effect))
    round({order(kLayTrap, sapper, tile)});
  EXPECT_EQ(refusal({order(kLayTrap, sapper, at(9))}), "no_traps");
  round({order(kClearTrap, sapper, tiles[0])});
  EXPECT_EQ(refusal({order(kLayTrap, sapper, at(9))}), "");
}

TEST_F(Traps, AreHiddenHurtAndStopTheFirstEnemyAndAreUsedUp) {
  const PieceId blue = put(kBlue, Kind::kInfantry, at(8));
  lay_golds(at(10));
  EXPECT_FALSE(shows(kBlue, trap_handle(at(10))));
  EXPECT_TRUE(shows(kGold, trap_handle(at(10))));
  EXPECT_THAT(act({{kMove, {blue}, {at(9), at(10), at(11)}}}), ElementsAre(kCutShort));
  EXPECT_EQ(unit(blue).place, at(10));
  EXPECT_EQ(unit(blue).health, spec(Kind::kInfantry).health - data.traps.damage);
  EXPECT_EQ(unit(blue).points, 0);
  EXPECT_THAT(state.traps, IsEmpty());
  EXPECT_THAT(news(kGold), ElementsAre("A trap at K3 has been sprung or cleared."));
}

TEST_F(Traps, SpareTheirOwnSideAndDirigibles) {
  lay_golds(at(10));
  add_trap(state, kBlue, at(4));
  act({move_order(put(kBlue, Kind::kDirigible, at(9)), at(10)),
       move_order(put(kBlue, Kind::kWorker, at(3)), at(4))});
  EXPECT_EQ(state.traps.size(), 2);
}

TEST_F(Traps, AScoutSpotsOneStopsAndThenGoesRoundIt) {
  const PieceId scout = put(kBlue, Kind::kScout, at(7));
  lay_golds(at(10));
  act({{kMove, {scout}, {at(8), at(9), at(10), at(11)}}});
  EXPECT_EQ(unit(scout).place, at(10 - data.traps.spot_range));
  EXPECT_THAT(news(kBlue), Contains("A trap of Gold is spotted at K3."));
  play({});
  EXPECT_EQ(unit(scout).place, at(11));
  EXPECT_EQ(state.traps.size(), 1);
}

TEST_F(Traps, AStandingOrderStopsBesideAGoalThatProvesToBeOne) {
  const PieceId scout = put(kBlue, Kind::kScout, at(7));
  lay_golds(at(10));
  act({{kMove, {scout}, {at(8), at(9), at(10)}}});
  play({});
  EXPECT_EQ(unit(scout).place, at(9));
  EXPECT_EQ(state.traps.size(), 1);
}

TEST_F(Traps, ASapperWalksUpToOneAndClearsIt) {
  const PieceId sapper = put(kBlue, Kit::kSapper, at(8));
  lay_golds(at(10));
  act(labelled(options({sapper}), "Clear the trap").commands);
  EXPECT_THAT(state.traps, IsEmpty());
  EXPECT_EQ(unit(sapper).health, spec(Kind::kInfantry).health);
}

TEST_F(Traps, AKnownOneThatBarsTheOnlyWayIsCrossed) {
  for (const int row : {0, 1, 3, 4}) lay(at(10, row), Terrain::kWater);
  put(kBlue, Kind::kScout, at(8));
  const PieceId blue = put(kBlue, Kind::kInfantry, at(9));
  lay_golds(at(10));
  act({move_order(blue, at(11))});
  EXPECT_EQ(unit(blue).place, at(10));
}

class Hearing : public Campaign {
 protected:
  /// In the dark, Blue's gun fires at Gold's centre, which a scout of Blue's shows it.
  std::pair<View, std::vector<std::string>> golds_account_of_a_shot_from(PlaceId tile) {
    const State before = state;
    state.weather = Weather::kNight;
    put(kBlue, Kind::kScout, at(23));
    act({attack_order(put(kBlue, Kind::kGun, tile), kGoldCentre)});
    std::pair account(view(kGold), news(kGold));
    state = before;
    return account;
  }
};

TEST_F(Hearing, TellsRoughlyWhereAShotCameFromAndNoMore) {
  const auto [seen, told] = golds_account_of_a_shot_from(at(19));
  EXPECT_THAT(told, Contains("Firing is heard, and marked on the map."));
  EXPECT_NE(find_entry(seen.pieces, gunfire_handle(at(19, 1))), nullptr);
  EXPECT_EQ(golds_account_of_a_shot_from(at(20, 1)), std::pair(seen, told));
  EXPECT_NE(golds_account_of_a_shot_from(at(20, 3)).first, seen);
}

TEST_F(Hearing, ReachesOnlyThoseNearbyAndLastsThroughTheirNextTurn) {
  HexMap map = plain_map();
  map.starts.push_back({at(7), Seat{2}, "centre"});
  begin(map);
  state.weather = Weather::kNight;
  put(kGold, Kind::kInfantry, at(17));
  const PieceId blue = put(kBlue, Kind::kInfantry, at(16));
  act({attack_order(blue, at(17))});
  EXPECT_THAT(news(Seat{2}), IsEmpty());

  put(Seat{2}, Kind::kWorker, at(12));
  unit(blue).points = 1;
  play({attack_order(blue, at(17))});
  play({});
  EXPECT_THAT(state.memories[Seat{2}].heard, Not(IsEmpty()));
  play({});
  EXPECT_THAT(state.memories[Seat{2}].heard, IsEmpty());
}

}  // namespace
}  // namespace redoubt::frontier
