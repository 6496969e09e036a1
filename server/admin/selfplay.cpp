#include <charconv>
#include <thread>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/board/board_file.hpp"
#include "common/cli/command_line.hpp"
#include "common/system/installation.hpp"
#include "common/system/processors.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "server/admin/commands.hpp"
#include "server/admin/progress_bar.hpp"
#include "server/admin/tally.hpp"
#include "server/library/board_ruleset.hpp"
#include "server/library/library.hpp"

namespace redoubt {
namespace {

template <class Value>
Value or_usage_error(OrRefusal<Value> value) {
  if (!value) throw UsageError(value.error().reason);
  return std::move(*value);
}

Settings parse_settings(std::span<const std::string> assignments) {
  Settings settings;
  for (const std::string& text : assignments) {
    const std::size_t equals = std::min(text.find('='), text.size());
    const char* const end = text.data() + text.size();
    std::int64_t value = 0;
    const auto read = std::from_chars(std::min(text.data() + equals + 1, end), end, value);
    if (read.ec != std::errc() || read.ptr != end) {
      throw UsageError(fmt::format("--set takes KEY=NUMBER, not '{}'.", printable(text)));
    }
    settings[name_key(text.substr(0, equals))] = value;
  }
  return settings;
}

/// One level or two. With no text, the usual one.
std::vector<std::string> parse_levels(const Ruleset& ruleset, const std::string& text) {
  const auto level = [&](const std::string& typed) {
    const std::string name = name_key(typed);
    return name == kRandomLevel ? name : or_usage_error(ruleset.level(name));
  };
  const auto comma = text.find(',');
  if (comma == text.npos) return {level(text)};
  std::vector levels{level(text.substr(0, comma)), level(text.substr(comma + 1))};
  if (ruleset.seats() < 2) throw UsageError("Two levels need two seats.");
  return levels;
}

/// A board is a shipped one's key, or the path of a board's TOML file.
Tournament tournament_of(const SelfplayOptions& selfplay, const std::vector<GameEntry>& games) {
  Library library(games);
  library.load_shipped(shipped_data());
  const std::filesystem::path file = selfplay.board;
  const std::string& board = selfplay.board;
  if (name_key(file.extension().string()) == ".toml") {
    const auto usual = or_usage_error(library.find(selfplay.game, ""))->usual;
    library.offer(
        board, board_ruleset(usual->entry, usual->edition->data, load_board(file), file)->edition);
  }
  const Settings settings = parse_settings(selfplay.settings);
  const auto ruleset = or_usage_error(library.for_new_match(selfplay.game, board, settings));
  return {.ruleset = ruleset,
          .is_generated = library.find(selfplay.game, board).value()->is_generated,
          .settings = settings,
          .matches = selfplay.matches,
          .seed = selfplay.seed,
          .levels = parse_levels(*ruleset, selfplay.levels)};
}

/// A tally for each entry of `pairings`.
Report play_pairings(Tournament tournament, const std::vector<std::vector<std::string>>& pairings,
                     std::int64_t threads) {
  if (threads == 0) threads = static_cast<decltype(threads)>(usable_cores());
  ProgressBar bar("Playing");
  std::int64_t done = 0;
  const auto advance = [&] { bar.show(++done, tournament.matches * std::ssize(pairings)); };
  Report tallies = Report::array();
  for (const std::vector<std::string>& levels : pairings) {
    tournament.levels = levels;
    tallies.push_back(tally(tournament, play_tournament(tournament, threads, advance)));
  }
  return tallies;
}

std::vector<std::vector<std::string>> ladder_pairings(const Ruleset& ruleset) {
  if (ruleset.seats() < 2) throw UsageError("A ladder needs two seats.");
  std::vector<std::vector<std::string>> pairings;
  std::string below(kRandomLevel);
  for (const std::string& level : ruleset.catalogue().levels()) {
    pairings.push_back({std::exchange(below, level), level});
  }
  return pairings;
}

void tell_first_match(const Tournament& tournament) {
  const PlayedMatch match =
      play_match(tournament, 0, [](std::uint32_t round, const std::string& line) {
        fmt::print("{:3}  {}\n", round, printable(line));
      });
  fmt::print("\n{}\n\n", match.result ? printable(match.result->text) : "It did not end.");
}

}  // namespace

int run_selfplay(const AdminOptions& options, const SelfplayOptions& selfplay) {
  if (selfplay.ladder && !selfplay.levels.empty()) {
    throw UsageError("Choose --ladder or --levels, not both.");
  }
  if (selfplay.playthrough && (options.json || selfplay.ladder)) {
    throw UsageError("--playthrough goes with neither --json nor --ladder.");
  }
  const Tournament tournament = tournament_of(selfplay, options.games);
  if (selfplay.playthrough) tell_first_match(tournament);
  const Report tallies = play_pairings(
      tournament,
      selfplay.ladder ? ladder_pairings(*tournament.ruleset) : std::vector(1, tournament.levels),
      selfplay.threads);
  if (options.json) {
    print_json(selfplay.ladder ? Report{{"ladder", tallies}} : tallies[0]);
  } else if (selfplay.ladder) {
    print_ladder(tallies);
  } else {
    print_tally(tallies[0]);
  }
  const auto is_whole = [](const Report& each) { return each["finished"] == each["matches"]; };
  return std::ranges::all_of(tallies, is_whole) ? kSucceeded : kFailed;
}

}  // namespace redoubt
