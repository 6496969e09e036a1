#include "server/games/frontier/screens/panels.hpp"
#include "tests/server/games/frontier/scene.hpp"

namespace redoubt::frontier {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using Handling = Campaign;

TEST_F(Handling, OnlyASoldierThatIsNearStopsAList) {
  weather_roll = 100;
  const PieceId blue = put(kBlue, Kind::kInfantry, at(8));
  put(kGold, Kind::kWorker, at(10, 1));
  put(kGold, Kind::kInfantry, at(12));
  round();
  act({{kMove, {blue}, {at(9), at(10), at(11), at(11, 3)}}});
  EXPECT_EQ(unit(blue).place, at(11));
  EXPECT_THAT(news(kBlue), Contains("Gold Worker is sighted at K2."));

  const PieceId scout = put(kBlue, Kind::kScout, at(2));
  state.weather = Weather::kClear;
  unit(blue).place = at(1, 0);
  unit(blue).drop_orders();
  refresh();
  EXPECT_THAT(act({move_order(scout, at(7))}), ElementsAre(kDone));
  EXPECT_THAT(news(kBlue), Contains("Gold Infantry is sighted at M3."));
}

TEST_F(Handling, AnAttackThatASightingInterruptsComesBackWithItsMove) {
  const PieceId blue = put(kBlue, Kind::kInfantry, at(8));
  const PieceId gold = put(kGold, Kind::kInfantry, at(12));
  put(kGold, Kit::kCamouflage, at(9, 1));
  const Commands attack{{kMove, {blue}, {at(9), at(10), at(11)}}, attack_order(blue, at(12))};
  EXPECT_THAT(act(attack), ElementsAre(kReturned, kReturned));
  EXPECT_EQ(unit(blue).place, at(9));
  EXPECT_THAT(act(attack), ElementsAre(kDone, kDone));
  EXPECT_LT(unit(gold, kGold).health, spec(Kind::kInfantry).health);
}

TEST_F(Handling, AnAttackThatCanNoLongerBeMadeLapsesAndTheRestComesBack) {
  const PieceId blue = put(kBlue, Kind::kInfantry, at(8));
  put(kGold, Kind::kInfantry, at(12));
  add_trap(state, kGold, at(9));
  EXPECT_THAT(act({{kMove, {blue}, {at(9), at(10), at(11)}},
                   attack_order(blue, at(12)),
                   train_order(kBlueCentre, Kind::kScout)}),
              ElementsAre(kCutShort, kFailed, kReturned));
  EXPECT_THAT(news(kBlue), Contains(HasSubstr("An order lapses.")));
}

TEST_F(Handling, ALongDetourHaltsAndAsks) {
  for (int column = 7; column < 17; ++column) lay(at(column, 2), Terrain::kWater);
  for (const int row : {3, 4}) lay(at(7, row), Terrain::kWater);
  state.weather = Weather::kNight;
  const PieceId settler = put(kBlue, Kind::kSettler, at(8, 0));
  weather_roll = 100;
  forget();
  round({move_order(settler, at(8, 3))});
  for (int turn = 0; turn < 5 && unit(settler).has_orders(); ++turn) round();
  EXPECT_FALSE(unit(settler).has_orders());
  EXPECT_LT(data.grid.distance(unit(settler).place, at(8, 0)), 7);
}

TEST_F(Handling, AGroupGoesToOneGoalAndEachTakesATileOfItsOwn) {
  begin(plain_map(), {{"open_map", 1}});
  const PieceId first = put(kBlue, Kind::kInfantry, at(2));
  put(kBlue, Kind::kInfantry, at(3));
  put(kBlue, Kind::kGun, at(5));
  put(kBlue, Kind::kWorker, at(4));
  const std::vector<PieceId> group = options({first}).group;
  ASSERT_EQ(group.size(), 3);
  round(labelled(options(group, at(13)), "Move together").commands);
  round();
  round();
  for (const PieceId each : group) EXPECT_LE(data.grid.distance(unit(each).place, at(13)), 1);
}

TEST_F(Handling, AGroupAttacksTogether) {
  const std::vector group{put(kBlue, Kind::kInfantry, at(8)),
                          put(kBlue, Kind::kInfantry, at(8, 1))};
  const PieceId gold = put(kGold, Kind::kInfantry, at(10));
  const Option attack = labelled(options(group), "Attack together");
  EXPECT_EQ(attack.detail, "−" + std::to_string(2 * spec(Kind::kInfantry).damage));
  act(attack.commands);
  EXPECT_EQ(unit(gold, kGold).health,
            spec(Kind::kInfantry).health - 2 * spec(Kind::kInfantry).damage);
}

TEST_F(Handling, NewSoldiersGoToTheRallyPointAndStandWatch) {
  round({rally_order(kBlueCentre, at(10)), train_order(kBlueCentre, Kind::kInfantry)});
  for (int turn = 0; turn < spec(Kind::kInfantry).work + 2; ++turn) round();
  EXPECT_LE(data.grid.distance(state.units.at(0).place, at(10)), 2);
  EXPECT_TRUE(state.units.at(0).is_watching);
  EXPECT_EQ(refusal({{kRally, {building_handle(kBlueCentre)}, {}, {999}}}), "unknown_place");
}

TEST_F(Handling, AUnitExploresByItselfUntilNothingIsLeft) {
  const PieceId scout = put(kBlue, Kind::kScout, at(2));
  round({order(kExplore, scout)});
  EXPECT_THAT(options({}).idle, Not(Contains(scout)));
  for (int list = 0; list < 20 && unit(scout).has_orders(); ++list) play({});
  EXPECT_FALSE(unit(scout).has_orders());
  EXPECT_TRUE(state.memories[kBlue].explored.has(kGoldCentre));
  EXPECT_EQ(unit(scout).health, spec(Kind::kScout).health);
}

TEST_F(Handling, SoldiersMarchOnACentreAndTakeItWithNoFurtherOrder) {
  put(kGold, Kind::kCentre, at(15));
  std::vector<PieceId> group;
  group.reserve(4);
  for (const int row : {0, 1, 2, 3}) group.push_back(put(kBlue, Kind::kInfantry, at(9, row)));
  play(labelled(options(group), "March on Cedar").commands);
  for (int list = 0; list < 14 && province(at(15)).owner == kGold; ++list) play({});
  EXPECT_EQ(province(at(15)).owner, kBlue);
}

TEST_F(Handling, AMarchFindsACentreThatAForestHides) {
  put(kGold, Kind::kCentre, at(15));
  const PieceId blue = put(kBlue, Kind::kInfantry, at(10));
  const Memory memory = state.memories[kBlue];
  lay(at(15), Terrain::kForest);
  state.memories[kBlue].buildings = memory.buildings;
  building(at(15)).garrison = 1;
  data.garrison_growth = 0;
  play({order(kMarch, blue, at(15))});
  for (int list = 0; list < 6 && province(at(15)).owner == kGold; ++list) play({});
  EXPECT_EQ(province(at(15)).owner, kBlue);
}

using Showing = Campaign;

TEST_F(Showing, ACentreThatCouldTrainAndDoesNotIsIdle) {
  const PieceId centre = building_handle(kBlueCentre);
  EXPECT_THAT(options({}).idle, ElementsAre(centre));
  act({train_order(kBlueCentre, Kind::kScout)});
  EXPECT_THAT(options({}).idle, IsEmpty());
}

TEST_F(Showing, AUnitOnWatchIsIdleWhileItCouldAttackASoldier) {
  const PieceId blue = put(kBlue, Kind::kInfantry, at(8));
  act({order(kWatch, blue)});
  put(kGold, Kind::kInfantry, at(13));
  EXPECT_THAT(options({}).idle, Not(Contains(blue)));
  put(kGold, Kind::kInfantry, at(12));
  EXPECT_THAT(options({}).idle, Contains(blue));
}

TEST_F(Showing, ARegionsFarmlandIsNotCalledBarrenUntilItIsExplored) {
  const auto farmland = [&] {
    return find_entry(view().panels, kFreeRegionsPanel)->rows.at(0).cells.at(1).text;
  };
  state.weather = Weather::kNight;
  forget();
  put(kBlue, Kind::kScout, at(5));
  EXPECT_EQ(farmland(), "Not yet known");
  begin(plain_map(), {{"open_map", 1}});
  EXPECT_THAT(farmland(), HasSubstr(data.supply.value().farmland.back().name));
}

TEST_F(Showing, PricesStandOnButtonsAndAnAttackShowsItsDamage) {
  EXPECT_EQ(labelled(options({}, kNowhere, kBlueCentre), "Train settler").detail,
            in_brief(spec(Kind::kSettler).cost));
  put(kGold, Kind::kScout, at(9));
  EXPECT_EQ(labelled(options({put(kBlue, Kind::kInfantry, at(8))}), "Attack").detail,
            "−" + std::to_string(spec(Kind::kInfantry).damage));
}

TEST_F(Showing, AUnitHasItsTrueFiguresAndIsMarkedOnceSpent) {
  const PieceId blue = put(kBlue, Kind::kInfantry, at(8));
  unit(blue).experience = 2 * data.experience_a_rank;
  unit(blue).points = 0;
  const Traits traits = find_entry(view().pieces, blue)->traits;
  EXPECT_EQ(traits.find("rank")->number, 2);
  EXPECT_THAT(
      traits.find("weapon")->text,
      HasSubstr("Damage " + std::to_string(spec(Kind::kInfantry).damage + 2 * data.rank_damage)));
  EXPECT_NE(traits.find("spent"), nullptr);
}

TEST_F(Showing, NothingIsOfferedToBeBuiltUnderAnEnemy) {
  bury(at(3), Resource::kOre);
  put(kGold, Kind::kScout, at(3));
  EXPECT_THAT(
      labelled(options({put(kBlue, Kind::kWorker, at(4))}), "Extract ore 1 tile west").commands,
      IsEmpty());
}

TEST_F(Showing, AnExchangesSliderEndsAtTheCapacity) {
  put(kBlue, Kind::kCentre, at(9));
  act({exchange_order(kBlueCentre, at(9), Resource::kOre, 98)});
  const int capacity = data.upgrades[Upgrade::kRoads].base;
  EXPECT_EQ(labelled(options({}), "Change").fields.at(0).most, capacity);
  EXPECT_EQ(labelled(options({}), "Add an exchange").fields.at(3).most, capacity);
}

TEST_F(Showing, TheRaceForRegionsIsShownAsFarAsItIsKnownAndASideThatIsOutAsOut) {
  HexMap map = plain_map();
  map.starts.push_back({at(14), Seat{2}, "centre"});
  begin(map);
  put(kGold, Kind::kCentre, at(11));
  const auto figure_of = [&](Seat side) {
    const View seen = view();
    return std::ranges::find(seen.counters, side, &Counter::side)->text;
  };
  EXPECT_EQ(figure_of(kGold), "1+");
  put(kBlue, Kind::kScout, at(17));
  EXPECT_EQ(figure_of(kGold), "2+");
  building(at(14)).garrison = 1;
  act({attack_order(put(kBlue, Kind::kInfantry, at(15)), at(14))});
  EXPECT_EQ(figure_of(Seat{2}), "Out");
}

TEST_F(Showing, UnitsAndRegionsAreTablesWhoseRowsSayTheSameInWords) {
  const PieceId blue = put(kBlue, Kit::kMedic, at(3));
  const View seen = view();
  for (const std::uint32_t id : {kRegionsPanel, std::uint32_t{kUnitsPanel}}) {
    const Panel& table = *find_entry(seen.panels, id);
    const Panel::Row& row = table.rows.at(0);
    ASSERT_EQ(row.cells.size(), table.columns.size());
    for (const Panel::Cell& cell : row.cells)
      EXPECT_THAT(row.label + row.text, HasSubstr(cell.text));
  }
  const Panel::Row& row = find_entry(seen.panels, kUnitsPanel)->rows.at(0);
  EXPECT_EQ(row.piece, blue);
  EXPECT_EQ(row.label, "Medic");
  EXPECT_THAT(row.text, HasSubstr("Where: Ash"));
}

}  // namespace
}  // namespace redoubt::frontier
