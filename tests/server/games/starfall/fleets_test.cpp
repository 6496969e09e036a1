#include "server/games/starfall/fleets.hpp"

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/travel.hpp"
#include "tests/server/games/starfall/scene.hpp"

namespace redoubt::starfall {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

using Flight = Scene;
using Fleets = Scene;
using Settling = Scene;
using SensorRange = Scene;

/// Three empires with no troops, as in 0.1.0, that can pay any upkeep. A frigate overcomes 8
/// population a turn.
class Sieges : public Scene {
 protected:
  Sieges() {
    begin(3, "war = {}");
    data.troops_per_size = 2;
    data.siege_loss_percent = 25;
    for (Empire& empire : state.empires) empire.reserve = 100'000;
    found(kGold, planet(2), 40);
  }
};

TEST_F(Flight, GoesOnlyWithinFuelRangeOfAColonyWhichResearchAndColoniesExtend) {
  const PieceId scout = put(kBlue, 0, {{kScout, 1}});
  EXPECT_EQ(refusal({move_order(scout, star(2))}), "");
  EXPECT_EQ(refusal({move_order(scout, star(3))}), "out_of_range");
  blue().levels[kRange] = 2;
  EXPECT_EQ(refusal({move_order(scout, star(3))}), "");
  EXPECT_EQ(refusal({move_order(scout, star(12))}), "out_of_range");
  found(kBlue, planet(9), 10);
  EXPECT_EQ(refusal({move_order(scout, star(12))}), "");
  EXPECT_EQ(refusal({move_order(scout, star(19))}), "unknown_place");
}

TEST_F(Flight, TakesTurnsInWhichTheFleetTakesNoOrdersAndMeetsNobody) {
  const PieceId scout = put(kBlue, 0, {{kScout, 1}});
  put(kGold, 1, {{kFrigate, 5}});
  round({{move_order(scout, star(2))}});
  EXPECT_EQ(refusal({move_order(scout, star(0))}), "in_flight");
  EXPECT_EQ(refusal({scrap_order(scout)}), "in_flight");
  EXPECT_THAT(heard(News::kBattle), IsEmpty());
  round();
  EXPECT_EQ(fleet(scout).place, star(2));
  EXPECT_THAT(known().stars,
              ElementsAre(Field(&KnownStar::id, star(0)), Field(&KnownStar::id, star(2))));

  blue().levels[kSpeed] = 5;
  round({{move_order(scout, star(0))}});
  EXPECT_EQ(fleet(scout).place, star(0));
}

TEST_F(Flight, IsSlowedInANebula) {
  data.nebula_slowness = 2;
  data.galaxy.nebulae = {{{20, 30}, 5}};
  EXPECT_EQ(journey_length(data, star(0), star(2)), 30);
  const PieceId scout = put(kBlue, 0, {{kScout, 1}});
  round({{move_order(scout, star(2))}});
  round();
  EXPECT_EQ(turns_left(data, blue(), fleet(scout)), 1);
  round();
  EXPECT_EQ(fleet(scout).place, star(2));
}

TEST_F(Flight, AStarsNameAndPlanetsAreLearntOnArrivalAndByTheExplorerAlone) {
  const PieceId scout = put(kBlue, 0, {{kScout, 1}});
  EXPECT_EQ(known().stars.size(), 1U);
  round({{move_order(scout, star(1))}});
  EXPECT_EQ(heard(News::kExplored), (Heard{{0, 2}}));
  EXPECT_EQ(known().stars.at(1).name, "S1");
  EXPECT_EQ(known().stars.at(1).planets.at(1).planet, (Planet{40, 4}));
  EXPECT_EQ(known(kGold).stars.size(), 1U);
  EXPECT_THAT(known(kSpectator).stars, IsEmpty());
}

TEST_F(Flight, ExplorersTakeDifferentStarsWaitAtTheEdgeOfRangeAndGoOnWhenItGrows) {
  const PieceId first = put(kBlue, 0, {{kScout, 1}});
  const PieceId second = put(kBlue, 0, {{kScout, 1}});
  round({{explore_order(first), explore_order(second)}});
  rounds(3);
  EXPECT_EQ(fleet(first).place, star(1));
  EXPECT_EQ(fleet(second).place, star(2));
  blue().levels[kRange] = 2;
  rounds(2);
  EXPECT_EQ(known().stars.back().id, star(3));
}

TEST_F(Fleets, SplitAtOnceSoThatBothPartsCanLeaveInTheSameRound) {
  const PieceId whole = put(kBlue, 0, {{kScout, 2}, {kFrigate, 3}});
  EXPECT_EQ(refusal({split_order(whole, {2, 3})}), "bad_split");
  EXPECT_EQ(refusal({split_order(whole, {0, 0})}), "bad_split");
  EXPECT_EQ(refusal({split_order(whole, {3, 0})}), "bad_number");
  EXPECT_EQ(refusal({split_order(whole, {1})}), "malformed_command");
  const PieceId part{blue().fleets_raised};
  round({{split_order(whole, {2, 1}), move_order(part, star(1)), move_order(whole, star(2))}});
  EXPECT_THAT(fleet(whole).stacks, ElementsAre(Stack{kFrigate, 2}));
  EXPECT_THAT(fleet(part).stacks, ElementsAre(Stack{kScout, 2}, Stack{kFrigate, 1}));
  EXPECT_EQ(fleet(part).place, star(1));
}

TEST_F(Fleets, MergeAtOneStarIntoTheFirstWhichKeepsItsOrders) {
  const PieceId one = put(kBlue, 0, {{kScout, 1}, {kFrigate, 1}});
  const PieceId other = put(kBlue, 0, {{kFrigate, 2}});
  const PieceId far = put(kBlue, 1, {{kScout, 1}});
  EXPECT_EQ(refusal({merge_order({one, far})}), "bad_merge");
  EXPECT_EQ(refusal({merge_order({one, one})}), "bad_merge");
  EXPECT_EQ(refusal({merge_order({other, one}), explore_order(one)}), "unknown_piece");
  round({{move_order(other, star(1)), merge_order({other, one})}});
  EXPECT_EQ(blue().fleets.size(), 2U);
  EXPECT_THAT(fleet(other).stacks, ElementsAre(Stack{kScout, 1}, Stack{kFrigate, 3}));
  EXPECT_EQ(fleet(other).place, star(1));
}

TEST_F(Fleets, AreScrappedAtAColonyForPartOfTheirCost) {
  data.interest = {};
  EXPECT_EQ(refusal({scrap_order(put(kGold, 17, {{kScout, 1}}))}, kGold), "no_colony");
  round({{scrap_order(put(kBlue, 0, {{kFrigate, 3}}))}});
  EXPECT_THAT(blue().fleets, IsEmpty());
  EXPECT_EQ(blue().reserve,
            Credits{100} * data.tax + Credits{3} * (cost_of(kFrigate) * data.scrap_percent / 100));
}

TEST_F(Fleets, ThatMeetFightIfAnyIsArmedAndOnlyTheFightersHearOfIt) {
  begin(3);
  put(kBlue, 5, {{kScout, 1}});
  put(kGold, 5, {{kScout, 1}});
  round();
  EXPECT_THAT(heard(News::kBattle), IsEmpty());
  put(kBlue, 5, {{kFrigate, 5}});
  round();
  EXPECT_EQ(heard(News::kLosses, kGold), (Heard{{0, 0, 6}, {1, 1, 0}}));
  EXPECT_THAT(gold().fleets, IsEmpty());
  EXPECT_THAT(heard(News::kBattle, kRed), IsEmpty());
}

TEST_F(Settling, UsesUpAPodForEachFreePlanetTheLargestFirst) {
  EXPECT_EQ(refusal({settle_order(put(kBlue, 0, {{kScout, 1}}), star(1))}), "no_pod");
  const PieceId one = put(kBlue, 0, {{kSettler, 1}});
  const PieceId more = put(kBlue, 0, {{kSettler, 2}});
  round({{settle_order(one, star(1)), fund_all_order({0, 0, 1})}});
  EXPECT_EQ(colony(planet(1)).population, data.settlers);
  EXPECT_THAT(colony(planet(1)).shares, ElementsAre(0, 0, 1, 0));
  EXPECT_EQ(owner_of(state, planet(1, 1)), kNobody);
  EXPECT_EQ(refusal({explore_order(one)}), "unknown_piece");

  round({{settle_order(more, star(1))}});
  EXPECT_EQ(owner_of(state, planet(1, 1)), kBlue);
  EXPECT_EQ(heard(News::kNoRoom).size(), 1U);
  EXPECT_THAT(fleet(more).stacks, ElementsAre(Stack{kSettler, 1}));
  EXPECT_TRUE(fleet(more).is_idle());
}

TEST_F(Settling, RivalsTakeAPlanetEachInAnOrderDrawnByLot) {
  const PieceId blues = put(kBlue, 9, {{kSettler, 2}});
  const PieceId golds = put(kGold, 9, {{kSettler, 2}});
  const State met = state;
  int blue_first = 0;
  for (int trial = 0; trial < 20; ++trial) {
    state = met;
    round({{settle_order(blues, star(9))}, {settle_order(golds, star(9))}});
    ASSERT_EQ(blue().colonies.size(), 2U);
    ASSERT_EQ(gold().colonies.size(), 2U);
    blue_first += owner_of(state, planet(9)) == kBlue ? 1 : 0;
  }
  EXPECT_THAT(blue_first, testing::AllOf(testing::Gt(3), testing::Lt(17)));
}

TEST_F(Settling, ComesAfterTheBattle) {
  put(kGold, 1, {{kFrigate, 10}});
  round({{settle_order(put(kBlue, 0, {{kSettler, 1}}), star(1))}});
  EXPECT_THAT(blue().fleets, IsEmpty());
  EXPECT_EQ(owner_of(state, planet(1)), kNobody);
}

TEST_F(SensorRange, ShowsFleetsNearAColonyOrAFleetAndOnlyTheirBulk) {
  put(kGold, 2, {{kScout, 2}, {kFrigate, 3}});
  put(kGold, 3, {{kScout, 1}});
  EXPECT_THAT(known().contacts,
              ElementsAre(Contact{kGold, star(2), kNowhere, 0, Kind::kWarfleet, 5, 14, 12}));
  put(kBlue, 1, {{kScout, 1}});
  EXPECT_EQ(known().contacts.size(), 2U);
  EXPECT_THAT(known(kSpectator).contacts, IsEmpty());
}

TEST_F(SensorRange, ShowsAFleetInFlightWhereItIs) {
  found(kGold, planet(3), 10);
  round({{}, {move_order(put(kGold, 4, {{kScout, 1}}), star(1))}});
  EXPECT_THAT(known().contacts, IsEmpty());
  round();
  EXPECT_THAT(known().contacts, ElementsAre(Field(&Contact::goal, star(1))));
}

TEST_F(SensorRange, AStarOutOfSightIsRememberedAsItWas) {
  found(kGold, planet(6), 10);
  const PieceId scout = put(kBlue, 6, {{kScout, 1}});
  round({{move_order(scout, star(0))}});
  rounds(2);
  found(kGold, planet(6, 1), 10);
  colony(planet(6)).population = 50;
  round();
  const KnownStar remembered = known().stars.at(1);
  EXPECT_EQ(remembered.seen_round, 3U);
  EXPECT_EQ(remembered.planets[0].population, 10);
  EXPECT_EQ(remembered.planets[1].owner, kNobody);
}

TEST_F(Sieges, TakeAPlanetWithItsWorksOnceAllItsPeopleAreOvercome) {
  EXPECT_EQ(refusal({invade_order(put(kBlue, 0, {{kScout, 1}}), star(2))}), "unarmed");
  colony(planet(2)).works[kFactories] = 9;
  const PieceId army = put(kBlue, 1, {{kFrigate, 2}});
  round({{invade_order(army, star(2))}});
  EXPECT_EQ(heard(News::kBesieged, kGold), (Heard{{0, 1, 40}}));
  round();
  EXPECT_EQ(owner_of(state, planet(2)), kGold);
  round();
  EXPECT_EQ(heard(News::kCaptured, kGold), (Heard{{0, 1}}));
  EXPECT_EQ(owner_of(state, planet(2)), kBlue);
  EXPECT_EQ(colony(planet(2)).population, 30);
  EXPECT_EQ(colony(planet(2)).works[kFactories], 9);
  EXPECT_TRUE(fleet(army).is_idle());
}

TEST_F(Sieges, NeedAnOrderAndStartAgainWhenInterrupted) {
  const PieceId army = put(kBlue, 2, {{kFrigate, 2}});
  round();
  EXPECT_EQ(colony(planet(2)).siege, 0);
  round({{invade_order(army, star(2))}});
  EXPECT_EQ(colony(planet(2)).siege, 16);
  round({{move_order(army, star(2))}});
  EXPECT_EQ(colony(planet(2)).siege, 0);
}

TEST_F(Sieges, MakeNoHeadwayWhileTheOwnerHasAnArmedShipThere) {
  data.ships.battle_rounds = 1;
  data.ships.health_per_size = 1000;
  put(kGold, 2, {{kFrigate, 1}});
  round({{invade_order(put(kBlue, 2, {{kFrigate, 5}}), star(2))}});
  EXPECT_EQ(owner_of(state, planet(2)), kGold);
  gold().fleets.clear();
  round();
  EXPECT_EQ(owner_of(state, planet(2)), kBlue);
}

TEST_F(Sieges, AreNotInheritedByAnotherEmpire) {
  const PieceId blues = put(kBlue, 2, {{kFrigate, 4}});
  round({{invade_order(blues, star(2))}});
  const PieceId reds = put(kRed, 2, {{kFrigate, 1}});
  round({{move_order(blues, star(1))}, {}, {invade_order(reds, star(2))}});
  EXPECT_EQ(heard(News::kBesieged, kGold), (Heard{{2, 1, 20}}));
}

}  // namespace
}  // namespace redoubt::starfall
