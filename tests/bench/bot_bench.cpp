// How long each level of bot takes over a decision, through whole matches on the default boards.

#include <algorithm>
#include <chrono>

#include <benchmark/benchmark.h>

#include "common/loop/event_loop.hpp"
#include "server/rules/bot_levels.hpp"
#include "server/simulation/random_play.hpp"
#include "tests/support/match/shipped_ruleset.hpp"

namespace redoubt {
namespace {

/// An iteration is a match with the level in every seat. The counters are in CPU time.
void decides(benchmark::State& timing, const char* game) {
  const char* level = kBotLevels.at(static_cast<std::size_t>(timing.range(0)));
  std::vector<double> taken_ms;
  for (std::int64_t seed = 1; timing.KeepRunning(); ++seed) {
    const auto ruleset = shipped_ruleset(game);
    Dice dice(sha256(std::to_string(seed)));
    Random random(static_cast<std::uint64_t>(seed));
    auto position = ruleset->rules->setup(dice).state;
    while (!position->progress().result) {
      std::vector<Submission> lists;
      for (const Pending& pending : position->progress().pending) {
        const auto outlook = position->outlook(pending.seat);
        const auto start = processor_time();
        lists.push_back({pending.seat, outlook->advise({}, level, random)});
        taken_ms.push_back(
            std::chrono::duration<double, std::milli>(processor_time() - start).count());
      }
      position = position->resolve(lists, dice).state;
    }
  }
  std::ranges::sort(taken_ms);
  timing.SetLabel(level);
  timing.counters["decisions"] = static_cast<double>(taken_ms.size());
  timing.counters["median_ms"] = taken_ms[taken_ms.size() / 2];
  timing.counters["longest_ms"] = taken_ms.back();
}

void from_medium_up(benchmark::internal::Benchmark* cases) {
  cases->DenseRange(2, 4)->Iterations(3)->Unit(benchmark::kSecond);
}

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): the library's own registry.
BENCHMARK_CAPTURE(decides, invasion, "invasion")->Apply(from_medium_up);
BENCHMARK_CAPTURE(decides, frontier, "frontier")->Apply(from_medium_up);
BENCHMARK_CAPTURE(decides, conquest, "conquest")->Apply(from_medium_up);
BENCHMARK_CAPTURE(decides, starfall, "starfall")->Apply(from_medium_up);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace
}  // namespace redoubt
