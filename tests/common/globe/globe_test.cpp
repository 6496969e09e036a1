#include <gmock/gmock.h>

#include "common/globe/globe_map.hpp"
#include "proto/board.pb.h"
#include "tests/common/globe/plain_search.hpp"

namespace redoubt {
namespace {

TEST(Globe, HasTwelvePentagonsAndNeighboursThatShareEachSide) {
  for (const int divisions : {2, 3, 7}) {
    const Globe globe(divisions);
    ASSERT_EQ(globe.tiles().size(), Globe::tiles_with(divisions));
    EXPECT_EQ(
        std::ranges::count(globe.tiles(), 5U, [](const auto& tile) { return tile.corners.size(); }),
        12);
    for (const PlaceId id : globe.tiles().ids()) {
      const Globe::Tile& tile = globe.tiles()[id];
      for (std::size_t side = 0; side < tile.corners.size(); ++side) {
        const Globe::Tile& next = globe.tiles()[tile.neighbours[side]];
        EXPECT_THAT(next.neighbours, testing::Contains(id));
        EXPECT_THAT(next.corners,
                    testing::IsSupersetOf(
                        {tile.corners[side], tile.corners[(side + 1) % tile.corners.size()]}));
        EXPECT_GT(dot(globe.corners()[tile.corners[side]], tile.centre), 0.9);
      }
    }
  }
}

TEST(Globe, FindsTheTileThatAPlainSearchDoes) {
  Random random(1);
  for (const int divisions : {2, 5, 32}) {
    const Globe globe(divisions);
    for (int trial = 0; trial < 400; ++trial) {
      const Direction way = random_direction(random);
      ASSERT_EQ(globe.tile_toward(way), nearest_of_all(globe, way));
    }
    for (const PlaceId id : globe.tiles().ids())
      ASSERT_EQ(globe.tile_toward(globe.tiles()[id].centre), id);
  }
}

TEST(Globe, KeepsTheNumberingThatBoardsAreStoredBy) {
  const pb::Board board = board_of(generate_globe(42, 1));
  EXPECT_THAT(board.places(0).links(), testing::ElementsAre(1, 3, 15, 23, 31));
  EXPECT_THAT(board.places(41).links(), testing::ElementsAre(6, 8, 12, 36, 38, 40));
}

TEST(GlobeMap, IsHalfLandOfAboutTheSizeAskedForAndCoversItsFlatMap) {
  EXPECT_EQ(generate_globe(1000, 1).names.size(), 1002U);
  EXPECT_EQ(generate_globe(20'000, 1).names.size(), 19'362U);
  const GlobeMap map = generate_globe(350, 7);
  EXPECT_EQ(map.names, generate_globe(350, 7).names);
  EXPECT_NE(map.names, generate_globe(350, 8).names);
  EXPECT_EQ(std::ranges::count(map.names, ""), 181);
  const pb::Board board = board_of(map);
  double covered = 0;
  for (const pb::BoardPlace& place : board.places()) {
    for (const pb::Polygon& polygon : place.shape()) {
      Ring ring;
      const auto& numbers = polygon.rings(0).coordinates();
      for (int at = 0; at < numbers.size(); at += 2)
        ring.push_back({1.0 * numbers[at], 1.0 * numbers[at + 1]});
      covered += std::abs(signed_area(ring));
    }
  }
  EXPECT_NEAR(covered / (kFlatGlobe.x * kFlatGlobe.y), 1, 0.005);
}

}  // namespace
}  // namespace redoubt
