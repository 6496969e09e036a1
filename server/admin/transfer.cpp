#include <cstdio>

#include <fmt/core.h>

#include "common/cli/command_line.hpp"
#include "common/system/staged_file.hpp"
#include "server/admin/held_signals.hpp"
#include "server/admin/progress_bar.hpp"
#include "server/admin/report.hpp"
#include "server/admin/stored_match.hpp"
#include "server/control/admin_client.hpp"
#include "server/store/backup.hpp"
#include "server/transfer/match_check.hpp"

namespace redoubt {
namespace {

WholeMatch whole_match(const AdminOptions& options, ReportReader& reader, const std::string& code) {
  const StoredMatch stored(reader, code, options.games);
  WholeMatch match{stored.ruleset->edition, stored.header};
  stored.steps(0, [&](const StepRecord& step) {
    match.steps.push_back(step);
    return true;
  });
  match.chat = reader.chat(stored.header.code, kReferee, -1);
  return match;
}

Verification check_with_bar(const WholeMatch& match, std::span<const GameEntry> games) {
  ProgressBar bar("Checking");
  return check_match(*ruleset_of(match, games), match,
                     [&](std::uint32_t step) { bar.show(step, std::ssize(match.steps)); });
}

}  // namespace

int export_match(const AdminOptions& options, const std::string& code,
                 const std::optional<std::string>& file) {
  ReportReader reader(options.data_dir);
  const WholeMatch match = whole_match(options, reader, code);
  const std::string text = write_match_file(match);
  if (text.size() > kLargestMatchFile) {
    throw InputError(
        fmt::format("The match takes {} bytes, and no import takes over {}. Use 'backup'.",
                    text.size(), kLargestMatchFile));
  }
  if (match.header.phase == Phase::kLobby || match.header.phase == Phase::kRunning) {
    fmt::print(stderr, "The match is not over: the file shows its secrets and its future dice.\n");
  }
  if (!file) {
    fmt::print("{}", options.json ? Report::parse(text).dump() + '\n' : text);
    return kSucceeded;
  }
  require_spare_file(*file, options.data_dir);
  const HeldSignals signals;
  StagedFile staged(*file);
  staged.append(text);
  staged.put_in_place();
  print_outcome(options,
                {{"match", match.header.code}, {"steps", match.steps.size()}, {"file", *file}},
                fmt::format("Wrote match {} to {}", match.header.code, *file));
  return kSucceeded;
}

int import_match(const AdminOptions& options, const std::string& file) {
  const std::string text = read_file(file, kLargestMatchFile);
  WholeMatch match;
  Verification verdict;
  try {
    // This is done here, so that a hostile file costs a running server nothing.
    match = read_match_file(text);
    verdict = check_with_bar(match, options.games);
  } catch (const InputError& fault) {
    throw InputError(fmt::format("Cannot import {}. {}", file, fault.what()));
  }
  AdminClient(options.data_dir, options.games, AdminClient::kNothing)
      .ask({{"order", "import"}, {"file", text}});
  const std::string_view status = phase_name(match.header.phase);
  print_outcome(
      options,
      {{"match", match.header.code},
       {"status", status},
       {"steps", verdict.steps},
       {"steps_rerun", verdict.rerun}},
      fmt::format("Imported match {} ({}). Verified {} steps, and re-ran the rules for {}.",
                  match.header.code, status, verdict.steps, verdict.rerun));
  return kSucceeded;
}

}  // namespace redoubt
