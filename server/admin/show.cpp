#include <limits>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"
#include "common/system/staged_file.hpp"
#include "proto/board.pb.h"
#include "server/admin/held_signals.hpp"
#include "server/admin/match_picture.hpp"
#include "server/admin/match_tables.hpp"
#include "server/match/replay.hpp"
#include "server/store/backup.hpp"

namespace redoubt {
namespace {

/// What one viewer saw at one step.
struct SeenState {
  Seat viewer = kReferee;
  std::optional<std::uint32_t> step;  ///< Nothing before the match starts.
  View view;
  std::int64_t until = std::numeric_limits<std::int64_t>::max();  ///< Just before the next step.
};

SeenState seen_state(ReportReader& reader, const StoredMatch& match, const ShowOptions& show) {
  SeenState seen;
  if (show.seat) {
    seen.viewer = name_key(*show.seat) == "spectator" ? kSpectator : match.seat_named(*show.seat);
  }
  const std::int64_t last = reader.last_step(match.header.code);
  if (show.step > last) {
    throw InputError(last < 0
                         ? "The match has not started, so it has no steps."
                         : fmt::format("There is no step {}; the last is {}.", show.step, last));
  }
  if (last < 0) return seen;
  const auto step = static_cast<std::uint32_t>(show.step < 0 ? last : show.step);
  seen.step = step;
  seen.view = load_match(*match.ruleset, match.steps, step).view_for(seen.viewer);
  match.steps(step, [&](const StepRecord& next) {
    if (next.number > step) seen.until = next.at - 1;
    return next.number <= step;
  });
  return seen;
}

std::string viewer_name(const Ruleset& ruleset, Seat viewer) {
  if (viewer == kReferee) return "";
  return std::string(viewer == kSpectator ? "a spectator" : ruleset.lexicon.side(viewer));
}

std::string headline(const StoredMatch& match, const SeenState& seen) {
  const Edition& edition = *match.ruleset->edition;
  std::string line = fmt::format("Match {}: {} on {}, {}.", match.header.code, edition.game,
                                 edition.board->name(), phase_name(match.header.phase));
  if (!seen.step) return printable(line);
  const std::string viewer = viewer_name(*match.ruleset, seen.viewer);
  return printable(fmt::format("{} Step {}, round {}, {}.", line, *seen.step,
                               seen.view.status.round,
                               viewer.empty() ? "the whole truth" : "as " + viewer + " saw it"));
}

using NamedTables = std::vector<std::pair<const char*, Rows>>;

NamedTables tables_of(ReportReader& reader, const StoredMatch& match, const SeenState& seen) {
  const Ruleset& ruleset = *match.ruleset;
  return {{"seats", seat_rows(match, seen.view.status)},
          {"places", place_rows(ruleset, seen.view)},
          {"trays", tray_rows(ruleset, seen.view)},
          {"facts", fact_rows(ruleset, seen.view)},
          {"history", history_rows(match, seen.viewer, seen.step.value_or(0))},
          {"chat", chat_rows(reader.chat(match.header.code, seen.viewer, -1), ruleset.lexicon,
                             seen.until)}};
}

void print_one_table(const AdminOptions& options, const NamedTables& tables,
                     const std::string& wanted) {
  std::vector<std::string_view> names;
  for (const auto& [name, rows] : tables) {
    if (names.emplace_back(name) == name_key(wanted)) return rows.print(options, name, "No rows.");
  }
  throw UsageError(fmt::format("There is no table '{}'. Choose from: {}.", printable(wanted),
                               fmt::join(names, ", ")));
}

void print_match(const AdminOptions& options, const StoredMatch& match, const SeenState& seen,
                 const NamedTables& tables) {
  const Status& status = seen.view.status;
  const std::string result = status.result ? status.result->text : "";
  Report report{{"match", match.header.code},
                {"game", match.ruleset->edition->game},
                {"board", match.ruleset->edition->board->name()},
                {"status", phase_name(match.header.phase)},
                {"step", seen.step ? Report(*seen.step) : Report()},
                {"seen_by", text_or_null(viewer_name(*match.ruleset, seen.viewer))},
                {"round", status.round},
                {"result", text_or_null(result)},
                {"note", text_or_null(match.header.note)}};
  std::string text = headline(match, seen) + '\n';
  for (const std::string& line : {result, match.header.note}) {
    if (!line.empty()) text += printable(line) + '\n';
  }
  for (const auto& [name, rows] : tables) {
    report[name] = rows.json();
    if (!rows.empty()) text += '\n' + rows.table();
  }
  text.pop_back();
  print_outcome(options, report, text);
}

}  // namespace

int show_match(const AdminOptions& options, const std::string& code, const ShowOptions& show) {
  if (show.svg && (options.csv || show.table)) {
    throw UsageError("--svg draws the board, so it does not go with --csv or --table.");
  }
  ReportReader reader(options.data_dir);
  const StoredMatch match(reader, code, options.games);
  const SeenState seen = seen_state(reader, match, show);
  if (show.svg) {
    require_spare_file(*show.svg, options.data_dir);
    const HeldSignals signals;
    StagedFile file(*show.svg);
    file.append(match_picture(*match.ruleset, seen.view, headline(match, seen)));
    file.put_in_place();
    print_outcome(options, {{"file", *show.svg}}, "Wrote " + *show.svg);
  } else if (show.table || options.csv) {
    print_one_table(options, tables_of(reader, match, seen), show.table.value_or("history"));
  } else {
    print_match(options, match, seen, tables_of(reader, match, seen));
  }
  return kSucceeded;
}

}  // namespace redoubt
