#include "server/store/report_reader.hpp"

#include <set>

#include <fmt/format.h>

#include "server/match/seat_changes.hpp"
#include "server/store/pruning.hpp"
#include "server/store/statements.hpp"

namespace redoubt {
namespace {

std::vector<std::string> addresses_of(Statements& sql, const std::string& code) {
  Query row = sql.query(
      "SELECT address FROM (SELECT creator_address AS address FROM matches WHERE code = ?1 UNION "
      "SELECT address FROM matches m JOIN seats t ON t.match_id = m.id WHERE code = ?1) "
      "WHERE address IS NOT NULL",
      code);
  return row.all("address");
}

std::vector<NameInMatch> names_in(Query& row) {
  std::vector<NameInMatch> found;
  while (row.next()) found.push_back({row.text("code"), row.text("name"), row.number("lines")});
  return found;
}

std::vector<MatchSummary::Holder> holders_of(Statements& sql, const std::string& code) {
  Query row =
      sql.query("SELECT player, bot_level FROM v_seats WHERE match_code = ? ORDER BY seat", code);
  std::vector<MatchSummary::Holder> holders;
  while (row.next()) holders.push_back({row.text("player"), row.text("bot_level")});
  return holders;
}

}  // namespace

void ReportReader::begin_snapshot() { sql().run("BEGIN"); }

void ReportReader::visit_matches(const MatchQuery& query,
                                 const std::function<bool(const MatchSummary&)>& visit) {
  // The view reads each match's last step, so it is queried for one match at a time.
  Query match = sql().query(
      "SELECT code, status FROM matches WHERE ?1 IS NULL OR status = ?1 "
      "ORDER BY created_at DESC, code",
      query.status);
  while (match.next()) {
    if (query.only_if_over && !may_be_pruned(match.text("status"))) continue;
    const std::string code = match.text("code");
    Query row = sql().query(
        "SELECT game, status, round, winner, created_at, updated_at FROM v_matches "
        "WHERE match_code = ?1 AND (?2 IS NULL OR game = ?2) "
        "AND (?3 IS NULL OR updated_at <= ?3) AND (?4 IS NULL OR updated_at > ?4)",
        code, query.game, query.updated_by, query.updated_after);
    if (!row.next()) continue;
    if (!visit({code, row.text("game"), row.text("status"), row.number("round"), row.text("winner"),
                row.text("created_at"), row.text("updated_at"), holders_of(sql(), code),
                addresses_of(sql(), code)})) {
      return;
    }
  }
}

std::vector<std::string> ReportReader::match_codes() {
  return sql().query("SELECT code FROM matches ORDER BY id").all("code");
}

std::int64_t ReportReader::last_step(const std::string& code) {
  Query row = sql().query("SELECT last_step FROM v_matches WHERE match_code = ?", code);
  return row.next() && !row.is_null("last_step") ? row.number("last_step") : -1;
}

std::vector<RollCount> ReportReader::roll_counts(const std::string& code) {
  Query row = sql().query(
      "SELECT purpose, sides, value, count(*) AS rolls FROM v_rolls WHERE match_code = ? "
      "GROUP BY purpose, sides, value",
      code);
  std::vector<RollCount> counts;
  while (row.next()) {
    counts.push_back(
        {row.text("purpose"), row.number("sides"), row.number("value"), row.number("rolls")});
  }
  return counts;
}

UnfinishedCounts ReportReader::unfinished_counts() {
  Query row = sql().query(
      "SELECT count(*) FILTER (WHERE status = 'running') AS running, "
      "count(*) FILTER (WHERE status = 'lobby') AS lobbies FROM matches");
  row.next();
  return {row.number("running"), row.number("lobbies")};
}

std::vector<NameInMatch> ReportReader::uses_of_name(const std::string& name) {
  std::set<std::int64_t> mentioned;
  for (Query notice = sql().query(
           "SELECT match_id, text FROM chat WHERE seat IS NULL AND instr(text, ?)", name);
       notice.next();) {
    if (without_name(notice.text("text"), name) != notice.text("text"))
      mentioned.insert(notice.number("match_id"));
  }
  Query row = sql().query(
      "SELECT code, ?1 AS name, "
      "(SELECT count(*) FROM chat WHERE match_id = m.id AND name = ?1) AS lines "
      "FROM matches m WHERE id IN (SELECT match_id FROM seats WHERE player = ?1 UNION "
      "SELECT match_id FROM chat WHERE name = ?1 UNION SELECT value FROM json_each(?2)) "
      "ORDER BY id",
      name, fmt::format("[{}]", fmt::join(mentioned, ",")));
  return names_in(row);
}

std::vector<NameInMatch> ReportReader::uses_of_seat(const std::string& code, Seat seat) {
  Query row = sql().query(
      "SELECT code, player AS name, (SELECT count(*) FROM chat WHERE match_id = m.id AND name = "
      "player) AS lines "
      "FROM matches m JOIN seats t ON t.match_id = m.id WHERE (code = ?1 AND seat = ?2) "
      "OR (m.id, seat) IN (SELECT match_id, seat FROM seat_keys WHERE key_hash IN (SELECT key_hash "
      "FROM seat_keys "
      "WHERE match_id = (SELECT id FROM matches WHERE code = ?1) AND seat = ?2)) ORDER BY m.id",
      code, index_of(seat));
  return names_in(row);
}

std::vector<AdminLogEntry> ReportReader::admin_log(const std::optional<std::string>& code) {
  Query row =
      sql().query("SELECT * FROM admin_log WHERE ?1 IS NULL OR match_code = ?1 ORDER BY id", code);
  std::vector<AdminLogEntry> entries;
  while (row.next())
    entries.push_back(
        {row.number("at"), row.text("action"), row.text("match_code"), row.text("details")});
  return entries;
}

}  // namespace redoubt
