#include "server/store/pruning.hpp"

#include "server/store/statements.hpp"

namespace redoubt {

bool may_be_pruned(std::string_view status) {
  return status == "finished" || status == "expired" || status == "set_aside";
}

bool delete_if_over(Statements& sql, const std::string& code) {
  std::int64_t id = 0;
  {
    Query match = sql.query("SELECT id, status FROM matches WHERE code = ?", code);
    if (!match.next() || !may_be_pruned(match.text("status"))) return false;
    id = match.number("id");
  }
  sql.run("DELETE FROM chat WHERE match_id = ?", id);
  sql.run("DELETE FROM steps WHERE match_id = ?", id);
  sql.run("DELETE FROM damaged_steps WHERE match_id = ?", id);
  sql.run("DELETE FROM drafts WHERE match_id = ?", id);
  sql.run("DELETE FROM kicks WHERE match_id = ?", id);
  sql.run("DELETE FROM push_subscriptions WHERE match_id = ?", id);
  sql.run("DELETE FROM results WHERE match_id = ?", id);
  sql.run("DELETE FROM rewinds WHERE match_id = ?", id);
  sql.run("DELETE FROM seat_keys WHERE match_id = ?", id);
  sql.run("DELETE FROM seats WHERE match_id = ?", id);
  sql.run("DELETE FROM matches WHERE id = ?", id);
  return true;
}

std::int64_t delete_unused_editions(Statements& sql) {
  sql.run("DELETE FROM editions WHERE id NOT IN (SELECT edition_id FROM matches)");
  const std::int64_t deleted = sql.database().getChanges();
  sql.run("DELETE FROM terms WHERE edition_id NOT IN (SELECT id FROM editions)");
  return deleted;
}

}  // namespace redoubt
