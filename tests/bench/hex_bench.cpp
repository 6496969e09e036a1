// Sight and routes on square hex maps of 2,000 to 20,000 tiles.

#include <benchmark/benchmark.h>

#include "common/base/random.hpp"
#include "server/rules/hex_routes.hpp"
#include "server/rules/hex_sight.hpp"

namespace redoubt {
namespace {

HexGrid square_grid(benchmark::State& state) {
  const auto side = static_cast<int>(state.range(0));
  state.SetComplexityN(state.range(0) * state.range(0));
  return {side, side};
}

/// One watcher to fifty tiles, so 200 on 100 by 100. Open ground is the slowest, as no view stops.
void sight(benchmark::State& state, int cover_percent) {
  const HexGrid grid = square_grid(state);
  Random random(1);
  IdVector<PlaceId, Terrain> terrain(grid.size(), Terrain::kGrass);
  for (Terrain& each : terrain) {
    if (random.chance(cover_percent))
      each = random.chance(60) ? Terrain::kForest : Terrain::kMountain;
  }
  std::vector<PlaceId> watchers(grid.size() / 50);
  for (PlaceId& watcher : watchers) watcher = static_cast<PlaceId>(random.below(grid.size()));
  while (state.KeepRunning()) benchmark::DoNotOptimize(hex_sight(grid, terrain, watchers, 6));
}

enum class Wall : std::uint8_t { kNone, kRoundTheGoal, kAcrossTheMap };

/// From corner to corner, over ground so uneven that nearly every tile must be searched.
void route(benchmark::State& state, Wall wall) {
  const HexGrid grid = square_grid(state);
  const PlaceId start = grid.tile_at(0, 0);
  const PlaceId goal = grid.tile_at(grid.columns() - 1, grid.rows() - 1);
  Random random(1);
  EntryCosts costs(grid.size());
  for (const PlaceId tile : grid.tiles()) {
    const int to_goal = grid.distance(tile, goal);
    const bool is_lake = random.chance(10) && to_goal > 2 && grid.distance(tile, start) > 2;
    const bool is_wall = (wall == Wall::kRoundTheGoal && to_goal == 4) ||
                         (wall == Wall::kAcrossTheMap && grid.row_of(tile) == grid.rows() / 2);
    costs[tile] = is_lake || is_wall ? kClosedTile : static_cast<std::uint8_t>(1 + random.below(4));
  }
  if (hex_route(grid, costs, start, goal).has_value() != (wall == Wall::kNone)) {
    state.SkipWithError("The map does not pose the case that it is named for.");
  }
  while (state.KeepRunning()) benchmark::DoNotOptimize(hex_route(grid, costs, start, goal));
}

void square_sides(benchmark::internal::Benchmark* bench) {
  for (const int side : {45, 71, 100, 141}) bench->Arg(side);
  bench->Unit(benchmark::kMicrosecond)->Complexity(benchmark::oN);
}

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): the library's own registry.
BENCHMARK_CAPTURE(sight, open_ground, 0)->Apply(square_sides);
BENCHMARK_CAPTURE(sight, with_cover, 25)->Apply(square_sides);
BENCHMARK_CAPTURE(route, across, Wall::kNone)->Apply(square_sides);
BENCHMARK_CAPTURE(route, to_an_island, Wall::kRoundTheGoal)->Apply(square_sides);
BENCHMARK_CAPTURE(route, to_the_far_side_of_a_wall, Wall::kAcrossTheMap)->Apply(square_sides);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace
}  // namespace redoubt
