#include "common/base/files.hpp"
#include "common/base/numbers.hpp"
#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"
#include "server/admin/report.hpp"
#include "server/admin/stored_match.hpp"
#include "server/control/admin_client.hpp"

namespace redoubt {
namespace {

std::vector<NameInMatch> uses_of(const AdminOptions& options, const EraseOptions& whom) {
  if (whom.name ? whom.code.has_value() : !whom.seat)
    throw UsageError("Give either a match and a seat, or --name.");
  ReportReader reader(options.data_dir);
  if (!whom.name) {
    const HeldSeat held = held_seat(options, *whom.code, *whom.seat);
    return reader.uses_of_seat(held.code, held.seat);
  }
  if (trimmed(*whom.name).empty()) throw UsageError("The name is empty.");
  auto uses = reader.uses_of_name(std::string(trimmed(*whom.name)));
  if (uses.empty()) {
    throw InputError(fmt::format(
        "Nobody has just the name '{}'. 'redoubt-admin list --player' finds a part of one.",
        printable(*whom.name)));
  }
  return uses;
}

}  // namespace

int rewind_stored_match(const AdminOptions& options, const std::string& code,
                        const std::string& step, bool dry_run) {
  const auto number = number_within<std::uint32_t>(trimmed(step), 0, kLastStep - 1);
  if (!number)
    throw UsageError(fmt::format("'{}' is not a step's number. 'redoubt-admin show' lists them.",
                                 printable(step)));
  ReportReader reader(options.data_dir);
  const Header header = header_of(reader, code);
  const std::int64_t undone = reader.last_step(header.code) - *number;
  AdminClient(options.data_dir, options.games)
      .ask({{"order", "rewind"}, {"match", header.code}, {"step", *number}, {"dry_run", dry_run}});
  std::string sentence = fmt::format("{} match {} back to step {}. Steps undone: {}.",
                                     dry_run ? "Would take" : "Took", header.code, *number, undone);
  if (header.phase == Phase::kFinished)
    sentence += " It had ended, so its players know its hidden pieces.";
  print_outcome(
      options,
      {{"match", header.code}, {"step", *number}, {"undone", undone}, {"dry_run", dry_run}},
      sentence);
  return kSucceeded;
}

int revive_stored_match(const AdminOptions& options, const std::string& code, bool dry_run) {
  ReportReader reader(options.data_dir);
  const Header header = header_of(reader, code);
  AdminClient(options.data_dir, options.games)
      .ask({{"order", "revive"}, {"match", header.code}, {"dry_run", dry_run}});
  print_outcome(
      options, {{"match", header.code}, {"note", header.note}, {"dry_run", dry_run}},
      fmt::format("{} match {}. It was set aside for this: {}",
                  dry_run ? "Would revive" : "Revived", header.code, printable(header.note)));
  return kSucceeded;
}

int erase_person(const AdminOptions& options, const EraseOptions& whom, bool dry_run) {
  const std::vector<NameInMatch> uses = uses_of(options, whom);
  AdminClient admin(options.data_dir, options.games);
  Rows rows{"match", "player", "chat_lines"};
  for (const auto& [code, name, lines] : uses) {
    try {
      admin.ask({{"order", "erase"}, {"match", code}, {"name", name}, {"dry_run", dry_run}});
      rows.add({code, name, lines});
    } catch (const InputError& error) {
      fmt::print(stderr, "{} is unchanged. {}\n", code, error.what());
    }
  }
  if (!options.json && !options.csv) fmt::print("{}\n", dry_run ? "Would erase:" : "Erased:");
  rows.print(options, "matches", "Nothing.");
  return rows.size() == uses.size() ? kSucceeded : kFailed;
}

}  // namespace redoubt
