#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/screens/wording.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/training.hpp"
#include "tests/server/games/frontier/scene.hpp"

namespace redoubt::frontier {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Growth : public Campaign {
 protected:
  Growth() {
    data.centre_supply = 2;
    data.supply.value().capital = 0;
    province().levels = {};
  }

  Supply supply(PlaceId centre) { return supply_of(data, state, province(centre)); }
};

TEST_F(Growth, ARegionsCapOnFarmsFollowsItsGrass) {
  for (const PlaceId tile : data.grid.tiles()) {
    if (state.region_of(tile) == state.region_of(at(14))) lay(tile, Terrain::kArid);
  }
  put(kBlue, Kind::kCentre, at(9));
  put(kBlue, Kind::kCentre, at(14));
  const SupplyRules rules = data.supply.value();
  EXPECT_EQ(supply(at(9)).cap, rules.farmland.back().cap);
  EXPECT_EQ(supply(at(14)).cap, rules.farmland.front().cap);
  EXPECT_EQ(supply(kBlueCentre).cap, rules.capital_cap);
}

TEST_F(Growth, AnExchangeFeedsAnotherRegionWithWhatTheSenderDoesNotNeed) {
  put(kBlue, Kind::kCentre, at(9));
  put(kBlue, Kind::kFarm, at(10));
  put(kBlue, Kind::kInfantry, at(11));
  put(kBlue, Kind::kInfantry, at(2));
  const PieceId hungry = put(kBlue, Kind::kInfantry, at(3));
  EXPECT_EQ(unit(hungry).activity, Activity::kInactive);
  round({exchange_order(at(9), kBlueCentre, Resource::kSupply, 9)});
  EXPECT_EQ(unit(hungry).activity, Activity::kActive);
  EXPECT_EQ(supply(kBlueCentre).total, 2 + 3);
  EXPECT_EQ(supply(at(9)).spare(), 0);
}

TEST_F(Growth, SupplySharesTheRoadsWithGoodsAndOneButtonBringsIt) {
  put(kBlue, Kind::kCentre, at(9));
  const auto offered = options({}, kNowhere, at(9)).options;
  const auto bring = std::ranges::find_if(offered, [](const Option& each) {
    return each.label == "Bring" && each.about.find("supply") != each.about.npos;
  });
  ASSERT_NE(bring, offered.end());
  act({bring->commands.at(0), exchange_order(kBlueCentre, at(9), Resource::kOre, 9)});
  EXPECT_THAT(shipments_of(data, state, province()),
              testing::ElementsAre(capacity_of(data, state, province()) - 2, 2));
}

TEST_F(Growth, WorkersAndSettlersAreSuppliedFirstAndCannotWorkWithout) {
  const PieceId soldier = put(kBlue, Kind::kInfantry, at(2));
  const PieceId worker = put(kBlue, Kind::kWorker, at(3));
  const PieceId settler = put(kBlue, Kind::kSettler, at(7));
  EXPECT_EQ(unit(soldier).activity, Activity::kInactive);
  data.centre_supply = 0;
  round({build_order(worker, at(3), Kind::kFarm)});
  const int work_left = building(at(3)).work_left;
  round();
  EXPECT_EQ(building(at(3)).work_left, work_left);
  EXPECT_EQ(refusal({order(kProspect, worker)}), "unsupplied");
  EXPECT_EQ(refusal({order(kFound, settler)}), "unsupplied");
}

TEST_F(Growth, AnExtractorIsImprovedUpToItsDepositsLevel) {
  province().levels[index_of(Upgrade::kCentre)] = 1;
  bury(at(3), Resource::kOre, false, 2);
  const PieceId extractor = put(kBlue, Kind::kExtractor, at(3));
  const int before = income_of(data, state, province()).ore;
  act({order(kImprove, extractor)});
  EXPECT_EQ(province().stock, (Goods{20, 20} - data.deposits.value().improvement));
  EXPECT_EQ(income_of(data, state, province()).ore, before + data.deposits.value().step);
  EXPECT_EQ(skilled_manpower(data, state, kBlue).wanted, 1);
  EXPECT_EQ(refusal({order(kImprove, extractor)}), "fully_upgraded");
}

TEST_F(Growth, SkilledManpowerComesFromUpgradedCentresAndGunsNeedIt) {
  const PieceId gun = put(kBlue, Kind::kGun, at(3));
  EXPECT_EQ(unit(gun).activity, Activity::kUnskilled);
  put(kBlue, Kind::kCentre, at(9));
  province(at(9)).stock = {99, 99};
  round({upgrade_order(at(9), Upgrade::kCentre)});
  EXPECT_EQ(skilled_manpower(data, state, kBlue).total, data.supply.value().skilled_a_level);
  EXPECT_EQ(unit(gun).activity, Activity::kActive);
}

TEST_F(Growth, ADepotIsShutDownToFreeItsSkilledManpower) {
  const PieceId depot = put(kBlue, Kind::kDepot, at(3));
  EXPECT_EQ(skilled_manpower(data, state, kBlue).wanted, 1);
  round({order(kShutDown, depot)});
  EXPECT_EQ(skilled_manpower(data, state, kBlue).wanted, 0);
}

TEST_F(Growth, EachCentreAndSettlerMakesTheNextSettlerDearerAndACancelRefundsWhatWasPaid) {
  const Goods base = spec(Kind::kSettler).cost;
  const Command train = train_order(kBlueCentre, Kind::kSettler);
  province().stock = {99, 99};
  act({train, train});
  EXPECT_EQ(province().stock, (Goods{99, 99} - base * 2 - data.settler_rise));
  put(kBlue, Kind::kCentre, at(9));
  EXPECT_EQ(training_cost(data, state, kBlue, {Kind::kSettler}), base + data.settler_rise * 3);
  act({order(kCancel, building_handle(kBlueCentre))});
  EXPECT_EQ(province().stock, (Goods{99, 99} - base));
}

TEST_F(Growth, CopperIsHiddenRareAndPaysForGunsKitsAndDirigibles) {
  begin(pb::Board(), {{"open_map", 1}});
  std::set<int> levels;
  int coppers = 0;
  for (const Deposit& each : state.land->deposits) {
    levels.insert(each.level);
    if (each.resource != Resource::kCopper) continue;
    ++coppers;
    EXPECT_TRUE(each.is_hidden);
  }
  EXPECT_EQ(levels.size(), data.deposits.value().weights.size());
  EXPECT_GE(coppers, std::ssize(state.provinces));
  EXPECT_LT(4 * coppers, std::ssize(state.land->deposits));
  for (const Recruit each : data.recruits()) {
    EXPECT_EQ(training_cost(data, state, kBlue, each).copper > 0,
              building_needed(each).has_value());
  }
}

TEST_F(Growth, OnAnEditedMapWithNoCopperNothingCostsAny) {
  EXPECT_EQ(spec(Kind::kGun).cost.copper, 0);
  HexMap map = plain_map();
  map.deposits.push_back({at(3), "copper"});
  begin(map);
  EXPECT_GT(spec(Kind::kGun).cost.copper, 0);
}

TEST_F(Growth, TheFirstTurnHasNoWarning) {
  begin(pb::Board(), {});
  for (const Unit& each : state.units) EXPECT_EQ(each.activity, Activity::kActive);
  EXPECT_GE(supply(state.provinces[0].centre).spare(), spec(Kind::kInfantry).draw);
}

class Factions : public Campaign {
 protected:
  Factions() { begin(plain_map()); }
};

TEST_F(Factions, AreSixEachWithOneStrengthAndOneWeakness) {
  ASSERT_EQ(data.factions.size(), 1 + 6);
  for (const FactionSpec& each : std::span(data.factions).subspan(1)) {
    const std::array bonuses{each.yield.timber, each.yield.ore, each.supply,
                             each.garrison,     each.accuracy,  each.nerve,
                             each.healing,      each.capacity,  -each.settlers};
    EXPECT_EQ(std::ranges::count_if(bonuses, [](int bonus) { return bonus > 0; }), 1) << each.name;
    EXPECT_EQ(std::ranges::count_if(bonuses, [](int bonus) { return bonus < 0; }), 1) << each.name;
  }
}

TEST_F(Factions, OneIsChosenInTheFirstTurnOrElseDealtFromThoseLeft) {
  EXPECT_EQ(refusal({choose_order(7)}), "unknown_faction");
  play({choose_order(3), choose_order(1)});
  EXPECT_THAT(news(kSpectator), Contains("Blue leads the " + data.factions[1].name + "."));
  play({});
  EXPECT_THAT(state.factions, testing::ElementsAre(1, 2));
  EXPECT_EQ(refusal({choose_order(3)}), "faction_fixed");
}

TEST_F(Factions, OneThatTheCreatorSetsCannotBeChanged) {
  begin(plain_map(), {{"faction_1", 4}});
  EXPECT_EQ(state.factions[kBlue], 4);
  EXPECT_EQ(refusal({choose_order(3)}), "faction_fixed");
}

TEST_F(Factions, EachBonusChangesWhatItNames) {
  const PieceId blue = put(kBlue, Kind::kInfantry, at(3));
  const auto figures = [&] {
    unit(blue).health = 1;
    round();
    const Goods income = income_of(data, state, province());
    const int supply = supply_of(data, state, province()).total;
    return std::array{income.timber,
                      income.ore,
                      supply,
                      full_garrison(data, state, province()) - supply / data.supply_a_guard,
                      accuracy_of(data, state, unit(blue)),
                      unit(blue).health,
                      capacity_of(data, state, province()),
                      training_cost(data, state, kBlue, {Kind::kSettler}).timber};
  };
  data.factions = {{}, {"Plain"}, {"Gifted", {1, 2}, 3, 4, 5, 0, 6, 7, 100}};
  state.factions[kBlue] = 1;
  const auto plain = figures();
  state.factions[kBlue] = 2;
  const auto gifted = figures();
  for (std::size_t at = 0; at < 7; ++at) EXPECT_EQ(gifted[at] - plain[at], at + 1);
  EXPECT_EQ(gifted[7], 2 * plain[7]);
  EXPECT_THAT(about_faction(data.factions[2]), HasSubstr("+5% accuracy."));
}

}  // namespace
}  // namespace redoubt::frontier
