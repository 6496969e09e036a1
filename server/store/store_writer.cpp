#include "server/store/store_writer.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "server/store/match_rows.hpp"
#include "server/store/pruning.hpp"
#include "server/store/schema.hpp"
#include "server/store/statements.hpp"

namespace redoubt {
namespace {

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

StoreWriter::StoreWriter(const std::filesystem::path& folder)
    : lock_(folder), sql_(std::make_unique<Statements>(open_for_writing(database_in(folder)))) {}

StoreWriter::~StoreWriter() = default;

std::optional<std::string> StoreWriter::write(std::span<const Commit> commits) try {
  transact([&] {
    if (commits.empty()) {
      sql_->run(
          "INSERT INTO health (id, probes) VALUES (1, 1) "
          "ON CONFLICT DO UPDATE SET probes = probes + 1");
    }
    for (const Commit& commit : commits) write_commit(commit);
  });
  return std::nullopt;
} catch (const std::exception& error) {
  return error.what();
}

void StoreWriter::write_commit(const Commit& commit) {
  // This is redone once in each run, so that an old edition gains the names that an upgrade added.
  if (editions_written_.insert(commit.ruleset->edition->hash).second) {
    write_edition(*sql_, *commit.ruleset);
  }
  if (commit.header) write_header(*sql_, *commit.ruleset, *commit.header);
  if (commit.step) write_step(*sql_, commit.code, *commit.step);
  if (commit.chat) write_chat(*sql_, commit.code, *commit.chat);
}

void StoreWriter::import_match(const Ruleset& ruleset, const Header& header,
                               std::span<const StepRecord> steps,
                               std::span<const ChatRecord> chat) {
  transact([&] {
    require_new(*sql_, header);
    write_edition(*sql_, ruleset);
    write_header(*sql_, ruleset, header);
    for (const StepRecord& step : steps) write_step(*sql_, header.code, step);
    for (const ChatRecord& line : chat) write_chat(*sql_, header.code, line);
  });
}

std::vector<std::string> StoreWriter::prune_matches(std::span<const std::string> codes) {
  std::vector<std::string> deleted;
  transact([&] {
    for (const std::string& code : codes) {
      if (delete_if_over(*sql_, code)) deleted.push_back(code);
    }
  });
  return deleted;
}

std::int64_t StoreWriter::prune_editions() {
  editions_written_.clear();
  std::int64_t deleted = 0;
  transact([&] { deleted = delete_unused_editions(*sql_); });
  return deleted;
}

void StoreWriter::add_ban(const std::string& address, std::int64_t at) {
  transact(
      [&] { sql_->run("INSERT OR IGNORE INTO bans (address, at) VALUES (?, ?)", address, at); });
}

void StoreWriter::remove_ban(const std::string& address) {
  transact([&] { sql_->run("DELETE FROM bans WHERE address = ?", address); });
}

void StoreWriter::save_heartbeat(std::int64_t at, const Downtimes& downtimes) {
  transact([&] {
    for (const auto& [began, ended] : downtimes)
      sql_->run("REPLACE INTO downtimes (began, ended) VALUES (?, ?)", began, ended);
    sql_->run("REPLACE INTO heartbeat (id, alive_at) VALUES (1, ?)", at);
  });
}

void StoreWriter::transact(const std::function<void()>& work) {
  try {
    sql_->run("BEGIN IMMEDIATE");
    work();
    sql_->run("COMMIT");
  } catch (...) {
    sql_->database().tryExec("ROLLBACK");
    editions_written_.clear();
    throw;
  }
}

}  // namespace redoubt
