#include "server/rules/hex_routes.hpp"

#include <set>

#include <gmock/gmock.h>

#include "common/base/random.hpp"

namespace redoubt {
namespace {

/// -1 for a tile that is out of reach.
IdVector<PlaceId, int> plain_dijkstra(const HexGrid& grid, const EntryCosts& costs, PlaceId start) {
  IdVector<PlaceId, int> totals(grid.size(), -1);
  std::set<std::pair<int, PlaceId>> open{{0, start}};
  while (!open.empty()) {
    const auto [total, tile] = open.extract(open.begin()).value();
    if (totals[tile] >= 0) continue;
    totals[tile] = total;
    for (const PlaceId next : grid.neighbours(tile)) {
      if (next != kNowhere && costs[next] != kClosedTile) open.emplace(total + costs[next], next);
    }
  }
  return totals;
}

void expect_sound(const HexGrid& grid, const EntryCosts& costs, PlaceId start, PlaceId goal,
                  const HexRoute& route) {
  PlaceId at = start;
  int total = 0;
  for (const PlaceId next : route.tiles) {
    EXPECT_EQ(grid.distance(at, next), 1);
    EXPECT_NE(costs[next], kClosedTile);
    total += costs[next];
    at = next;
  }
  EXPECT_EQ(at, goal);
  EXPECT_EQ(total, route.cost);
}

TEST(HexRoutes, CostTheSameAsAPlainDijkstraOnRandomMaps) {
  Random random(11);
  const HexGrid grid(14, 11);
  int reachable = 0;
  int walled_off = 0;
  for (int map = 0; map < 30; ++map) {
    const std::size_t least = map % 5 == 4 ? 252 : 1 + random.below(3);
    const std::size_t spread = map % 5 == 3 ? 250 : 4;
    EntryCosts costs(grid.size(), kClosedTile);
    for (std::uint8_t& cost : costs) {
      if (!random.chance(map * 2)) cost = static_cast<std::uint8_t>(least + random.below(spread));
    }
    const auto start = static_cast<PlaceId>(random.below(grid.size()));
    const IdVector<PlaceId, int> expected = plain_dijkstra(grid, costs, start);
    const HexReach reach(grid, costs, start);
    for (const PlaceId goal : grid.tiles()) {
      const std::optional<HexRoute> route = hex_route(grid, costs, start, goal);
      ASSERT_EQ(route ? route->cost : -1, expected[goal]) << "map " << map;
      ASSERT_EQ(reach.has(goal), route.has_value());
      if (route) {
        ++reachable;
        expect_sound(grid, costs, start, goal, *route);
        EXPECT_EQ(reach.route_to(goal), *route);
      } else if (costs[goal] != kClosedTile) {
        ++walled_off;
      }
    }
  }
  EXPECT_GT(reachable, 1000);
  EXPECT_GT(walled_off, 100);
}

TEST(HexRoutes, AGoalThatCannotBeReachedIsReportedAndNotApproached) {
  const HexGrid grid(20, 20);
  EntryCosts costs(grid.size(), 1);
  const PlaceId outside = grid.tile_at(1, 1);
  const PlaceId island = grid.tile_at(15, 15);
  for (const PlaceId shore : grid.neighbours(island)) costs[shore] = kClosedTile;
  EXPECT_FALSE(hex_route(grid, costs, outside, island));
  EXPECT_FALSE(hex_route(grid, costs, island, outside));
  EXPECT_FALSE(hex_route(grid, costs, outside, grid.neighbours(island)[0]));
  EXPECT_FALSE(hex_route(grid, costs, outside, kNowhere));
}

TEST(HexRoutes, OnEvenGroundARouteKeepsToTheStraightLine) {
  const HexGrid grid(21, 21);
  const EntryCosts costs(grid.size(), 2);
  const PlaceId start = grid.tile_at(10, 10);
  for (const PlaceId goal : grid.tiles()) {
    const Hex line = grid.hex_of(goal) - grid.hex_of(start);
    const HexRoute route = hex_route(grid, costs, start, goal).value_or(HexRoute{.cost = -1});
    ASSERT_EQ(route.cost, 2 * line.length());
    for (const PlaceId tile : route.tiles) {
      const Hex offset = grid.hex_of(tile) - grid.hex_of(start);
      EXPECT_LE(2 * std::abs(offset.q * line.r - offset.r * line.q), line.length())
          << grid.name_of(goal);
    }
  }
}

TEST(HexReach, HoldsWhatTheBudgetPaysForCheapestFirst) {
  const HexGrid grid(5, 1);
  const EntryCosts costs{1, 3, kClosedTile, 1, 2};
  const HexReach reach(grid, costs, PlaceId{2}, 3);
  EXPECT_THAT(reach.tiles(),
              testing::UnorderedElementsAre(PlaceId{1}, PlaceId{2}, PlaceId{3}, PlaceId{4}));
  EXPECT_TRUE(
      std::ranges::is_sorted(reach.tiles(), {}, [&](PlaceId tile) { return reach.cost_to(tile); }));
  EXPECT_FALSE(reach.has(PlaceId{0}));
  EXPECT_FALSE(reach.has(kNowhere));
}

TEST(HexReach, FromSeveralStartsARouteBeginsAtTheNearest) {
  const HexGrid grid(8, 1);
  const std::vector starts{PlaceId{0}, PlaceId{7}};
  const HexReach reach(grid, EntryCosts(grid.size(), 1), starts);
  EXPECT_EQ(reach.route_to(PlaceId{5}), (HexRoute{{PlaceId{6}, PlaceId{5}}, 2}));
  EXPECT_EQ(reach.route_to(PlaceId{1}), (HexRoute{{PlaceId{1}}, 1}));
}

}  // namespace
}  // namespace redoubt
