#include "server/store/report_reader.hpp"

#include "server/store/pruning.hpp"
#include "server/store/statements.hpp"

namespace redoubt {
namespace {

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
                row.text("created_at"), row.text("updated_at"), holders_of(sql(), code)})) {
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

}  // namespace redoubt
