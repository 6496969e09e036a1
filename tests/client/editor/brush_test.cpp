#include "client/editor/brush.hpp"

#include <gmock/gmock.h>

#include "client/editor/map_history.hpp"
#include "client/editor/map_view.hpp"
#include "common/board/hex_flaws.hpp"

namespace redoubt {
namespace {

using Tool = Brush::Tool;

class Painting : public testing::Test {
 protected:
  void dab_at(Brush brush, int column, int row) {
    apply_brush(map, needs, brush, map.grid.tile_at(column, row));
  }
  Brush piece(int faction, std::string_view kind) const {
    return {.tool = Tool::kPiece,
            .faction = static_cast<Seat>(faction),
            .piece = *needs.piece_kinds.find(kind)};
  }
  auto count(Terrain terrain) const { return std::ranges::count(map.terrain, terrain); }

  BoardNeeds needs = load_hex_needs("", "board", "test");
  HexMap map = blank_map(needs, {20, 16});
};

TEST_F(Painting, ABrushCoversAHexagonOfItsSizeAndStopsAtTheEdge) {
  dab_at({.radius = 2}, 10, 8);
  EXPECT_EQ(count(Terrain::kForest), 19);
  dab_at({.radius = 1, .terrain = Terrain::kArid}, 0, 0);
  EXPECT_EQ(count(Terrain::kArid), 3);
  dab_at({.radius = 7, .terrain = Terrain::kWater}, -1, 0);
  EXPECT_EQ(count(Terrain::kWater), 0);
}

TEST_F(Painting, AQuickDragLeavesNoGap) {
  const auto tiles = tiles_along(map.grid, {-500, 70}, map.grid.centre(map.grid.tile_at(17, 13)));
  EXPECT_EQ(tiles.back(), map.grid.tile_at(17, 13));
  for (std::size_t i = 1; i < tiles.size(); ++i) {
    EXPECT_EQ(map.grid.distance(tiles[i - 1], tiles[i]), 1);
  }
}

TEST_F(Painting, WaterTakesATileOutOfItsRegionAndNothingCanBePutOnIt) {
  const auto furnish = [&] {
    dab_at({.tool = Tool::kRegion, .radius = 0}, 3, 3);
    dab_at({.tool = Tool::kDeposit}, 3, 3);
    dab_at(piece(0, "centre"), 3, 3);
  };
  furnish();
  EXPECT_THAT(describe_tile(map, map.grid.tile_at(3, 3)),
              testing::MatchesRegex("D4 · Grass · \\w+, 1 tile · timber · faction 1's centre"));
  dab_at({.terrain = Terrain::kWater}, 3, 3);
  furnish();
  EXPECT_EQ(describe_tile(map, map.grid.tile_at(3, 3)), "D4 · Water");
}

TEST_F(Painting, TheRegionBrushStartsOneNamedRegionAndGoesOnWithIt) {
  Brush brush{.tool = Tool::kRegion};
  apply_brush(map, needs, brush, map.grid.tile_at(4, 4));
  apply_brush(map, needs, brush, map.grid.tile_at(5, 4));
  EXPECT_THAT(map.region_names, testing::ElementsAre("", testing::Ne("")));
  EXPECT_EQ(std::ranges::count(map.regions, brush.region), 10);
}

TEST_F(Painting, APieceDisplacesOnlyWhatItCannotStandWithAndASecondClickRemovesIt) {
  for (const char* kind : {"centre", "scout", "gun"}) dab_at(piece(0, kind), 0, 0);
  EXPECT_THAT(map.starts,
              testing::ElementsAre(HexMap::Start{{}, {}, "centre"}, HexMap::Start{{}, {}, "gun"}));
  dab_at(piece(1, "gun"), 0, 0);
  EXPECT_THAT(map.starts, testing::ElementsAre(HexMap::Start{{}, Seat{1}, "gun"}));
  dab_at(piece(1, "gun"), 0, 0);
  EXPECT_THAT(map.starts, testing::IsEmpty());
}

TEST_F(Painting, DepositsStayOneToATileAndInOrder) {
  dab_at({.tool = Tool::kDeposit}, 5, 0);
  dab_at({.tool = Tool::kDeposit}, 2, 0);
  dab_at({.tool = Tool::kDeposit, .deposit = 1, .is_hidden = true}, 5, 0);
  EXPECT_THAT(map.deposits, testing::ElementsAre(HexMap::Deposit{PlaceId{2}, "timber", false},
                                                 HexMap::Deposit{PlaceId{5}, "ore", true}));
}

TEST_F(Painting, EachEraserTakesOnlyItsOwnLayer) {
  const PlaceId tile = map.grid.tile_at(3, 3);
  fill_with_regions(map);
  dab_at({.tool = Tool::kDeposit}, 3, 3);
  dab_at({.tool = Tool::kEraser, .erases = Brush::Erases::kRegions}, 3, 3);
  EXPECT_EQ(describe_tile(map, tile), "D4 · Grass · in no region · timber");
  dab_at({.tool = Tool::kEraser}, 3, 3);
  EXPECT_EQ(describe_tile(map, tile), "D4 · Grass · in no region");
  dab_at({.tool = Tool::kEraser, .erases = Brush::Erases::kEverything}, 3, 3);
  EXPECT_EQ(describe_tile(map, tile), "D4 · Water");
}

TEST_F(Painting, FillingMakesAMapPlayableWithIslandsAndCentresSideBySide) {
  dab_at({.radius = 2, .terrain = Terrain::kWater}, 15, 12);
  dab_at({.radius = 0}, 15, 12);
  dab_at({.tool = Tool::kRegion, .radius = 2}, 4, 12);
  const std::string drawn = map.region_names.back();
  dab_at(piece(0, "centre"), 8, 4);
  dab_at(piece(1, "centre"), 10, 4);
  fill_with_regions(map);
  EXPECT_EQ(map.region_names[map.regions[map.grid.tile_at(4, 12)]], drawn);
  const auto flaws = flaws_of(map, needs);
  for (const HexFlaw& flaw : flaws) EXPECT_FALSE(flaw.is_error) << flaw.text;
  EXPECT_EQ(flaws.at(0).text, "No faction can reach the land at P13.");
}

TEST_F(Painting, TheViewShowsACentresRegionAsItsFactions) {
  dab_at({.tool = Tool::kRegion}, 3, 3);
  dab_at(piece(1, "centre"), 3, 3);
  const View view = view_of(map, needs, {.dims_loose_land = true});
  EXPECT_EQ(std::ranges::count(view.places, Seat{1}, &PlaceView::owner), 7);
  EXPECT_EQ(std::ranges::count(view.places, Sight::kInSight, &PlaceView::sight), 7);
}

TEST_F(Painting, UndoAndRedoGoByWholeStrokesAndSkipEmptyOnes) {
  MapHistory history(map);
  Brush brush;
  for (const PlaceId tile : {PlaceId{50}, PlaceId{90}})
    apply_brush(history.change(), needs, brush, tile);
  history.end_stroke();
  const HexMap painted = history.map();
  apply_brush(history.change(), needs, brush, PlaceId{50});
  history.undo();
  EXPECT_TRUE(history.map() == map);
  EXPECT_FALSE(history.can_undo());
  history.redo();
  EXPECT_TRUE(history.map() == painted);
  history.undo();
  history.change().name = "Another way";
  history.redo();
  EXPECT_EQ(history.map().terrain, map.terrain);
}

TEST(Resizing, KeepsEachTileWhereItWasAndDropsWhatIsCutOff) {
  HexMap map = blank_map({}, {6, 6});
  map.terrain[map.grid.tile_at(2, 3)] = Terrain::kForest;
  map.deposits = {{map.grid.tile_at(1, 1), "ore"}, {map.grid.tile_at(5, 1), "ore"}};
  map.starts = {{map.grid.tile_at(3, 5), Seat{0}, "centre"}};
  const HexMap other = resized(map, {4, 9});
  EXPECT_EQ(other.terrain[other.grid.tile_at(2, 3)], Terrain::kForest);
  EXPECT_EQ(std::ranges::count(other.terrain, Terrain::kGrass), 35);
  EXPECT_THAT(other.deposits,
              testing::ElementsAre(HexMap::Deposit{other.grid.tile_at(1, 1), "ore"}));
  EXPECT_EQ(other.starts.at(0).tile, other.grid.tile_at(3, 5));
}

}  // namespace
}  // namespace redoubt
