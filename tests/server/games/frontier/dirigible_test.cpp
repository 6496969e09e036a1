#include "server/games/frontier/supply.hpp"
#include "tests/server/games/frontier/scene.hpp"

namespace redoubt::frontier {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

using Dirigibles = Campaign;

TEST_F(Dirigibles, CarryTwoUnitsOverWaterAndMountains) {
  for (int row = 0; row < 5; ++row) {
    lay(at(7, row), Terrain::kWater);
    lay(at(8, row), Terrain::kHighMountain);
  }
  const PieceId ship = put(kBlue, Kind::kDirigible, at(5));
  const PieceId first = put(kBlue, Kind::kInfantry, at(4));
  const PieceId second = put(kBlue, Kind::kSettler, at(6));
  const PieceId third = put(kBlue, Kind::kScout, at(5, 1));
  act({order(kBoard, first, at(5)), order(kBoard, second, at(5))});
  EXPECT_EQ(refusal({order(kBoard, third, at(5))}), "no_carrier");
  EXPECT_EQ(refusal({move_order(first, at(3))}), "unknown_piece");
  EXPECT_EQ(supply_of(data, state, province()).wanted, 5);

  act({move_order(ship, at(8))});
  EXPECT_EQ(refusal({land_order(ship, at(7), first)}), "impassable");
  act({land_order(ship, at(9), first)});
  EXPECT_EQ(unit(first).place, at(9));
  EXPECT_EQ(unit(first).points, 0);
  EXPECT_EQ(refusal({land_order(ship, at(9), second)}), "occupied");
}

TEST_F(Dirigibles, AreBoardedAndLeftInOneChoiceEach) {
  const PieceId ship = put(kBlue, Kind::kDirigible, at(8));
  const PieceId worker = put(kBlue, Kind::kWorker, at(5));
  act(labelled(options({worker}), "Board the dirigible").commands);
  EXPECT_EQ(std::ranges::count(options({ship}).options, "Land the worker", &Option::label), 6);
}

TEST_F(Dirigibles, SeeFarAndOverWhatBlocksTheViewButNotIntoForests) {
  lay(at(9), Terrain::kHighMountain);
  lay(at(10), Terrain::kForest);
  put(kBlue, Kind::kDirigible, at(8));
  const int range = data.weathers[state.weather].range + spec(Kind::kDirigible).sight;
  EXPECT_TRUE(sees(kBlue, at(8 + range)));
  EXPECT_FALSE(sees(kBlue, at(9 + range)));
  EXPECT_FALSE(sees(kBlue, at(10)));
}

TEST_F(Dirigibles, CannotHideOverCoverAndDoNotShowTheirPassengers) {
  lay(at(17), Terrain::kHighMountain);
  const PieceId ship = put(kBlue, Kind::kDirigible, at(14));
  act({order(kBoard, put(kBlue, Kind::kInfantry, at(13)), at(14))});
  act({move_order(ship, at(17))});
  const View seen = view(kGold);
  ASSERT_NE(find_entry(seen.pieces, foreign_handle(at(17))), nullptr);
  EXPECT_EQ(find_entry(seen.pieces, foreign_handle(at(17)))->traits.find("badge"), nullptr);
  EXPECT_EQ(find_entry(view().pieces, ship)->traits.find("badge")->text, "Carries infantry");
}

TEST_F(Dirigibles, FallWithTheirPassengers) {
  const PieceId ship = put(kBlue, Kind::kDirigible, at(14));
  const PieceId gold = put(kGold, Kind::kInfantry, at(15));
  unit(ship).health = 1;
  play({order(kBoard, put(kBlue, Kind::kInfantry, at(13)), at(14))});
  act({attack_order(gold, at(14))});
  EXPECT_THAT(state.passengers, IsEmpty());
  EXPECT_THAT(news(kBlue), Contains("Blue Infantry is lost with its dirigible at O3."));
}

TEST_F(Dirigibles, ALandingSpringsATrapAndFindsWhatAForestHides) {
  lay(at(15), Terrain::kForest);
  put(kGold, Kind::kWorker, at(15));
  add_trap(state, kGold, at(14, 1));
  const PieceId ship = put(kBlue, Kind::kDirigible, at(14));
  const PieceId rider = put(kBlue, Kind::kInfantry, at(13));
  act({order(kBoard, rider, at(14))});
  EXPECT_THAT(act({land_order(ship, at(15), rider)}), ElementsAre(kCutShort));
  EXPECT_TRUE(shows(kBlue, foreign_handle(at(15))));
  act({land_order(ship, at(14, 1), rider)});
  EXPECT_EQ(unit(rider).health, spec(Kind::kInfantry).health - data.traps.damage);
}

}  // namespace
}  // namespace redoubt::frontier
