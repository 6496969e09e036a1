// Generating galaxies of each shape, from 1,000 to 16,000 stars, with a new seed every time.

#include <benchmark/benchmark.h>

#include "common/galaxy/galaxy.hpp"
#include "proto/board.pb.h"

namespace redoubt {
namespace {

/// Making the board is part of the work.
void galaxy(benchmark::State& state, GalaxyRecipe::Shape shape) {
  const auto side = static_cast<int>(state.range(0));
  GalaxyRecipe recipe{.width = side, .height = side, .shape = shape};
  int stars = 0;
  while (state.KeepRunning()) {
    ++recipe.seed;
    stars = board_of(generate_galaxy(recipe)).places_size();
  }
  state.counters["stars"] = stars;
  state.SetComplexityN(stars);
}

void galaxy_sides(benchmark::internal::Benchmark* bench) {
  for (const int side : {400, 800, Galaxy::kMostSide}) bench->Arg(side);
  bench->Unit(benchmark::kMillisecond)->Iterations(30)->Complexity(benchmark::oN);
}

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): the library's own registry.
BENCHMARK_CAPTURE(galaxy, random, GalaxyRecipe::Shape::kRandom)->Apply(galaxy_sides);
BENCHMARK_CAPTURE(galaxy, cluster, GalaxyRecipe::Shape::kCluster)->Apply(galaxy_sides);
BENCHMARK_CAPTURE(galaxy, ring, GalaxyRecipe::Shape::kRing)->Apply(galaxy_sides);
BENCHMARK_CAPTURE(galaxy, spiral, GalaxyRecipe::Shape::kSpiral)->Apply(galaxy_sides);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace
}  // namespace redoubt
