// The cost of each part of a step, with no socket.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "common/view/changes.hpp"
#include "common/view/hash.hpp"
#include "server/match/replies.hpp"
#include "server/simulation/fake_world.hpp"
#include "server/store/store_writer.hpp"
#include "tests/support/match/shipped_ruleset.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

/// A match that bots have played up to a list, which is kept to be timed.
struct Moment {
  Moment(const std::string& game, const Settings& settings, const char* level,
         const std::function<bool(const Moment&)>& is_wanted)
      : ruleset(shipped_ruleset(game, settings)) {
    for (std::uint64_t seed = 1;; ++seed) {
      Random random(seed);
      header = full_header(*ruleset, seed);
      for (state = set_up(*ruleset, header, 0).state; !state.progress.result;
           state = play().state) {
        list.seat = state.progress.pending[0].seat;
        list.commands = state.position->outlook(list.seat)->advise({}, level, random);
        if (is_wanted(*this)) return;
      }
    }
  }

  Advance play() const {
    return advance(*ruleset, header, state, {list, state.open_decision(list.seat), "0123456789"})
        .value();
  }

  std::shared_ptr<const Ruleset> ruleset;
  Header header;
  MatchState state;
  Submission list;
};

Moment skirmish_after(std::int64_t steps) {
  return {"skirmish", {{"rounds", 1'000'000}}, "simple", [=](const Moment& moment) {
            return moment.state.step == steps;
          }};
}

/// Exactly thirty moves, with battles among them.
Moment thirty_moves() {
  return {"invasion", {}, "medium", [](const Moment& moment) {
            const auto& kinds = moment.ruleset->catalogue().commands();
            const auto is_move = [&](const Command& command) {
              return kinds[static_cast<int>(command.kind)].key() == "move";
            };
            return moment.list.commands.size() == 30 &&
                   std::ranges::all_of(moment.list.commands, is_move) &&
                   moment.play().record.rolls != "[]";
          }};
}

Moment ten_moves() { return skirmish_after(20); }

using MakeMoment = Moment (*)();

void validation(benchmark::State& timing, MakeMoment make) {
  const Moment moment = make();
  const auto outlook = moment.state.position->outlook(moment.list.seat);
  while (timing.KeepRunning()) benchmark::DoNotOptimize(outlook->validate(moment.list.commands));
}

void sight(benchmark::State& timing, MakeMoment make) {
  const Moment moment = make();
  while (timing.KeepRunning())
    benchmark::DoNotOptimize(moment.state.position->outlook(moment.list.seat));
}

void diff(benchmark::State& timing, MakeMoment make) {
  const Moment moment = make();
  const View before = moment.state.view_for(moment.list.seat);
  const View after = moment.play().state.view_for(moment.list.seat);
  pb::Changes changes;
  while (timing.KeepRunning()) {
    changes.Clear();
    benchmark::DoNotOptimize(write_changes(before, after, changes));
  }
}

void whole_hash(benchmark::State& timing, MakeMoment make) {
  const Moment moment = make();
  const View view = moment.state.view_for(moment.list.seat);
  while (timing.KeepRunning()) benchmark::DoNotOptimize(hash_of(view));
}

/// Validated, applied, checked, recorded, and every View and delta made.
void whole_step(benchmark::State& timing, MakeMoment make) {
  const Moment moment = make();
  while (timing.KeepRunning()) benchmark::DoNotOptimize(moment.play());
}

/// The reply to a click on a piece, with all but one of the list's commands in the draft.
void preview(benchmark::State& timing, MakeMoment make) {
  const Moment moment = make();
  const Draft list = moment.list.commands;
  const auto request =
      preview_request(0, list.first(list.size() - 1), {list.back().pieces.data(), 1});
  while (timing.KeepRunning()) {
    benchmark::DoNotOptimize(preview_frame(moment.state, moment.list.seat, request.preview()));
  }
}

/// One transaction with a step from each of so many matches, onto the disk.
void commit(benchmark::State& timing) {
  const Moment moment = ten_moves();
  const ScratchFolder folder;
  StoreWriter writer(folder.path());
  std::vector<Commit> commits;
  for (std::int64_t match = 0; match < timing.range(); ++match) {
    Header header = moment.header;
    header.creator = sha256(header.code = fmt::format("M{}", match));
    commits.push_back({header.code, moment.ruleset, header, moment.play().record});
  }
  while (timing.KeepRunning()) {
    if (const auto failure = writer.write(commits)) timing.SkipWithError(failure->c_str());
    for (Commit& each : commits) {
      each.header.reset();
      ++each.step->number;
    }
  }
  timing.SetItemsProcessed(timing.iterations() * timing.range());
}

/// A step, played and stored, in a match that already has so many on the disk.
void step_in_a_match_of(benchmark::State& timing) {
  Moment moment = skirmish_after(0);
  const ScratchFolder folder;
  StoreWriter writer(folder.path());
  Random random(1);
  std::vector<Commit> commits{{moment.header.code, moment.ruleset, moment.header}};
  const auto choose = [&] {
    moment.list.seat = moment.state.progress.pending[0].seat;
    moment.list.commands =
        moment.state.position->outlook(moment.list.seat)->advise({}, "simple", random);
  };
  const auto play = [&] {
    Advance next = moment.play();
    moment.state = std::move(next.state);
    commits.push_back({moment.header.code, moment.ruleset, {}, std::move(next.record)});
  };
  const auto store = [&] {
    if (const auto failure = writer.write(std::exchange(commits, {})))
      timing.SkipWithError(failure->c_str());
  };
  for (; moment.state.step < timing.range(); choose()) play();
  store();
  while (timing.KeepRunning()) {
    play();
    if (commits.size() == 64) store();
    timing.PauseTiming();
    choose();
    timing.ResumeTiming();
  }
}

BENCHMARK_CAPTURE(validation, skirmish, ten_moves);
BENCHMARK_CAPTURE(sight, skirmish, ten_moves);
BENCHMARK_CAPTURE(diff, skirmish, ten_moves);
BENCHMARK_CAPTURE(whole_hash, skirmish, ten_moves);
BENCHMARK_CAPTURE(whole_step, skirmish, ten_moves);
BENCHMARK_CAPTURE(validation, invasion, thirty_moves);
BENCHMARK_CAPTURE(sight, invasion, thirty_moves);
BENCHMARK_CAPTURE(diff, invasion, thirty_moves);
BENCHMARK_CAPTURE(whole_hash, invasion, thirty_moves);
BENCHMARK_CAPTURE(whole_step, invasion, thirty_moves);
BENCHMARK_CAPTURE(preview, invasion, thirty_moves);
BENCHMARK(commit)->Arg(1)->Arg(100);
BENCHMARK(step_in_a_match_of)->Arg(5000)->Arg(50'000)->Iterations(1024);

}  // namespace
}  // namespace redoubt
