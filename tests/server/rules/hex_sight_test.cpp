#include "server/rules/hex_sight.hpp"

#include <gmock/gmock.h>

#include "common/base/random.hpp"

namespace redoubt {
namespace {

/// A map drawn in letters: `.` grass, `a` arid, `f` forest, `m` mountain, `H` high mountain and
/// `~` water.
struct SightMap {
  SightMap(std::initializer_list<std::string_view> rows)
      : grid(static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())) {
    for (const std::string_view row : rows) {
      for (const char letter : row) {
        terrain.push_back(static_cast<Terrain>(std::string_view(".afmH~").find(letter)));
      }
    }
  }

  /// A letter for each tile: `s` seen, `l` learnt, `-` neither.
  std::string view_from(const std::vector<PlaceId>& watchers, int range) const {
    const HexSight sight = hex_sight(grid, terrain, watchers, range);
    std::string view(grid.size(), '-');
    for (const PlaceId tile : sight.seen) view[index_of(tile)] = 's';
    for (const PlaceId tile : sight.learnt) view[index_of(tile)] = 'l';
    return view;
  }

  HexGrid grid;
  IdVector<PlaceId, Terrain> terrain;
};

std::string view_along(std::string_view row, int range = 6) {
  return SightMap{row}.view_from({PlaceId{0}}, range);
}

TEST(HexSight, FromOneGroupOfForestYouCannotSeeIntoAnother) {
  EXPECT_EQ(view_along("ff.ff"), "sssl-");
}

TEST(HexSight, FromAMountainYouCanSeeOtherMountains) { EXPECT_EQ(view_along("mm..mm"), "ssssss"); }

TEST(HexSight, FromOutsideYouCannotSeeIntoForestOrMountain) {
  EXPECT_EQ(view_along("..f."), "ssl-");
  EXPECT_EQ(view_along("..m."), "ssl-");
  EXPECT_EQ(view_along(".f"), "sl");
  EXPECT_EQ(view_along(".m"), "sl");
}

TEST(HexSight, FromAMountainYouCanSeeOutOverOpenGround) {
  EXPECT_EQ(view_along("m.a~."), "sssss");
  EXPECT_EQ(view_along("mm..."), "sssss");
}

TEST(HexSight, FromAForestYouCanSeeOutOverOpenGround) {
  EXPECT_EQ(view_along("f.a~."), "sssss");
  EXPECT_EQ(view_along("ff..."), "sssss");
}

TEST(HexSight, AMountainBlocksAViewThatRunsThroughForest) {
  EXPECT_EQ(view_along("ffmf."), "ssl--");
}

TEST(HexSight, AForestBlocksTheViewFromAMountain) { EXPECT_EQ(view_along("m.f.m"), "ssl--"); }

TEST(HexSight, AHighMountainBlocksEveryView) {
  for (const std::string_view row : {"..H.", "ffHf", "mmHm"}) EXPECT_EQ(view_along(row), "ssl-");
}

TEST(HexSight, OnOpenGroundEveryTileInRangeIsSeenAndNoOther) {
  const HexGrid grid(23, 23);
  const IdVector<PlaceId, Terrain> terrain(grid.size(), Terrain::kGrass);
  for (const PlaceId watcher : {grid.tile_at(11, 11), grid.tile_at(0, 0), grid.tile_at(22, 9)}) {
    for (int range = 0; range <= kMostSightRange; ++range) {
      PlaceSet expected(grid.size());
      for (const PlaceId tile : grid.within(watcher, range)) expected.add(tile);
      EXPECT_TRUE(hex_sight(grid, terrain, std::span(&watcher, 1), range).seen == expected)
          << range;
    }
  }
}

TEST(HexSight, ALineAlongAnEdgeNeedsOneClearSide) {
  const auto sees_across = [](std::string_view between) {
    const SightMap map{"..", between, ".."};
    return hex_sees(map.grid, map.terrain, map.grid.tile_at(1, 0), map.grid.tile_at(1, 2), 6);
  };
  EXPECT_TRUE(sees_across("f."));
  EXPECT_TRUE(sees_across(".f"));
  EXPECT_FALSE(sees_across("fm"));
}

TEST(HexSight, NoViewSlipsRoundTheEdgeOfTheMap) {
  EXPECT_EQ((SightMap{".", "f", "."}.view_from({PlaceId{0}}, 6)), "sl-");
}

TEST(HexSight, ATileThatOneWatcherSeesIsNotMerelyLearnt) {
  EXPECT_EQ(SightMap{"..ff.m"}.view_from({PlaceId{0}, PlaceId{3}}, 6), "sssssl");
}

TEST(HexSight, IsMutualBetweenOpenTilesAndTheSameForOneTargetAsForAll) {
  Random random(7);
  const HexGrid grid(11, 11);
  int hidden_in_range = 0;
  for (int map = 0; map < 4; ++map) {
    IdVector<PlaceId, Terrain> terrain(grid.size(), Terrain::kGrass);
    for (Terrain& each : terrain) {
      if (random.chance(40)) each = static_cast<Terrain>(random.below(kTerrainKeys.size()));
    }
    IdVector<PlaceId, PlaceSet> seen(grid.size());
    for (const PlaceId from : grid.tiles()) {
      seen[from] = hex_sight(grid, terrain, std::span(&from, 1), 6).seen;
    }
    for (const PlaceId from : grid.tiles()) {
      for (const PlaceId to : grid.tiles()) {
        ASSERT_EQ(hex_sees(grid, terrain, from, to, 6), seen[from].has(to));
        if (terrain[from] > Terrain::kArid || terrain[to] > Terrain::kArid) continue;
        ASSERT_EQ(seen[from].has(to), seen[to].has(from))
            << grid.name_of(from) << " and " << grid.name_of(to) << " on map " << map;
        if (!seen[from].has(to) && grid.distance(from, to) <= 6) ++hidden_in_range;
      }
    }
  }
  EXPECT_GT(hidden_in_range, 1000);
}

}  // namespace
}  // namespace redoubt
