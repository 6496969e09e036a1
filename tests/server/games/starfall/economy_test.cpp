#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/overrun.hpp"
#include "server/games/starfall/travel.hpp"
#include "tests/server/games/starfall/scene.hpp"

namespace redoubt::starfall {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using Treasury = Scene;
using Shipyards = Scene;
using Laboratories = Scene;
using Population = Scene;

TEST(Overrun, FiftyFactoriesMake294PointsFor2958CreditsOfWhich2664AreOverrun) {
  const Effort effort = effort_for(294, 50, 0);
  EXPECT_EQ(effort.points, 294);
  EXPECT_EQ(effort.cost, 2958);
  EXPECT_EQ(effort.overrun(), 2664);
}

TEST(Overrun, DoublesThePriceWithEachShiftAndResearchTakesOffOnlyTheExtra) {
  EXPECT_EQ(effort_for(50, 50, 0).cost, 50);
  EXPECT_EQ(effort_for(51, 50, 0).cost, 52);
  EXPECT_EQ(effort_for(101, 50, 0).cost, 154);
  EXPECT_EQ(effort_for(294, 50, 50).cost, 294 + 1332);
  EXPECT_EQ(effort_for(9999, 50, 0).points, 500);
  EXPECT_EQ(effort_for(9999, 0, 0).points, 0);
}

TEST(Overrun, CreditsBuyAsManyPointsAsTheyCover) {
  EXPECT_EQ(effort_within(2958, 400, 50, 0).points, 294);
  EXPECT_EQ(effort_within(2957, 400, 50, 0).points, 293);
  EXPECT_EQ(effort_within(0, 400, 50, 0).points, 0);
}

TEST_F(Shipyards, ChargeTheOverrunThatTheBudgetForetold) {
  data.interest = {};
  colony(planet(0)).works[kFactories] = 50;
  blue().reserve = 3000;
  const Commands list{build_order(star(0), kFrigate, 100), pace_order(star(0), 588)};
  EXPECT_EQ(sketch(list)->budget().production, 2958);
  EXPECT_EQ(sketch(list)->budget().overrun, 2664);
  round({list});
  EXPECT_EQ(blue().reserve, 3000 + 100 * data.tax - 2958);
  EXPECT_EQ(blue().fleets.at(0).stacks.at(0).count, 294 / cost_of(kFrigate));
  EXPECT_EQ(blue().yards[0].points, 294 % cost_of(kFrigate));
}

TEST_F(Treasury, RefusesOrdersPastIncomeAndReserveWithTheShortfall) {
  data.interest = {};
  colony(planet(0)).works[kFactories] = 50;
  const Commands list{build_order(star(0), kFrigate, 100), pace_order(star(0), 588)};
  blue().reserve = 2900 - 100 * data.tax;
  EXPECT_EQ(sketch(list).error(),
            (Refusal{"shortfall",
                     "Your orders would cost 2958 credits, and income and reserve come to 2900: "
                     "58 short.",
                     1}));
  blue().reserve += 58;
  round({list});
  EXPECT_EQ(blue().reserve, 0);
  EXPECT_THAT(heard(News::kCutBack), IsEmpty());
}

TEST_F(Treasury, FundsPlanetsThenResearchThenShipyardsWhenStandingOrdersOutgrowIt) {
  data.tax = 1;
  colony(planet(0)).works = {40, 20, 25};
  colony(planet(0)).shares = {data.works_cost[kFactories], 0, 0};
  data.factories_percent = 100;
  blue().weights = {1, 0, 0, 0, 0};
  data.level_cost = 1000;
  blue().yards[0] = {star(0), 300, 0, {{kFrigate, 100}}};
  const Credits wanted = data.works_cost[kFactories] + 20 + 40 * (1 + 2 + 4);

  EXPECT_EQ(refusal({pace_order(star(0), 400)}), "shortfall");
  EXPECT_EQ(refusal({pace_order(star(0), 250), fund_all_order({})}), "");
  round();
  EXPECT_EQ(heard(News::kCutBack), (Heard{{0, wanted - 100}}));
  EXPECT_EQ(colony(planet(0)).works[kFactories], 41);
  EXPECT_EQ(blue().studied[kRange], 20);
  EXPECT_LT(blue().reserve, 2);
}

TEST_F(Treasury, PaysTaxesAndInterestOnWhatWasUnspentAndTakesUpkeep) {
  data.interest = {10, 3};
  blue().reserve = gold().reserve = 2000;
  gold().levels[kInterest] = 5;
  put(kBlue, 0, {{kScout, 2}, {kFrigate, 3}});
  round();
  EXPECT_EQ(blue().reserve,
            2020 + 100 * data.tax - 2 * upkeep_of(kScout) - 3 * upkeep_of(kFrigate));
  EXPECT_EQ(gold().reserve, 2050 + 100 * data.tax);
}

TEST_F(Treasury, GetsBackTheFundingOfAFullField) {
  data.tax = 2;
  data.works_cost = {10, 12, 6, 50};
  const int most = works_limit(data, colony(planet(0)).planet, kFactories);
  colony(planet(0)).works[kFactories] = most - 1;
  const Commands list{fund_order(planet(0), {30, 20, 50})};
  EXPECT_EQ(sketch(list)->budget().returned, 50 + 100);
  round({list});
  EXPECT_THAT(colony(planet(0)).works, ElementsAre(most, 3, 25, 0));
  EXPECT_THAT(colony(planet(0)).saved, ElementsAre(0, 4, 0, 0));
  EXPECT_EQ(blue().reserve, 150);
}

TEST_F(Treasury, SharesOutNoMoreThanAllOfAPlanetsTaxes) {
  EXPECT_EQ(refusal({fund_order(planet(0), {50, 50, 1})}), "bad_shares");
  EXPECT_EQ(refusal({fund_all_order({101, -1, 0})}), "bad_number");
  EXPECT_EQ(refusal({fund_order(planet(0, 1), {})}), "no_colony");
  EXPECT_EQ(refusal({fund_order(planet(18), {})}), "no_colony");
}

TEST_F(Shipyards, UseOnlyTheFactoriesOfTheirOwnSystem) {
  colony(planet(0)).works[kFactories] = 4;
  found(kBlue, planet(0, 1), 10).works[kFactories] = 3;
  found(kBlue, planet(5), 10).works[kFactories] = 2;
  found(kBlue, planet(7), 10);
  round({{build_order(star(0), kSettler, 1), build_order(star(5), kSettler, 1),
          build_order(star(7), kSettler, 1)}});
  EXPECT_EQ(blue().yards[0].points, 7);
  EXPECT_EQ(blue().yards[1].points, 2);
  EXPECT_EQ(blue().yards[2].points, 0);
  EXPECT_EQ(refusal({build_order(star(1), kScout, 1)}), "no_colony");
}

TEST_F(Shipyards, LaunchAtTheirStarAndMakeNoMorePointsThanTheQueueNeeds) {
  data.interest = {};
  found(kBlue, planet(5), 10).works[kFactories] = 1000;
  blue().reserve = 5000;
  const PieceId guard = put(kBlue, 5, {{kFrigate, 1}});
  round({{build_order(star(5), kScout, 2), build_order(star(5), kFrigate, 2)}});
  ASSERT_EQ(blue().fleets.size(), 3U);
  EXPECT_THAT(fleet(guard).stacks, ElementsAre(Stack{kFrigate, 3}));
  EXPECT_THAT(blue().fleets[2].stacks, ElementsAre(Stack{kScout, 1}));
  EXPECT_EQ(blue().fleets[2].place, star(5));
  EXPECT_THAT(blue().yards[1].queue, IsEmpty());
  EXPECT_EQ(blue().reserve, 5000 + 110 * data.tax - upkeep_of(kFrigate) -
                                2 * (cost_of(kScout) + cost_of(kFrigate)));
}

TEST_F(Shipyards, KeepThePointsOfACancelledShipAndBuildADesignFromTheSameList) {
  const auto points = static_cast<int>(cost_of(kScout));
  colony(planet(0)).works[kFactories] = points;
  round({{build_order(star(0), kSettler, 1)}});
  round({{unqueue_order(star(0), 0), pace_order(star(0), 0), design_order({"Probe", 1}),
          build_order(star(0), 4, 1)}});
  EXPECT_THAT(blue().fleets.at(0).stacks, ElementsAre(Stack{4, 1}));
  EXPECT_EQ(refusal({design_order({"Probe", 2})}), "bad_design");
  EXPECT_EQ(refusal({design_order({"Giant", 17})}), "bad_design");
  EXPECT_EQ(refusal({design_order({"Crammed", 1, {}, 99})}), "bad_design");
}

TEST_F(Laboratories, WorkAsOneWithOverrunAndShareTheirPointsByWeight) {
  data.level_cost = 1000;
  colony(planet(0)).works[kLabs] = 15;
  found(kBlue, planet(9), 100).works[kLabs] = 5;
  round({{research_order(200, {30, 0, 10, 0, 0})}});
  EXPECT_THAT(blue().studied, ElementsAre(30, 0, 10, 0, 0));
  EXPECT_EQ(blue().reserve, 200 * data.tax - 20 - 2 * 20);
}

TEST_F(Laboratories, ReachLevelsThatCostTheSquareAndCarryOverWhatIsLeft) {
  data.level_cost = 4;
  colony(planet(0)).works[kLabs] = 23;
  round({{research_order(100, {1, 0, 0, 0, 0})}});
  EXPECT_EQ(heard(News::kDiscovered), (Heard{{0, 1}, {0, 2}}));
  EXPECT_THAT(heard(News::kDiscovered, kGold), IsEmpty());
  EXPECT_EQ(blue().studied[kRange], 23 - 4 - 16);
  EXPECT_EQ(fuel_range(data, blue()), 30);
}

TEST_F(Laboratories, SpendNothingOnAFinishedField) {
  colony(planet(0)).works[kLabs] = 10;
  blue().levels[kRange] = data.most_level;
  EXPECT_EQ(sketch({research_order(100, {1, 0, 0, 0, 0})})->budget().research, 0);
  data.level_cost = 1000;
  round({{research_order(100, {99, 1, 0, 0, 0})}});
  EXPECT_THAT(blue().studied, ElementsAre(0, 10, 0, 0, 0));
}

TEST_F(Population, GrowsWhileThereIsFoodAndRoom) {
  data.growth_percent = 8;
  data.forage = 14;
  colony(planet(0)).population = 50;
  found(kBlue, planet(1, 1), 39);
  found(kBlue, planet(2), 29).works[kFarms] = 4;
  round();
  EXPECT_EQ(colony(planet(0)).population, 54);
  EXPECT_EQ(colony(planet(1, 1)).population, 40);
  EXPECT_EQ(colony(planet(2)).population, 14 + 4 * 4);
}

TEST_F(Population, MigratesFromAFullPlanetToColoniesWithFoodAndRoom) {
  data.growth_percent = 8;
  found(kBlue, planet(3), 10);
  found(kBlue, planet(6), 25);
  found(kBlue, planet(9), data.forage).works[kFarms] = 0;
  round();
  EXPECT_EQ(colony(planet(0)).population, 100);
  EXPECT_EQ(colony(planet(3)).population, 10 + 1 + 2);
  EXPECT_EQ(colony(planet(6)).population, 25 + 2 + 2);
  EXPECT_EQ(colony(planet(9)).population, data.forage);
}

TEST_F(Population, IsFedByItsOwnSystemAloneAndAQuarterOfTheHungryDie) {
  data.forage = 14;
  colony(planet(0)).population = 20;
  found(kBlue, planet(0, 1), 34).works[kFarms] = 0;
  found(kBlue, planet(1), 34).works[kFarms] = 0;
  round();
  EXPECT_EQ(colony(planet(0, 1)).population, 34);
  EXPECT_EQ(colony(planet(1)).population, 29);
  EXPECT_EQ(heard(News::kStarved), (Heard{{0, 5}}));
  rounds(20);
  EXPECT_EQ(colony(planet(1)).population, 14);
}

}  // namespace
}  // namespace redoubt::starfall
