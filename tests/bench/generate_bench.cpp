// Generating hex maps of each shape, from 2,000 to 20,000 tiles, with a new seed every time.

#include <ctime>

#include <benchmark/benchmark.h>

#include "common/hex/hex_generator.hpp"

namespace redoubt {
namespace {

void generate(benchmark::State& state, HexRecipe::Form form, int factions) {
  const auto side = static_cast<int>(state.range(0));
  HexRecipe recipe{.columns = side, .rows = side, .form = form, .factions = factions};
  std::clock_t slowest = 0;
  while (state.KeepRunning()) {
    ++recipe.seed;
    const std::clock_t began = std::clock();
    benchmark::DoNotOptimize(generate_hex_map(recipe));
    slowest = std::max(slowest, std::clock() - began);
  }
  state.counters["slowest_cpu_ms"] = static_cast<double>(slowest) * 1000 / CLOCKS_PER_SEC;
  state.SetComplexityN(std::int64_t{side} * side);
}

void square_sizes(benchmark::internal::Benchmark* bench) {
  for (const int side : {45, 71, 100, HexRecipe::kMostSide}) bench->Arg(side);
  bench->Unit(benchmark::kMillisecond)->Iterations(30)->Complexity(benchmark::oN);
}

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): the library's own registry.
BENCHMARK_CAPTURE(generate, continents_4, HexRecipe::Form::kContinents, 4)->Apply(square_sizes);
BENCHMARK_CAPTURE(generate, rectangle_5, HexRecipe::Form::kRectangle, 5)->Apply(square_sizes);
BENCHMARK_CAPTURE(generate, hexagon_6, HexRecipe::Form::kHexagon, 6)->Apply(square_sizes);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace
}  // namespace redoubt
