#include "tests/server/games/frontier/scene.hpp"

namespace redoubt::frontier {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

class Moving : public Scene {
 protected:
  /// Water across the map, but for the given row.
  void wall(int column, int gap = -1) {
    for (int row = 0; row < 5; ++row) {
      if (row != gap) lay(at(column, row), Terrain::kWater);
    }
  }
};

TEST_F(Moving, EachTerrainCostsItsPoints) {
  lay(at(3), Terrain::kForest);
  lay(at(4), Terrain::kMountain);
  const PieceId scout = put(kBlue, Kind::kScout, at(2));
  act({move_order(scout, at(3))});
  EXPECT_EQ(unit(scout).points, 4);
  act({move_order(scout, at(4))});
  EXPECT_EQ(unit(scout).points, 1);
  act({move_order(scout, at(5))});
  EXPECT_EQ(unit(scout).points, 0);
}

TEST_F(Moving, AUnitPassesThroughAFriendButCannotStopOnOne) {
  const PieceId first = put(kBlue, Kind::kInfantry, at(2));
  put(kBlue, Kind::kInfantry, at(3));
  put(kBlue, Kind::kInfantry, at(6));
  EXPECT_EQ(refusal({move_order(first, at(3))}), "occupied");
  act({move_order(first, at(7))});
  EXPECT_EQ(unit(first).place, at(5));
}

TEST_F(Moving, AFarGoalBecomesAStandingOrderThatGoesOnEachTurn) {
  const PieceId worker = put(kBlue, Kind::kWorker, at(2));
  round({{kMove, {worker}, {at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), at(11)}}});
  EXPECT_EQ(unit(worker).place, at(6));
  EXPECT_THAT(options({}).idle, testing::Not(Contains(worker)));
  round();
  EXPECT_EQ(unit(worker).place, at(10));
  round();
  EXPECT_EQ(unit(worker).place, at(11));
  EXPECT_THAT(options({}).idle, Contains(worker));
}

TEST_F(Moving, AStandingOrderCanBeCancelledBeforeItGoesOn) {
  const PieceId worker = put(kBlue, Kind::kWorker, at(2));
  round({move_order(worker, at(12))});
  const PlaceId reached = unit(worker).place;
  round({order(kCancel, worker)});
  EXPECT_EQ(unit(worker).place, reached);
}

TEST_F(Moving, AGoalThatCannotBeReachedIsRefused) {
  wall(4);
  const PieceId scout = put(kBlue, Kind::kScout, at(2));
  EXPECT_EQ(refusal({move_order(scout, at(6))}), "unreachable");
  EXPECT_EQ(refusal({move_order(scout, at(4))}), "impassable");
}

TEST_F(Moving, ARouteIgnoresWhatIsNotKnownAndEndsWhenItProvesImpossible) {
  wall(13);
  const PieceId scout = put(kBlue, Kind::kScout, at(2));
  EXPECT_THAT(act({move_order(scout, at(15))}), ElementsAre(kCutShort));
  EXPECT_THAT(news(kBlue), Contains(testing::HasSubstr("There is no way there.")));
  EXPECT_FALSE(unit(scout).has_orders());
}

TEST_F(Moving, AStandingOrderFindsAWayRoundWhatItDiscovers) {
  wall(11, 0);
  const PieceId scout = put(kBlue, Kind::kScout, at(2));
  round({move_order(scout, at(13))});
  round();
  round();
  EXPECT_EQ(unit(scout).place, at(13));
}

TEST_F(Moving, AListStopsWhenAnEnemyIsNewlySightedAndTheRestIsReturned) {
  const PieceId scout = put(kBlue, Kind::kScout, at(3));
  put(kGold, Kind::kInfantry, at(11));
  EXPECT_THAT(play({move_order(scout, at(8)), train_order(kBlueCentre, Kind::kScout)}),
              ElementsAre(kCutShort, kReturned));
  EXPECT_EQ(unit(scout).place, at(5));
  EXPECT_EQ(state.seat, kBlue);
  EXPECT_THAT(province().queue, IsEmpty());
  EXPECT_THAT(news(kBlue), Contains("Gold Infantry is sighted at L3."));
  play({});
  EXPECT_EQ(unit(scout).place, at(8));
  EXPECT_EQ(state.seat, kGold);
}

TEST_F(Moving, AStandingOrderThatSightsAnEnemyKeepsTheTurnOpen) {
  const PieceId worker = put(kBlue, Kind::kWorker, at(2));
  put(kGold, Kind::kInfantry, at(14));
  round({move_order(worker, at(10))});
  play({});
  EXPECT_EQ(unit(worker).place, at(8));
  EXPECT_EQ(state.seat, kBlue);
}

TEST_F(Moving, TheLastListOfATurnCannotPauseAndIsNotStopped) {
  const PieceId scout = put(kBlue, Kind::kScout, at(3));
  put(kGold, Kind::kInfantry, at(11));
  for (int list = 1; list < data.lists_a_turn; ++list) act({});
  EXPECT_EQ(refusal({pause_order()}), "last_list");
  EXPECT_THAT(play({move_order(scout, at(8))}), ElementsAre(kDone));
  EXPECT_EQ(state.seat, kGold);
}

TEST_F(Moving, AUnitThatWalksIntoAHiddenEnemyStopsAndSeesThatTileForTheTurn) {
  lay(at(4), Terrain::kForest);
  const PieceId infantry = put(kBlue, Kind::kInfantry, at(3));
  put(kGold, Kind::kWorker, at(4));
  EXPECT_EQ(refusal({attack_order(infantry, at(4))}), "no_target");
  EXPECT_THAT(play({move_order(infantry, at(4))}), ElementsAre(kCutShort));
  EXPECT_EQ(unit(infantry).place, at(3));
  EXPECT_EQ(refusal({attack_order(infantry, at(4))}), "");
  play({});
  EXPECT_FALSE(sees(kBlue, at(4)));
}

TEST_F(Moving, OthersAreToldOnlyThePartOfAMoveThatTheySee) {
  const PieceId scout = put(kBlue, Kind::kScout, at(17));
  act({move_order(scout, at(14))});
  EXPECT_THAT(news(kGold), ElementsAre("Blue Scout moves out of sight at Q3."));
  act({move_order(scout, at(12))});
  EXPECT_THAT(news(kGold), IsEmpty());
  EXPECT_FALSE(stirred.has(kGold));
}

TEST_F(Moving, NonsenseIsRefused) {
  const PieceId scout = put(kBlue, Kind::kScout, at(3));
  EXPECT_EQ(refusal({{kVerbs}}), "unknown_command");
  EXPECT_EQ(refusal({{kMove, {scout}}}), "malformed_command");
  EXPECT_EQ(refusal({move_order(scout, kNowhere)}), "unknown_place");
  EXPECT_EQ(refusal({{kMove, {scout}, {kNowhere, at(5)}}}), "unknown_place");
  EXPECT_EQ(refusal({move_order(building_handle(kGoldCentre), at(4))}), "unknown_piece");
  EXPECT_EQ(refusal({move_order(building_handle(kBlueCentre), at(4))}), "wrong_piece");
  EXPECT_EQ(refusal({build_order(scout, kNowhere, Kind::kFarm)}), "not_your_region");
  EXPECT_EQ(refusal({build_order(scout, at(3), Kind::kCentre)}), "unknown_kind");
  EXPECT_EQ(refusal({train_order(kBlueCentre, Kind::kFarm)}), "unknown_kind");
  EXPECT_EQ(refusal({pause_order(), move_order(scout, at(4))}), "after_pause");
}

}  // namespace
}  // namespace redoubt::frontier
