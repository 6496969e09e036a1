#include "common/cli/command_line.hpp"
#include "server/admin/commands.hpp"
#include "server/admin/match_search.hpp"

namespace redoubt {

int list_matches(const AdminOptions& options, const MatchFilter& filter) {
  ReportReader reader(options.data_dir);
  find_matches(reader, options.games, filter).rows.print(options, "matches", "No matches found.");
  return kSucceeded;
}

}  // namespace redoubt
