// One round of twelve seats on a large board, and finding a tile on a globe of 10,242. The board is
// the one whose TOML file $BOARD names, or else a made-up one of 3,142 places.
#include <benchmark/benchmark.h>

#include "common/board/board_file.hpp"
#include "common/system/child_process.hpp"
#include "server/library/board_ruleset.hpp"
#include "server/simulation/fake_world.hpp"
#include "tests/common/board/uneven_drawing.hpp"
#include "tests/common/globe/plain_search.hpp"
#include "tests/support/match/shipped_ruleset.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

std::shared_ptr<const Ruleset> large_ruleset(std::int64_t fog) {
  const ScratchFolder folder;
  folder.write("map.svg", uneven_drawing(3142, 0));
  std::filesystem::path file = process_variables()["BOARD"];
  if (file.empty()) file = folder.write("map.toml", "game = 'conquest'");
  const auto usual = shipped_ruleset("conquest");
  return std::make_shared<const Ruleset>(
      usual->entry,
      board_ruleset(usual->entry, usual->edition->data, load_board(file), file)->edition,
      Settings{{"players", 12}, {"fog", fog}});
}

/// All of a round in mid-match: each list checked, sealed and recorded, the round resolved, and
/// every View and delta made. The arguments are the round and the fog.
void whole_round(benchmark::State& timing) {
  const auto ruleset = large_ruleset(timing.range(1));
  const Header header = full_header(*ruleset);
  Random random(1);
  const auto lists_for = [&](const MatchState& state) {
    std::vector<Submission> lists;
    lists.reserve(state.progress.pending.size());
    for (const Pending& each : state.progress.pending)
      lists.push_back(
          {each.seat, state.position->outlook(each.seat)->advise({}, "medium", random)});
    return lists;
  };
  const auto played = [&](MatchState state, const std::vector<Submission>& lists) {
    for (const Submission& list : lists)
      state = advance(*ruleset, header, state, {list, state.open_decision(list.seat), "0123456789"})
                  ->state;
    return state;
  };
  MatchState state = set_up(*ruleset, header, 0).state;
  while (state.progress.round < timing.range(0)) state = played(state, lists_for(state));
  const std::vector<Submission> lists = lists_for(state);
  while (timing.KeepRunning()) benchmark::DoNotOptimize(played(state, lists));
  timing.counters["seats"] = static_cast<double>(lists.size());
  timing.counters["commands"] = 0;
  for (const Submission& list : lists)
    timing.counters["commands"] += static_cast<double>(list.commands.size());
}

void tile_look_up(benchmark::State& timing) {
  const Globe globe(32);
  Random random(1);
  std::vector<Point> points(20'000);
  for (Point& point : points) {
    point = flat_point_of(random_direction(random));
    if (globe.tile_toward(direction_of(point)) != nearest_of_all(globe, direction_of(point)))
      return timing.SkipWithError("The look-up and a plain search disagree.");
  }
  for (std::size_t at = 0; timing.KeepRunning(); ++at)
    benchmark::DoNotOptimize(globe.tile_toward(direction_of(points[at % points.size()])));
}

BENCHMARK(whole_round)
    ->ArgNames({"round", "fog"})
    ->ArgsProduct({{30}, {1, 0}})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(50);
BENCHMARK(tile_look_up)->Iterations(2'000'000);

}  // namespace
}  // namespace redoubt
