#include "server/store/match_rows.hpp"

#include <nlohmann/json.hpp>

#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "server/match/seat_changes.hpp"
#include "server/store/statements.hpp"

namespace redoubt {
namespace {

std::optional<std::string> null_if_empty(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

std::optional<std::uint32_t> null_if_nobody(Seat seat) {
  return seat == kNobody ? std::nullopt : std::optional(index_of(seat));
}

void write_kicks_and_rewinds(Statements& sql, const Header& header) {
  sql.run("DELETE FROM kicks WHERE match_id = (SELECT id FROM matches WHERE code = ?)",
          header.code);
  for (const Digest& hash : header.kicked) {
    sql.run("INSERT INTO kicks (match_id, hash) SELECT id, ? FROM matches WHERE code = ?", hash,
            header.code);
  }
  for (std::int64_t position = 0; const Rewind& rewind : header.rewinds) {
    sql.run(
        "REPLACE INTO rewinds (match_id, position, step, to_step, seed) "
        "SELECT id, ?, ?, ?, ? FROM matches WHERE code = ?",
        position++, rewind.step, rewind.to, rewind.seed, header.code);
  }
}

/// Only a damaged match has steps from that number on.
void make_way_for_rewind(Statements& sql, const std::string& code, std::uint32_t step) {
  sql.run(
      "INSERT INTO damaged_steps SELECT * FROM steps "
      "WHERE match_id = (SELECT id FROM matches WHERE code = ?) AND step >= ?",
      code, step);
  sql.run(
      "DELETE FROM steps WHERE match_id = (SELECT id FROM matches WHERE code = ?) AND step >= ?",
      code, step);
  sql.run("DELETE FROM drafts WHERE match_id = (SELECT id FROM matches WHERE code = ?)", code);
  sql.run("DELETE FROM results WHERE match_id = (SELECT id FROM matches WHERE code = ?)", code);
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

void write_subscriptions(Statements& sql, const Header& header) {
  sql.run("DELETE FROM push_subscriptions WHERE match_id = (SELECT id FROM matches WHERE code = ?)",
          header.code);
  for (const Seat seat : header.seats.ids()) {
    for (std::int64_t position = 0;
         const PushSubscription& push : header.seats[seat].alerts.pushes) {
      sql.run(
          "INSERT INTO push_subscriptions (match_id, seat, position, endpoint, p256dh, auth) "
          "SELECT id, ?, ?, ?, ?, ? FROM matches WHERE code = ?",
          index_of(seat), position++, push.endpoint, push.p256dh, push.auth, header.code);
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
      "note, listed, clock_s, clock_seats_bot, absence_s, rematch, clock_from, creator_address, "
      "announced, late_rounds, warned_at, rematch_swaps) "
      "VALUES (?, (SELECT id FROM editions WHERE hash = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
      "?, ?, ?, ?, ?) "
      "ON CONFLICT (creator) DO UPDATE SET status = excluded.status, winner = excluded.winner, "
      "note = excluded.note, rematch = excluded.rematch, clock_from = excluded.clock_from, "
      "creator_address = excluded.creator_address, warned_at = excluded.warned_at, "
      "rematch_swaps = excluded.rematch_swaps",
      header.code, header.edition, nlohmann::json(header.settings).dump(), header.seed,
      header.creator, header.created_at, std::string(phase_name(header.phase)),
      null_if_empty(header.winner), null_if_empty(header.note), arrangement.listed,
      arrangement.clock_s, arrangement.clock_seats_bot, arrangement.absence_s,
      null_if_empty(header.rematch), header.clock_from, null_if_empty(header.creator_address),
      arrangement.announced, arrangement.late_rounds, header.warned_at, header.rematch_swaps);
  for (const Seat seat : header.seats.ids()) {
    const SeatRecord& record = header.seats[seat];
    sql.run(
        "INSERT OR REPLACE INTO seats "
        "(match_id, seat, side, player, bot, token_hash, nonce, resigned, reopened, address, "
        "muted, ignored, mention) "
        "VALUES ((SELECT id FROM matches WHERE code = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        header.code, index_of(seat),
        ruleset.catalogue().sides(static_cast<int>(index_of(seat))).key(),
        null_if_empty(record.player), null_if_empty(record.bot), record.token_hash, record.nonce,
        record.resigned, record.reopened, null_if_empty(record.address), record.muted,
        record.ignored, null_if_empty(record.alerts.mention));
  }
  write_keys(sql, header);
  write_subscriptions(sql, header);
  write_kicks_and_rewinds(sql, header);
}

void write_step(Statements& sql, const std::string& code, const StepRecord& step) {
  if (step.input == Input::kRewind) make_way_for_rewind(sql, code, step.number);
  sql.run(
      "INSERT INTO steps (match_id, step, at, seat, decision, submission_id, checkpoint, round, "
      "waiting, rules_version, state_version, chain, commands, outcomes, rolls, events, changes, "
      "input, turn_began) VALUES ((SELECT id FROM matches WHERE code = ?), "
      "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      code, step.number, step.at, null_if_nobody(step.seat), step.decision, step.submission_id,
      step.checkpoint, step.round, step.waiting, step.rules_version, step.state_version, step.chain,
      step.commands, step.outcomes, step.rolls, step.events, step.changes,
      std::string(input_name(step.input)), step.turn_began);
}

void write_chat(Statements& sql, const std::string& code, const ChatRecord& line) {
  sql.run(
      "INSERT INTO chat (match_id, at, seat, name, text, audience) "
      "VALUES ((SELECT id FROM matches WHERE code = ?), ?, ?, ?, ?, ?)",
      code, line.at, null_if_nobody(line.seat), line.name, line.text, line.audience.bits());
}

void edit_chat(Statements& sql, const std::string& code, const ChatEdit& edit) {
  sql.run(
      "DELETE FROM chat WHERE match_id = (SELECT id FROM matches WHERE code = ?) "
      "AND (id = ? OR name = ?)",
      code, edit.line, null_if_empty(edit.name));
  if (edit.name.empty()) return;
  std::map<std::int64_t, std::string> notices;
  for (Query row =
           sql.query("SELECT c.id AS id, text FROM matches m JOIN chat c ON c.match_id = m.id "
                     "WHERE code = ? AND seat IS NULL AND instr(text, ?)",
                     code, edit.name);
       row.next();) {
    notices[row.number("id")] = without_name(row.text("text"), edit.name);
  }
  for (const auto& [id, text] : notices) sql.run("UPDATE chat SET text = ? WHERE id = ?", text, id);
}

void write_draft(Statements& sql, const std::string& code, const KeptDraft& draft) {
  sql.run(
      "REPLACE INTO drafts (match_id, seat, decision, commands) "
      "SELECT id, ?, ?, ? FROM matches WHERE code = ?",
      index_of(draft.seat), draft.decision, draft.commands, code);
}

void write_result(Statements& sql, const Ruleset& ruleset, const std::string& code,
                  const Result& result) {
  for (const Seat seat : IdRange<Seat>(ruleset.seats())) {
    const std::uint32_t number = index_of(seat);
    const auto score =
        number < result.scores.size() ? std::optional(result.scores[number]) : std::nullopt;
    sql.run(
        "INSERT OR IGNORE INTO results (match_id, seat, team, won, score) "
        "SELECT id, ?, ?, ?, ? FROM matches WHERE code = ? AND status = 'finished'",
        number, ruleset.catalogue().sides(static_cast<int>(number)).team(),
        std::ranges::count(result.winners, seat), score, code);
  }
}

}  // namespace redoubt
