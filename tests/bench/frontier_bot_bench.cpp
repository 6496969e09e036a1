// How long Frontier's bot takes over a list, through whole matches on the default settings.

#include <algorithm>
#include <chrono>

#include <benchmark/benchmark.h>

#include "tests/server/games/frontier/bot/bot_match.hpp"

namespace redoubt::frontier::bot {
namespace {

/// An iteration is one list.
void medium_decides(benchmark::State& timing) {
  std::uint64_t seed = 1;
  BotMatch match(seed);
  double longest = 0;
  while (timing.KeepRunning()) {
    if (match.state.is_over) match = BotMatch(++seed);
    const Knowledge known = match.known();
    const auto start = std::chrono::steady_clock::now();
    const Commands list = advise(match.data, known, {}, "medium", match.random);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    timing.SetIterationTime(taken.count());
    longest = std::max(longest, taken.count());
    match.play(list);
  }
  timing.counters["longest_ms"] = longest * 1000;
  timing.counters["matches"] = static_cast<double>(seed);
}

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): the library's own registry.
BENCHMARK(medium_decides)->UseManualTime()->Iterations(3000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace redoubt::frontier::bot
