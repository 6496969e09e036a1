#include <random>

#include <gmock/gmock.h>

#include "common/hex/hex_map.hpp"
#include "common/layout/piece_layout.hpp"
#include "common/layout/tile_window.hpp"
#include "proto/board.pb.h"

namespace redoubt {
namespace {

/// Some lie partly or wholly off a grid of 9 by 7.
std::vector<Box> boxes_about_a_grid() {
  std::mt19937 random(7);
  std::uniform_real_distribution<double> anywhere(-300, 1300);
  std::vector<Box> boxes(300);
  for (Box& box : boxes) {
    for (int corner = 0; corner < 2; ++corner)
      box.include(Point{anywhere(random), anywhere(random)});
  }
  return boxes;
}

TEST(Tiles, ArePickedAndCulledJustAsTheirShapesWouldBe) {
  pb::Board board = grid_board({9, 7});
  const BoardGeometry tiles(board);
  board.clear_grid();
  const BoardGeometry shapes(board);
  ASSERT_TRUE(tiles.grid());
  ASSERT_FALSE(shapes.grid());
  for (const Box& box : boxes_about_a_grid()) {
    EXPECT_EQ(tiles.places_in(box), shapes.places_in(box));
    EXPECT_EQ(tiles.place_at(box.middle()), shapes.place_at(box.middle()));
  }
}

TEST(Tiles, AreLaidOutAsShapesIfTheGridIsWrongOrTheGroundIsPublic) {
  pb::Board miscounted = grid_board({3, 3});
  miscounted.mutable_grid()->set_rows(4);
  EXPECT_FALSE(BoardGeometry(miscounted).grid());
  pb::Board wooded = grid_board({3, 3});
  wooded.mutable_places(4)->set_terrain("forest");
  EXPECT_FALSE(BoardGeometry(wooded).grid());
}

TEST(Tiles, AWindowKnowsWhatTheViewSaysOfEachTileAndItsNeighbours) {
  const HexGrid grid(9, 7);
  std::vector<PlaceView> places;
  for (const PlaceId tile : IdRange<PlaceId>(grid.size() + 5)) {
    if (index_of(tile) % 4 != 1) places.push_back({tile});
  }
  for (const Box& box : boxes_about_a_grid()) {
    const TileWindow window(grid, places, box);
    const TileBlock& block = window.block();
    for (int row = block.first_row; row < block.end_row; ++row) {
      for (int column = block.first_column; column < block.end_column; ++column) {
        const PlaceId tile = grid.tile_at(column, row);
        ASSERT_EQ(window.at(column, row), find_entry(places, tile));
        for (std::size_t side = 0; side < 6; ++side)
          ASSERT_EQ(window.around(column, row)[side],
                    find_entry(places, grid.neighbours(tile)[side]));
      }
    }
  }
}

TEST(Tiles, HoldAnyNumberOfPiecesApartAndEachCanBePicked) {
  const BoardGeometry geometry(grid_board({3, 3}));
  const PlaceId tile{4};
  const Outline outline(geometry.places()[tile].shape);
  PieceLayout layout(geometry);
  std::vector<PieceView> pieces;
  for (const PieceId newcomer : IdRange<PieceId>(20)) {
    pieces.push_back({.id = newcomer, .place = tile});
    layout.arrange(pieces);
    for (const PieceView& piece : pieces) {
      const PieceSpot spot = layout.spot_of(piece.id).value();
      for (const Hex way : kHexDirections) {
        const Point step{way.q + way.r / 2.0, way.r * std::sqrt(0.75)};
        const Point rim = spot.at + step * (0.99 * spot.radius);
        EXPECT_TRUE(outline.contains(rim)) << pieces.size();
        EXPECT_EQ(layout.piece_at(rim), piece.id) << pieces.size();
      }
    }
  }
}

TEST(Tiles, ShowALoneUnitLargeAndABuildingBehindItsGuard) {
  const BoardGeometry geometry(grid_board({3, 3}));
  const KindId building{1};
  PieceLayout layout(geometry, {building});
  layout.arrange(std::vector<PieceView>{{.id = PieceId{0}, .place = PlaceId{4}},
                                        {.id = PieceId{1}, .kind = building, .place = PlaceId{4}},
                                        {.id = PieceId{2}, .place = PlaceId{8}}});
  EXPECT_LT(layout.spot_of(PieceId{1}).value().at.y, layout.spot_of(PieceId{0}).value().at.y);
  EXPECT_GT(layout.spot_of(PieceId{2}).value().radius, 0.3 * HexGrid::kTileWidth);
  EXPECT_THAT(layout.pieces_in(geometry.places()[PlaceId{8}].name_box), testing::IsEmpty());
  EXPECT_THAT(layout.pieces_in(Box::around(geometry.places()[PlaceId{8}].centre, 1)),
              testing::ElementsAre(PieceId{2}));
}

}  // namespace
}  // namespace redoubt
