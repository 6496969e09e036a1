#include "common/hex/hex_grid.hpp"

#include <gmock/gmock.h>

namespace redoubt {
namespace {

TEST(HexGrid, NamesTilesAsASpreadsheetDoes) {
  const HexGrid grid(60, 40);
  EXPECT_EQ(grid.name_of(grid.tile_at(0, 0)), "A1");
  EXPECT_EQ(grid.name_of(grid.tile_at(25, 1)), "Z2");
  EXPECT_EQ(grid.name_of(grid.tile_at(26, 1)), "AA2");
  EXPECT_EQ(grid.name_of(grid.tile_at(52, 39)), "BA40");
}

TEST(HexGrid, NeighboursShareASideAndTheEdgeHasNone) {
  const HexGrid grid(5, 4);
  int links = 0;
  for (const PlaceId tile : grid.tiles()) {
    for (std::size_t side = 0; side < 6; ++side) {
      const PlaceId next = grid.neighbours(tile)[side];
      if (next == kNowhere) continue;
      ++links;
      EXPECT_EQ(grid.neighbours(next)[(side + 3) % 6], tile);
      EXPECT_EQ(grid.corners(tile)[side], grid.corners(next)[(side + 4) % 6]);
      EXPECT_EQ(grid.corners(tile)[(side + 1) % 6], grid.corners(next)[(side + 3) % 6]);
    }
  }
  EXPECT_EQ(links / 2, 4 * 4 + 3 * 9);
}

TEST(HexGrid, DistanceIsTheFewestStepsAndWithinAgreesWithIt) {
  const HexGrid grid(7, 6);
  for (const PlaceId from : grid.tiles()) {
    std::vector<PlaceId> reached{from};
    for (int steps = 0; steps < 10; ++steps) {
      EXPECT_EQ(grid.within(from, steps), reached);
      std::vector<PlaceId> further;
      for (const PlaceId tile : grid.tiles()) {
        const bool is_reached = std::ranges::binary_search(reached, tile);
        EXPECT_EQ(grid.distance(from, tile) <= steps, is_reached);
        const auto round = grid.neighbours(tile);
        if (is_reached || std::ranges::find_first_of(round, reached) != round.end()) {
          further.push_back(tile);
        }
      }
      reached = further;
    }
  }
}

TEST(HexGrid, APointBelongsToTheHexagonThatItIsIn) {
  const HexGrid grid(4, 5);
  for (const PlaceId tile : grid.tiles()) {
    for (const Point corner : grid.corners(tile)) {
      EXPECT_EQ(grid.tile_under(grid.centre(tile) + (corner - grid.centre(tile)) * 0.97), tile);
    }
  }
  for (const Point outside : {Point{1, 1}, Point{-1e300, 0}, Point{10, 150}, grid.extent()}) {
    EXPECT_EQ(grid.tile_under(outside), kNowhere);
  }
}

}  // namespace
}  // namespace redoubt
