#include "server/store/store_writer.hpp"

#include <chrono>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "server/match/replay.hpp"
#include "server/store/match_rows.hpp"
#include "server/store/pruning.hpp"
#include "server/store/transactions.hpp"

namespace redoubt {
namespace {

constexpr Transactions::Kind kByAdmin{.may_use_reserve = true};
constexpr Transactions::Kind kUpkeep{.changes = 0};

void require_new(Statements& sql, const Header& header) {
  Query row = sql.query("SELECT code FROM matches WHERE code = ? OR creator = ?", header.code,
                        header.creator);
  if (!row.next()) return;
  const std::string code = row.text("code");
  throw InputError(
      code == header.code
          ? fmt::format("There is already a match {} here.", code)
          : fmt::format("Match {} here was created with the same token as this one.", code));
}

}  // namespace

StoreWriter::StoreWriter(const std::filesystem::path& folder, const Report& report)
    : transactions_(std::make_unique<Transactions>(folder, report)) {
  const std::int64_t lost = transactions_->changes_lost();
  if (lost == 0) return;
  const std::string details =
      fmt::format("Changes that were acknowledged and are missing: {}.", lost);
  report(
      fmt::format("{} has lost its latest turns. {} Its write-ahead log was damaged or deleted, or "
                  "an older copy "
                  "was put in its place.",
                  database_in(folder).string(), details));
  const auto now =
      std::chrono::time_point_cast<std::chrono::milliseconds>(std::chrono::system_clock::now());
  log_action({now.time_since_epoch().count(), "data_lost", "", details});
}

StoreWriter::~StoreWriter() = default;

std::optional<std::string> StoreWriter::write(std::span<const Commit> commits) try {
  const bool is_admins = commits.size() == 1 && commits[0].is_admins;
  transactions_->run({std::ssize(commits), is_admins}, [&] {
    if (commits.empty()) {
      transactions_->sql().run(
          "INSERT INTO health (id, probes) VALUES (1, 1) "
          "ON CONFLICT DO UPDATE SET probes = probes + 1");
    }
    for (const Commit& commit : commits) write_commit(commit);
  });
  constexpr std::size_t kMostEditionsRemembered = 50'000;
  if (editions_written_.size() > kMostEditionsRemembered) editions_written_.clear();
  for (const Commit& commit : commits) editions_written_.insert(commit.ruleset->edition->hash);
  if (std::ranges::any_of(commits,
                          [](const Commit& commit) { return commit.chat_edit.has_value(); }))
    transactions_->empty_log();
  return std::nullopt;
} catch (const std::exception& error) {
  return error.what();
}

bool StoreWriter::check_files() { return transactions_->check_files(); }

void StoreWriter::write_commit(const Commit& commit) {
  Statements& sql = transactions_->sql();
  // This is redone once in each run, so that an old edition gains the names that an upgrade added.
  if (!editions_written_.contains(commit.ruleset->edition->hash))
    write_edition(sql, *commit.ruleset);
  if (commit.header) write_header(sql, *commit.ruleset, *commit.header);
  if (commit.step) write_step(sql, commit.code, *commit.step);
  if (commit.result) write_result(sql, *commit.ruleset, commit.code, *commit.result);
  if (commit.chat) write_chat(sql, commit.code, *commit.chat);
  if (commit.chat_edit) edit_chat(sql, commit.code, *commit.chat_edit);
  if (commit.draft) write_draft(sql, commit.code, *commit.draft);
}

void StoreWriter::import_match(const Ruleset& ruleset, const Header& header,
                               std::span<const StepRecord> steps,
                               std::span<const ChatRecord> chat) {
  std::optional<Result> result;
  if (header.phase == Phase::kFinished) result = load_result(ruleset, reader_of(steps));
  Statements& sql = transactions_->sql();
  transactions_->run({}, [&] {
    require_new(sql, header);
    write_edition(sql, ruleset);
    write_header(sql, ruleset, header);
    for (const StepRecord& step : steps) write_step(sql, header.code, step);
    for (const ChatRecord& line : chat) write_chat(sql, header.code, line);
    if (result) write_result(sql, ruleset, header.code, *result);
  });
}

std::vector<std::string> StoreWriter::prune_matches(std::span<const std::string> codes) {
  std::vector<std::string> deleted;
  transactions_->run(kByAdmin, [&] {
    deleted.clear();
    for (const std::string& code : codes) {
      if (delete_if_over(transactions_->sql(), code)) deleted.push_back(code);
    }
  });
  return deleted;
}

std::int64_t StoreWriter::prune_editions() {
  editions_written_.clear();
  std::int64_t deleted = 0;
  transactions_->run(kByAdmin, [&] { deleted = delete_unused_editions(transactions_->sql()); });
  return deleted;
}

void StoreWriter::add_ban(const BanRecord& ban) {
  Statements& sql = transactions_->sql();
  transactions_->run(kByAdmin, [&] {
    sql.run("DELETE FROM bans WHERE until <= ?", ban.since);
    sql.run(
        "INSERT INTO bans (address, at, reason, until) VALUES (?, ?, nullif(?, ''), ?) "
        "ON CONFLICT DO UPDATE SET reason = excluded.reason, until = excluded.until",
        ban.address, ban.since, ban.reason, ban.until);
  });
}

void StoreWriter::remove_ban(const std::string& address) {
  transactions_->run(
      kByAdmin, [&] { transactions_->sql().run("DELETE FROM bans WHERE address = ?", address); });
}

std::int64_t StoreWriter::announce(const ChatRecord& line) {
  Statements& sql = transactions_->sql();
  std::vector<std::string> codes;
  transactions_->run(kByAdmin, [&] {
    codes = sql.query("SELECT code FROM matches WHERE status IN ('lobby', 'running')").all("code");
    for (const std::string& code : codes) write_chat(sql, code, line);
  });
  return std::ssize(codes);
}

void StoreWriter::log_action(const AdminLogEntry& entry) {
  transactions_->run(kByAdmin, [&] {
    transactions_->sql().run(
        "INSERT INTO admin_log (at, action, match_code, details) VALUES (?, ?, nullif(?, ''), "
        "nullif(?, ''))",
        entry.at, entry.action, entry.match, entry.details);
  });
}

void StoreWriter::add_results(std::span<const MatchResult> results) {
  transactions_->run(kUpkeep, [&] {
    for (const MatchResult& each : results)
      write_result(transactions_->sql(), *each.ruleset, each.code, each.result);
  });
}

void StoreWriter::save_uptime(std::int64_t uptime) {
  transactions_->run(kUpkeep,
                     [&] { transactions_->sql().run("UPDATE counters SET uptime = ?", uptime); });
}

}  // namespace redoubt
