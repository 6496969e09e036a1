#include "server/admin/tournament.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

#include <fmt/core.h>

#include "proto/catalogue.pb.h"
#include "server/library/board_ruleset.hpp"
#include "server/match/step_json.hpp"
#include "server/rules/random_list.hpp"

namespace redoubt {
namespace {

/// Far past any real match, so that rules which never end are reported and not waited for.
constexpr int kMostSteps = 100'000;

std::shared_ptr<const Ruleset> ruleset_of_deal(const Tournament& tournament, Random& random) {
  const Ruleset& usual = *tournament.ruleset;
  if (!tournament.is_generated) return tournament.ruleset;
  const Settings settings =
      with_seeds_drawn(usual.catalogue(), tournament.settings, [&] { return random.next(); });
  return std::make_shared<const Ruleset>(
      usual.entry, generated_edition(usual.entry, usual.edition->data, settings), settings);
}

IdVector<Seat, std::string> seat_levels(const pb::Catalogue& catalogue,
                                        std::span<const std::string> levels, std::int64_t match) {
  IdVector<Seat, std::string> seats;
  std::map<std::string, std::size_t> teams;
  for (const pb::Side& side : catalogue.sides()) {
    const std::size_t team = teams.try_emplace(side.team(), teams.size()).first->second;
    seats.push_back(levels[(team + static_cast<std::size_t>(match)) % levels.size()]);
  }
  return seats;
}

std::vector<Submission> bots_lists(const Position& position,
                                   const IdVector<Seat, std::string>& levels, Random& random) {
  std::vector<Submission> lists;
  for (const Pending& pending : position.progress().pending) {
    const auto outlook = position.outlook(pending.seat);
    const std::string& level = levels[pending.seat];
    lists.push_back({pending.seat, level == kRandomLevel ? random_list(*outlook, random)
                                                         : outlook->advise({}, level, random)});
    if (const auto refusal = outlook->validate(lists.back().commands)) {
      throw std::logic_error(fmt::format("A list of {} is refused: {}", level, refusal->reason));
    }
  }
  return lists;
}

std::string level_of_winners(const Result& result, const IdVector<Seat, std::string>& levels) {
  if (result.winners.empty()) return "";
  const std::string& level = levels[result.winners[0]];
  const auto is_alike = [&](Seat seat) { return levels[seat] == level; };
  return std::ranges::all_of(result.winners, is_alike) ? level : "";
}

}  // namespace

PlayedMatch play_match(const Tournament& tournament, std::int64_t number, const Narrator& narrate) {
  const std::int64_t deal = number / std::ssize(tournament.levels);
  Random random(Random(static_cast<std::uint64_t>(tournament.seed)).next() +
                static_cast<std::uint64_t>(deal));
  const auto ruleset = ruleset_of_deal(tournament, random);
  const auto levels = seat_levels(ruleset->catalogue(), tournament.levels, number);
  Dice dice(sha256(fmt::format("selfplay {} {}", tournament.seed, deal)));

  Step step = ruleset->rules->setup(dice);
  std::uint32_t round = 1;
  for (int steps = 0; steps < kMostSteps; ++steps) {
    for (const Announcement& each : step.events) {
      if (narrate && each.reaches(kReferee)) narrate(round, ruleset->lexicon.describe(each.event));
    }
    if (const auto broken = step.state->broken_invariant()) throw std::logic_error(*broken);
    round = step.state->progress().round;
    if (step.state->progress().result) break;
    step = step.state->resolve(bots_lists(*step.state, levels, random), dice);
  }
  const std::optional<Result> result = step.state->progress().result;
  return {result, round, result ? level_of_winners(*result, levels) : "",
          sha256(write_save_changes({}, step.state->encode()))};
}

std::vector<PlayedMatch> play_tournament(const Tournament& tournament, std::int64_t threads,
                                         const std::function<void()>& on_match) {
  std::vector<PlayedMatch> played(static_cast<std::size_t>(tournament.matches));
  std::atomic<std::int64_t> next = 0;
  std::mutex telling;
  const auto play_on = [&] {
    for (std::int64_t number = next++; number < tournament.matches; number = next++) {
      try {
        played[static_cast<std::size_t>(number)] = play_match(tournament, number);
      } catch (const std::exception& error) {
        next = tournament.matches;
        throw std::runtime_error(fmt::format("Match {}: {}", number + 1, error.what()));
      }
      const std::scoped_lock lock(telling);
      on_match();
    }
  };
  std::vector<std::future<void>> tables(
      static_cast<std::size_t>(std::min(threads, tournament.matches)));
  for (auto& table : tables) table = std::async(std::launch::async, play_on);
  for (auto& table : tables) table.get();
  return played;
}

}  // namespace redoubt
