#include "server/store/match_rows.hpp"

#include <nlohmann/json.hpp>

#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "server/store/statements.hpp"

namespace redoubt {
namespace {

std::optional<std::string> null_if_empty(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

std::optional<std::uint32_t> null_if_nobody(Seat seat) {
  return seat == kNobody ? std::nullopt : std::optional(index_of(seat));
}

void write_keys(Statements& sql, const Header& header) {
  sql.run("DELETE FROM seat_keys WHERE match_id = (SELECT id FROM matches WHERE code = ?)",
          header.code);
  for (const Seat seat : header.seats.ids()) {
    std::int64_t position = 0;
    for (const Digest& hash : header.seats[seat].key_hashes) {
      sql.run(
          "INSERT INTO seat_keys (match_id, seat, position, key_hash) "
          "VALUES ((SELECT id FROM matches WHERE code = ?), ?, ?, ?)",
          header.code, index_of(seat), position++, hash);
    }
  }
}

}  // namespace

void write_edition(Statements& sql, const Ruleset& ruleset) {
  const Edition& edition = *ruleset.edition;
  sql.run(
      "INSERT OR IGNORE INTO editions (hash, game, board_name, data, board) "
      "VALUES (?, ?, ?, ?, ?)",
      edition.hash, edition.game, edition.board->name(), edition.data, Blob{edition.board_bytes});

  const auto write_terms = [&](const std::string& list, const auto& entries, auto name_of) {
    for (int number = 0; number < entries.size(); ++number) {
      sql.run(
          "INSERT OR IGNORE INTO terms (edition_id, list, number, name) "
          "SELECT id, ?, ?, ? FROM editions WHERE hash = ?",
          list, number, name_of(entries[number]), edition.hash);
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
      "INSERT INTO matches (code, edition_id, settings, seed, creator, created_at, status, winner, "
      "note, listed, clock_s, clock_seats_bot, absence_s, rematch, imported_at) "
      "VALUES (?, (SELECT id FROM editions WHERE hash = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
      "ON CONFLICT (creator) DO UPDATE SET status = excluded.status, winner = excluded.winner, "
      "note = excluded.note, rematch = excluded.rematch",
      header.code, header.edition, nlohmann::json(header.settings).dump(), header.seed,
      header.creator, header.created_at, std::string(phase_name(header.phase)),
      null_if_empty(header.winner), null_if_empty(header.note), arrangement.listed,
      arrangement.clock_s, arrangement.clock_seats_bot, arrangement.absence_s,
      null_if_empty(header.rematch), header.imported_at);
  for (const Seat seat : header.seats.ids()) {
    const SeatRecord& record = header.seats[seat];
    sql.run(
        "INSERT OR REPLACE INTO seats "
        "(match_id, seat, side, player, bot, token_hash, nonce, resigned, reopened) "
        "VALUES ((SELECT id FROM matches WHERE code = ?), ?, ?, ?, ?, ?, ?, ?, ?)",
        header.code, index_of(seat),
        ruleset.catalogue().sides(static_cast<int>(index_of(seat))).key(),
        null_if_empty(record.player), null_if_empty(record.bot), record.token_hash, record.nonce,
        record.resigned, record.reopened);
  }
  write_keys(sql, header);
}

void write_step(Statements& sql, const std::string& code, const StepRecord& step) {
  sql.run(
      "INSERT INTO steps (match_id, step, at, seat, decision, submission_id, checkpoint, round, "
      "waiting, rules_version, state_version, chain, commands, outcomes, rolls, events, changes, "
      "input) VALUES ((SELECT id FROM matches WHERE code = ?), "
      "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      code, step.number, step.at, null_if_nobody(step.seat), step.decision, step.submission_id,
      step.checkpoint, step.round, step.waiting, step.rules_version, step.state_version, step.chain,
      step.commands, step.outcomes, step.rolls, step.events, step.changes,
      std::string(input_name(step.input)));
}

void write_chat(Statements& sql, const std::string& code, const ChatRecord& line) {
  sql.run(
      "INSERT INTO chat (match_id, at, seat, name, text, audience) "
      "VALUES ((SELECT id FROM matches WHERE code = ?), ?, ?, ?, ?, ?)",
      code, line.at, null_if_nobody(line.seat), line.name, line.text, line.audience.bits());
}

}  // namespace redoubt
