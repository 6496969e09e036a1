#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "common/base/installation.hpp"
#include "common/base/text.hpp"
#include "common/board/board_file.hpp"
#include "common/cli/command_line.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "server/admin/commands.hpp"
#include "server/admin/progress_bar.hpp"
#include "server/admin/report.hpp"
#include "server/games/games.hpp"
#include "server/library/board_ruleset.hpp"
#include "server/library/library.hpp"
#include "server/match/step_json.hpp"

namespace redoubt {
namespace {

/// Far past any real match, so that rules which never end are reported and not waited for.
constexpr int kMostSteps = 100'000;

template <class Value>
Value or_usage_error(OrRefusal<Value> value) {
  if (!value) throw UsageError(value.error().reason);
  return std::move(*value);
}

/// A board is a shipped one's key, or the path of a board's TOML file.
std::shared_ptr<const Ruleset> ruleset_to_play(const SelfplayOptions& selfplay) {
  Library library(built_in_games());
  library.stock(shipped_data());
  const std::filesystem::path file = selfplay.board;
  const bool is_file = file.extension() == ".toml";
  auto shipped =
      or_usage_error(library.for_new_match(selfplay.game, is_file ? "" : selfplay.board, {}));
  if (!is_file) return shipped;
  return board_ruleset(shipped->entry, shipped->edition->data, load_board(file), file);
}

/// Two levels, or none.
std::vector<std::string> parse_levels(const Ruleset& ruleset, const std::string& text) {
  if (text.empty()) return {};
  const auto comma = text.find(',');
  if (comma == text.npos) throw UsageError("--levels takes two levels, as A,B.");
  return {or_usage_error(ruleset.level(name_key(text.substr(0, comma)))),
          or_usage_error(ruleset.level(name_key(text.substr(comma + 1))))};
}

/// The first seat's team against the rest, changing ends each match.
IdVector<Seat, std::string> seat_levels(const Ruleset& ruleset,
                                        const std::vector<std::string>& levels,
                                        std::int64_t match) {
  IdVector<Seat, std::string> seats;
  const auto& sides = ruleset.catalogue().sides();
  for (const pb::Side& side : sides) {
    const bool is_first = (side.team() == sides[0].team()) == (match % 2 == 0);
    seats.push_back(levels.empty() ? ruleset.level("").value() : levels[is_first ? 0 : 1]);
  }
  return seats;
}

std::shared_ptr<const Position> play_out(const Rules& rules,
                                         const IdVector<Seat, std::string>& levels,
                                         std::int64_t seed, std::int64_t match) {
  const Digest key = sha256(fmt::format("selfplay {} {}", seed, match));
  Random random(Random(static_cast<std::uint64_t>(seed)).next() +
                static_cast<std::uint64_t>(match));
  Dice dice(key);
  auto position = rules.setup(dice).state;
  for (int step = 0; step < kMostSteps && !position->progress().result; ++step) {
    std::vector<Submission> lists;
    for (const Pending& pending : position->progress().pending) {
      const auto outlook = position->outlook(pending.seat);
      lists.push_back({pending.seat, outlook->advise({}, levels[pending.seat], random)});
      if (const auto refusal = outlook->validate(lists.back().commands)) {
        throw std::logic_error(
            fmt::format("Match {}: a bot's list is refused: {}", match, refusal->reason));
      }
    }
    position = position->resolve(lists, dice).state;
    if (const auto broken = position->broken_invariant()) {
      throw std::logic_error(fmt::format("Match {}: {}", match, *broken));
    }
  }
  return position;
}

/// `rounds` holds the last round of each finished match, in ascending order. A game's round limit
/// is its setting "rounds", if it has one.
void report_lengths(Report& report, const pb::Catalogue& catalogue,
                    const std::vector<std::uint32_t>& rounds) {
  if (rounds.empty()) return;
  report["least_rounds"] = rounds.front();
  report["most_rounds"] = rounds.back();
  for (const pb::Setting& setting : catalogue.settings()) {
    if (setting.key() != "rounds") continue;
    report["round_limit"] = setting.value();
    report["ended_before_limit"] =
        std::ranges::count_if(rounds, [&](std::uint32_t last) { return last < setting.value(); });
  }
}

void print_selfplay(const Report& report) {
  fmt::print("{} of {} matches finished; the median lasted {} rounds. Signature {}\n",
             report["finished"].get<int>(), report["matches"].get<int>(),
             report["median_rounds"].get<int>(), report["signature"].get<std::string>());
  if (report.contains("round_limit")) {
    fmt::print(
        "They lasted from {} to {} rounds, and {} ended before the last round, which is {}.\n",
        report["least_rounds"].get<int>(), report["most_rounds"].get<int>(),
        report["ended_before_limit"].get<int>(), report["round_limit"].get<int>());
  }
  for (const auto& [key, heading] : {std::pair("wins", "side"), {"wins_by_level", "level"}}) {
    if (!report.contains(key)) continue;
    Rows rows{heading, "wins"};
    for (const auto& item : report[key].items()) rows.add({item.key(), item.value()});
    fmt::print("\n{}", rows.table());
  }
}

}  // namespace

int run_selfplay(const AdminOptions& options, const SelfplayOptions& selfplay) {
  const auto ruleset = ruleset_to_play(selfplay);
  const auto levels = parse_levels(*ruleset, selfplay.levels);

  std::map<std::string, int> wins;
  std::map<std::string, int> wins_by_level;
  for (const pb::Side& side : ruleset->catalogue().sides()) wins[side.team()] = 0;
  for (const std::string& level : levels) wins_by_level[level] = 0;
  std::vector<std::uint32_t> rounds;
  Digest signature{};
  for (ProgressBar bar("Playing");
       const auto match : std::views::iota(std::int64_t{0}, selfplay.matches)) {
    bar.show(match, selfplay.matches);
    const auto seats = seat_levels(*ruleset, levels, match);
    const auto end = play_out(*ruleset->rules, seats, selfplay.seed, match);
    signature = sha256(to_hex(signature) + write_save_changes({}, end->encode()));
    const Progress progress = end->progress();
    if (!progress.result) continue;
    rounds.push_back(progress.round);
    ++wins[progress.result->winner];
    if (!progress.result->winners.empty()) ++wins_by_level[seats[progress.result->winners[0]]];
  }

  std::ranges::sort(rounds);
  Report report{{"matches", selfplay.matches},
                {"finished", rounds.size()},
                {"wins", wins},
                {"median_rounds", rounds.empty() ? 0 : rounds[rounds.size() / 2]},
                {"signature", to_hex(signature).substr(0, 16)}};
  report_lengths(report, ruleset->catalogue(), rounds);
  if (!levels.empty()) report["wins_by_level"] = wins_by_level;
  if (options.json) {
    print_json(report);
  } else {
    print_selfplay(report);
  }
  return std::ssize(rounds) == selfplay.matches ? kSucceeded : kFailed;
}

}  // namespace redoubt
