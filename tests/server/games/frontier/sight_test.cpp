#include "tests/server/games/frontier/scene.hpp"

namespace redoubt::frontier {
namespace {

using Seeing = Scene;

TEST_F(Seeing, EachRoundsWeatherSetsTheRange) {
  for (const auto& [roll, range] : {std::pair(45U, 6), {46, 4}, {76, 2}, {100, 1}}) {
    weather_roll = roll;
    round();
    EXPECT_TRUE(sees(kBlue, at(1 + range))) << roll;
    EXPECT_FALSE(sees(kBlue, at(2 + range))) << roll;
  }
  EXPECT_EQ(view().counters.at(0).text, "Night, sight 1");
}

TEST_F(Seeing, ATileIsUnexploredRememberedOrInSight) {
  weather_roll = 100;
  round();
  const View seen = view();
  EXPECT_EQ(find_entry(seen.places, at(2))->sight, Sight::kInSight);
  EXPECT_EQ(find_entry(seen.places, at(7))->sight, Sight::kRemembered);
  EXPECT_EQ(find_entry(seen.places, at(8)), nullptr);
}

TEST_F(Seeing, TheTerrainThatBlocksAViewIsLearntButNotWhatStandsOnIt) {
  lay(at(6), Terrain::kForest);
  put(kGold, Kind::kInfantry, at(6));
  const View seen = view();
  EXPECT_EQ(catalogue.marks(find_entry(seen.places, at(6))->terrain - 1).key(), "forest");
  EXPECT_EQ(seen.pieces.size(), 1);
}

TEST_F(Seeing, ABuildingIsRememberedAsItWasAndAUnitIsNot) {
  const PieceId scout = put(kBlue, Kind::kScout, at(16));
  put(kGold, Kind::kWorker, at(21));
  const int garrison = building(kGoldCentre).garrison;
  round({move_order(scout, at(12))});
  building(kGoldCentre).garrison = 1;
  round();
  const View seen = view();
  const PieceView& centre = *find_entry(seen.pieces, building_handle(kGoldCentre));
  EXPECT_EQ(centre.seen_round, 1);
  EXPECT_EQ(centre.traits.find("badge")->number, garrison);
  EXPECT_EQ(find_entry(seen.pieces, foreign_handle(at(21))), nullptr);
}

TEST_F(Seeing, ARegionsLabelAndNameDoNotDependOnHowTheMapNumbersItsRegions) {
  const View first = view();
  HexMap map = plain_map();
  for (RegionId& region : map.regions) region = static_cast<RegionId>(5 - index_of(region));
  std::reverse(map.region_names.begin() + 1, map.region_names.end());
  begin(map);
  EXPECT_EQ(view(), first);
}

TEST_F(Seeing, AnOpenMapShowsEveryoneItsGroundButNothingOnIt) {
  EXPECT_TRUE(catalogue.secret_map());
  EXPECT_THAT(view(kSpectator).places, testing::IsEmpty());
  begin(plain_map(), {{"open_map", 1}});
  EXPECT_FALSE(catalogue.secret_map());
  EXPECT_EQ(view(kSpectator).places.size(), 120);
  EXPECT_THAT(view(kSpectator).pieces, testing::IsEmpty());
  EXPECT_EQ(find_entry(view().places, kGoldCentre)->owner, kNobody);
}

}  // namespace
}  // namespace redoubt::frontier
