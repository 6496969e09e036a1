#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/screens/panels.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/training.hpp"
#include "tests/server/games/frontier/scene.hpp"

namespace redoubt::frontier {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The rules are tested with round numbers of their own, so that tuning the game breaks nothing.
class Economy : public Scene {
 protected:
  Economy() {
    data.centre_yield = {};
    data.extractor_yield = 3;
    data.centre_supply = 2;
    data.founding_stock = {6, 2};
    data.kinds[Kind::kInfantry].draw = 1;
    data.kinds[Kind::kInfantry].work = 2;
    data.upgrades[Upgrade::kFields] = {{6, 2}, 3, 6, 6};
    province().farm_cap = 6;
    data.upgrades[Upgrade::kRoads] = {{4, 2}, 3, 4, 4};
  }
  Supply supply() { return supply_of(data, state, province()); }
};

TEST_F(Economy, ASettlerFoundsACentreThatClaimsItsRegionAndHoldsItsStock) {
  const PieceId settler = put(kBlue, Kind::kSettler, at(5));
  EXPECT_EQ(refusal({order(kFound, settler)}), "region_held");
  act({move_order(settler, at(6)), order(kFound, settler)});
  EXPECT_THAT(state.units, IsEmpty());
  EXPECT_EQ(province(at(11, 4)).centre, at(6));
  EXPECT_EQ(province(at(6)).stock, (Goods{6, 2}));
  EXPECT_EQ(find_entry(view().places, at(11, 4))->owner, kBlue);
}

TEST_F(Economy, UpgradingACentreAddsBuildingsAndCostsMoreEachTime) {
  const Goods cost = data.upgrades[Upgrade::kCentre].cost;
  const Command upgrade = upgrade_order(kBlueCentre, Upgrade::kCentre);
  province().stock = cost * 6;
  act({upgrade, upgrade, upgrade});
  EXPECT_EQ(province().stock, Goods{});
  std::vector<Kind> kinds;
  for (const Building* each : outbuildings(state, province())) kinds.push_back(each->kind);
  EXPECT_THAT(kinds, testing::UnorderedElementsAreArray(kAnnexes));
  EXPECT_EQ(refusal({upgrade}), "fully_upgraded");
}

TEST_F(Economy, AnExtractorStandsOnADepositAndYieldsEachTurn) {
  bury(at(3), Resource::kOre);
  const PieceId worker = put(kBlue, Kind::kWorker, at(3));
  EXPECT_EQ(refusal({build_order(worker, at(4), Kind::kExtractor)}), "no_deposit");
  round({build_order(worker, at(3), Kind::kExtractor)});
  round();
  EXPECT_EQ(province().stock.ore, 20);
  round();
  round();
  EXPECT_EQ(province().stock.ore, 26);
}

TEST_F(Economy, AHiddenDepositIsUnknownUntilAWorkerProspects) {
  bury(at(3), Resource::kOre, true);
  const PieceId worker = put(kBlue, Kind::kWorker, at(4));
  const PieceId scout = put(kBlue, Kind::kScout, at(5));
  const Command build = build_order(worker, at(3), Kind::kExtractor);
  EXPECT_EQ(find_entry(view().places, at(3))->traits.find("mark"), nullptr);
  EXPECT_EQ(refusal({order(kProspect, worker), build}), "no_deposit");
  EXPECT_EQ(refusal({order(kProspect, scout)}), "needs_worker");
  act({order(kProspect, worker)});
  EXPECT_NE(find_entry(view().places, at(3))->traits.find("mark"), nullptr);
  EXPECT_EQ(refusal({build}), "");
}

TEST_F(Economy, FarmsGiveSupplyUpToACapThatCanBeUpgraded) {
  for (const int column : {2, 3, 4}) put(kBlue, Kind::kFarm, at(column));
  EXPECT_EQ(supply().total, 2 + 6);
  act({upgrade_order(kBlueCentre, Upgrade::kFields)});
  EXPECT_EQ(supply().total, 2 + 9);
}

TEST_F(Economy, SupplyIsNotStored) {
  put(kBlue, Kind::kFarm, at(2));
  round();
  round();
  EXPECT_EQ(supply().total, 2 + 3);
}

TEST_F(Economy, BuildingsAreSuppliedFirstAndThenTheOldestUnits) {
  const PieceId older = put(kBlue, Kind::kInfantry, at(5));
  const PieceId newer = put(kBlue, Kind::kInfantry, at(4));
  put(kBlue, Kind::kBarracks, at(2));
  EXPECT_EQ(building(at(2)).activity, Activity::kActive);
  EXPECT_EQ(unit(older).activity, Activity::kActive);
  EXPECT_EQ(unit(newer).activity, Activity::kInactive);
}

TEST_F(Economy, AnInactiveExtractorYieldsNothing) {
  for (const int column : {2, 3, 4}) {
    bury(at(column), Resource::kOre);
    put(kBlue, Kind::kExtractor, at(column));
  }
  round();
  EXPECT_EQ(province().stock.ore, 20 + 2 * 3);
}

TEST_F(Economy, ShuttingABuildingDownFreesItsSupplyAndStopsItsWork) {
  bury(at(2), Resource::kOre);
  const PieceId extractor = put(kBlue, Kind::kExtractor, at(2));
  const PieceId gun = put(kBlue, Kind::kGun, at(4));
  EXPECT_EQ(unit(gun).activity, Activity::kInactive);
  round({order(kShutDown, extractor)});
  EXPECT_EQ(unit(gun).activity, Activity::kActive);
  EXPECT_EQ(province().stock.ore, 20);
  round({order(kReopen, extractor)});
  EXPECT_EQ(province().stock.ore, 20);
  round();
  EXPECT_EQ(province().stock.ore, 23);
}

TEST_F(Economy, SupplyIsUsedOnceInATurn) {
  const PieceId first = put(kBlue, Kind::kInfantry, at(8));
  put(kBlue, Kind::kInfantry, at(8, 1));
  const PieceId third = put(kBlue, Kind::kInfantry, at(10));
  put(kGold, Kind::kInfantry, at(9));
  act({attack_order(first, at(9)), order(kShutDown, first)});
  EXPECT_EQ(refusal({attack_order(third, at(9))}), "unsupplied");
  round();
  EXPECT_EQ(refusal({attack_order(third, at(9))}), "");
}

TEST_F(Economy, AnUnsuppliedUnitCannotAttackOrReactAndSoGainsNoExperience) {
  const PieceId blue = put(kBlue, Kind::kInfantry, at(8));
  const PieceId gold = put(kGold, Kind::kInfantry, at(9));
  act({order(kWatch, blue)});
  put(kBlue, Kind::kBarracks, at(2));
  put(kBlue, Kind::kDepot, at(3));
  EXPECT_EQ(refusal({attack_order(blue, at(9))}), "unsupplied");
  play({});
  play({move_order(gold, at(8, 1))});
  EXPECT_EQ(unit(gold, kGold).health, 10);
  EXPECT_EQ(unit(blue).experience, 0);
}

TEST_F(Economy, AUnitDrawsOnItsHomeWhereverItIsUntilItChangesHome) {
  const PieceId scout = put(kBlue, Kind::kScout, at(8));
  put(kBlue, Kind::kCentre, at(9));
  EXPECT_EQ(supply().wanted, 1);
  act({order(kRehome, scout)});
  EXPECT_EQ(supply().wanted, 0);
  EXPECT_EQ(supply_of(data, state, province(at(9))).wanted, 1);
}

TEST_F(Economy, ASiteIsPlacedFirstAndEachUnitOfWorkUsesResources) {
  const PieceId worker = put(kBlue, Kind::kWorker, at(3));
  act({build_order(worker, at(3), Kind::kFarm)});
  EXPECT_EQ(building(at(3)).work_left, 4);
  EXPECT_EQ(province().stock.timber, 20);
  round();
  EXPECT_EQ(building(at(3)).work_left, 2);
  EXPECT_EQ(province().stock.timber, 18);
  EXPECT_EQ(supply().farmed, 0);
  round();
  EXPECT_EQ(supply().farmed, 3);
  EXPECT_FALSE(unit(worker).has_orders());
}

TEST_F(Economy, WorkStopsWhenTheWorkerLeavesTheSite) {
  const PieceId worker = put(kBlue, Kind::kWorker, at(3));
  round({build_order(worker, at(3), Kind::kFarm)});
  round({move_order(worker, at(4))});
  EXPECT_EQ(building(at(3)).work_left, 2);
}

TEST_F(Economy, AWorkerWalksToAFarSiteByItself) {
  const PieceId worker = put(kBlue, Kind::kWorker, at(10));
  round({build_order(worker, at(3), Kind::kFarm)});
  EXPECT_EQ(building(at(3)).work_left, 4);
  round();
  EXPECT_EQ(unit(worker).place, at(4));
  EXPECT_EQ(building(at(3)).work_left, 2);
}

TEST_F(Economy, AShortageSlowsOrHaltsASiteWithoutLoss) {
  const PieceId worker = put(kBlue, Kind::kWorker, at(3));
  province().stock = {1, 0};
  round({build_order(worker, at(3), Kind::kFarm)});
  EXPECT_EQ(building(at(3)).work_left, 3);
  round();
  EXPECT_EQ(building(at(3)).work_left, 3);
  province().stock = {9, 0};
  round();
  EXPECT_EQ(building(at(3)).work_left, 1);
}

TEST_F(Economy, AnExtractorNeedsOneWorkerAndAnyUnitCanHelp) {
  bury(at(3), Resource::kOre);
  const PieceId worker = put(kBlue, Kind::kWorker, at(3));
  const PieceId helper = put(kBlue, Kind::kInfantry, at(4));
  EXPECT_EQ(refusal({build_order(helper, at(3), Kind::kExtractor)}), "needs_worker");
  round({build_order(worker, at(3), Kind::kExtractor), order(kCancel, worker),
         help_order(helper, at(3))});
  EXPECT_EQ(building(at(3)).work_left, 4);
  round({help_order(worker, at(3))});
  EXPECT_EQ(building(at(3)).work_left, 1);
}

TEST_F(Economy, AnExchangeSendsItsAmountEachTurnUntilItIsSetToNothing) {
  put(kBlue, Kind::kCentre, at(9));
  round({exchange_order(kBlueCentre, at(9), Resource::kOre, 3)});
  round();
  EXPECT_EQ(province().stock.ore, 14);
  EXPECT_EQ(province(at(9)).stock.ore, 8);
  round({exchange_order(kBlueCentre, at(9), Resource::kOre, 0)});
  EXPECT_THAT(province().exchanges, IsEmpty());
  EXPECT_EQ(refusal({exchange_order(kBlueCentre, kGoldCentre, Resource::kOre, 1)}),
            "unknown_region");
}

TEST_F(Economy, AnExchangeIsLimitedByTheStockAndThePanelShowsOrderedAndSent) {
  put(kBlue, Kind::kCentre, at(9));
  province().stock.ore = 2;
  round({exchange_order(kBlueCentre, at(9), Resource::kOre, 3)});
  EXPECT_EQ(find_entry(view().panels, kExchangesPanel)->rows.at(0).text,
            "3 ore ordered, 2 sent, 0 to go this turn");
}

TEST_F(Economy, ExchangesShareATravelCapacityThatCanBeUpgraded) {
  put(kBlue, Kind::kCentre, at(9));
  round({exchange_order(kBlueCentre, at(9), Resource::kTimber, 3),
         exchange_order(kBlueCentre, at(9), Resource::kOre, 9)});
  EXPECT_EQ(province(at(9)).stock, (Goods{6 + 3, 2 + 1}));
  round({upgrade_order(kBlueCentre, Upgrade::kRoads)});
  EXPECT_EQ(province().exchanges.at(1).sent, 5);
  put(kBlue, Kind::kDepot, at(2));
  EXPECT_EQ(capacity_of(data, state, province()), 8 + data.depot_capacity);
}

TEST_F(Economy, ACentreTrainsUnitsOneAfterAnotherAndIsPaidAtOnce) {
  round({train_order(kBlueCentre, Kind::kInfantry), train_order(kBlueCentre, Kind::kScout)});
  EXPECT_EQ(province().stock,
            (Goods{20, 20} - data.kinds[Kind::kInfantry].cost - data.kinds[Kind::kScout].cost));
  EXPECT_THAT(state.units, IsEmpty());
  round();
  round();
  ASSERT_EQ(state.units.size(), 2);
  EXPECT_EQ(state.units[0].kind, Kind::kInfantry);
  EXPECT_EQ(state.units[0].place, kBlueCentre);
  EXPECT_EQ(data.grid.distance(state.units[1].place, kBlueCentre), 1);
}

TEST_F(Economy, TrainingNeedsTheStockAndCancellingGivesItBack) {
  const Command train = train_order(kBlueCentre, Kind::kSettler);
  province().stock = data.kinds[Kind::kSettler].cost;
  EXPECT_EQ(refusal({train, train}), "short_of_stock");
  act({train, order(kCancel, building_handle(kBlueCentre))});
  EXPECT_EQ(province().stock, data.kinds[Kind::kSettler].cost);
}

TEST_F(Economy, ABarracksSpeedsTrainingAndAGunNeedsAWorkshop) {
  EXPECT_EQ(refusal({train_order(kBlueCentre, Kind::kGun)}), "needs_workshop");
  put(kBlue, Kind::kBarracks, at(2));
  put(kBlue, Kind::kWorkshop, at(3));
  round({train_order(kBlueCentre, Kind::kInfantry), train_order(kBlueCentre, Kind::kGun)});
  EXPECT_THAT(province().queue, ElementsAre(testing::Field(&Trainee::kind, Kind::kGun)));
}

TEST_F(Economy, AGarrisonGrowsWithItsRegionsSupply) {
  const auto settled = [&] {
    for (int turn = 0; turn < 5; ++turn) round();
    return building(kBlueCentre).garrison;
  };
  EXPECT_EQ(settled(), data.garrison_base + 2 / data.supply_a_guard);
  put(kBlue, Kind::kFarm, at(2));
  put(kBlue, Kind::kFarm, at(3));
  EXPECT_EQ(settled(), data.garrison_base + 8 / data.supply_a_guard);
}

}  // namespace
}  // namespace redoubt::frontier
