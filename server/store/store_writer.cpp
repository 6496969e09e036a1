#include "server/store/store_writer.hpp"

#include <nlohmann/json.hpp>

#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "server/store/schema.hpp"
#include "server/store/statements.hpp"

namespace redoubt {
namespace {

std::optional<std::string> null_if_empty(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

std::optional<std::uint32_t> null_if_nobody(Seat seat) {
  return seat == kNobody ? std::nullopt : std::optional(index_of(seat));
}

void write_edition(Statements& sql, const Ruleset& ruleset) {
  const Edition& edition = *ruleset.edition;
  sql.run(
      "INSERT OR IGNORE INTO editions (hash, game, board_name, data, board) "
      "VALUES (?, ?, ?, ?, ?)",
      edition.hash, edition.game, edition.board->name(), edition.data, Blob{edition.board_bytes});

  const auto write_terms = [&](const std::string& list, const auto& entries, auto name_of) {
    for (int number = 0; number < entries.size(); ++number) {
      sql.run("INSERT OR IGNORE INTO terms SELECT id, ?, ?, ? FROM editions WHERE hash = ?", list,
              number, name_of(entries[number]), edition.hash);
    }
  };
  const auto key = [](const auto& entry) { return entry.key(); };
  const pb::Catalogue& catalogue = ruleset.catalogue();
  write_terms("place", edition.board->places(), [](const auto& place) { return place.name(); });
  write_terms("kind", catalogue.kinds(), key);
  write_terms("command", catalogue.commands(), key);
  write_terms("outcome", catalogue.outcomes(), key);
  write_terms("event", catalogue.events(), key);
  write_terms("purpose", catalogue.purposes(), key);
}

void write_header(Statements& sql, const Ruleset& ruleset, const Header& header) {
  // Another match with the same code has another creator, and must fail, not be overwritten.
  const Arrangement& arrangement = header.arrangement;
  sql.run(
      "INSERT INTO matches VALUES (NULL, ?, (SELECT id FROM editions WHERE hash = ?), "
      "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (creator) DO UPDATE "
      "SET status = excluded.status, winner = excluded.winner, note = excluded.note, rematch = "
      "excluded.rematch",
      header.code, header.edition, nlohmann::json(header.settings).dump(), header.seed,
      header.creator, header.created_at, std::string(phase_name(header.phase)),
      null_if_empty(header.winner), null_if_empty(header.note), arrangement.listed,
      arrangement.clock_s, arrangement.clock_seats_bot, arrangement.absence_s,
      null_if_empty(header.rematch), header.imported_at);
  for (const Seat seat : header.seats.ids()) {
    const SeatRecord& record = header.seats[seat];
    sql.run(
        "INSERT OR REPLACE INTO seats "
        "VALUES ((SELECT id FROM matches WHERE code = ?), ?, ?, ?, ?, ?, ?, ?, ?)",
        header.code, index_of(seat),
        ruleset.catalogue().sides(static_cast<int>(index_of(seat))).key(),
        null_if_empty(record.player), null_if_empty(record.bot), record.token_hash, record.nonce,
        record.resigned, record.reopened);
  }
}

void write_step(Statements& sql, const std::string& code, const StepRecord& step) {
  sql.run(
      "INSERT INTO steps VALUES ((SELECT id FROM matches WHERE code = ?), "
      "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      code, step.number, step.at, null_if_nobody(step.seat), step.decision, step.submission_id,
      step.checkpoint, step.round, step.waiting, step.rules_version, step.state_version, step.chain,
      step.commands, step.outcomes, step.rolls, step.events, step.changes,
      std::string(input_name(step.input)));
}

void write_chat(Statements& sql, const std::string& code, const ChatRecord& line) {
  sql.run("INSERT INTO chat VALUES (NULL, (SELECT id FROM matches WHERE code = ?), ?, ?, ?, ?, ?)",
          code, line.at, null_if_nobody(line.seat), line.name, line.text, line.audience.bits());
}

}  // namespace

void write_whole_match(Statements& sql, const Ruleset& ruleset, const Header& header,
                       std::span<const StepRecord> steps, std::span<const ChatRecord> chat) {
  write_edition(sql, ruleset);
  write_header(sql, ruleset, header);
  for (const StepRecord& step : steps) write_step(sql, header.code, step);
  for (const ChatRecord& line : chat) write_chat(sql, header.code, line);
}

StoreWriter::StoreWriter(const std::filesystem::path& folder)
    : lock_(folder), sql_(std::make_unique<Statements>(open_for_writing(database_in(folder)))) {}

StoreWriter::~StoreWriter() = default;

std::optional<std::string> StoreWriter::write(std::span<const Commit> commits) {
  return transact([&](Statements& sql) {
    if (commits.empty()) {
      sql.run("INSERT INTO health VALUES (1, 1) ON CONFLICT DO UPDATE SET probes = probes + 1");
    }
    for (const Commit& commit : commits) write_commit(commit);
  });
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

std::optional<std::string> StoreWriter::run(const std::function<void(Statements&)>& job) {
  editions_written_.clear();  // The job may delete some.
  return transact(job);
}

std::optional<std::string> StoreWriter::transact(const std::function<void(Statements&)>& job) {
  try {
    sql_->run("BEGIN IMMEDIATE");
    job(*sql_);
    sql_->run("COMMIT");
    return std::nullopt;
  } catch (const std::exception& error) {
    sql_->database().tryExec("ROLLBACK");
    editions_written_.clear();
    return error.what();
  }
}

}  // namespace redoubt
