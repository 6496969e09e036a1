#include <fmt/core.h>

#include "common/cli/command_line.hpp"
#include "server/admin/commands.hpp"
#include "server/admin/report.hpp"
#include "server/store/archive.hpp"
#include "server/store/statements.hpp"

namespace redoubt {

int list_matches(const AdminOptions& options) {
  Archive archive(options.data_dir);
  Report matches = Report::array();
  Query row = archive.sql().query(
      "SELECT match_code, game, status, round, winner, created_at, updated_at, "
      "(SELECT json_group_array(coalesce(player, '(' || bot_level || ' bot)', '(open)')) "
      "FROM v_seats WHERE match_code = m.match_code) FROM v_matches m ORDER BY created_at DESC");
  while (row.next()) {
    matches.push_back({{"match", row.text(0)},
                       {"game", row.text(1)},
                       {"status", row.text(2)},
                       {"round", row.number(3)},
                       {"winner", row.is_null(4) ? Report() : Report(row.text(4))},
                       {"created_at", row.text(5)},
                       {"updated_at", row.text(6)},
                       {"players", Report::parse(row.text(7))}});
  }
  if (options.json) {
    print_json({{"matches", matches}});
  } else if (matches.empty()) {
    fmt::print("There are no matches.\n");
  } else {
    print_table(matches);
  }
  return kSucceeded;
}

}  // namespace redoubt
