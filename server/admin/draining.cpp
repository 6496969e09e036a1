#include <fmt/core.h>

#include "common/cli/command_line.hpp"
#include "server/admin/report.hpp"
#include "server/control/admin_client.hpp"
#include "server/host/drain_flag.hpp"
#include "server/store/statements.hpp"
#include "server/store/store_reader.hpp"

namespace redoubt {

int show_status(const AdminOptions& options) {
  StoreReader reader(options.data_dir);
  Query counts = reader.sql().query(
      "SELECT count(*) FILTER (WHERE status = 'running'), "
      "count(*) FILTER (WHERE status = 'lobby') FROM matches");
  counts.next();
  const std::int64_t running = counts.number(0);
  const std::int64_t lobbies = counts.number(1);
  const bool is_drained = DrainFlag(options.data_dir).is_set();
  print_outcome(options, {{"drained", is_drained}, {"running", running}, {"lobbies", lobbies}},
                fmt::format("{} It has {} left: {} running and {} in the lobby.",
                            is_drained ? "This server is drained, and takes no new matches."
                                       : "This server takes new matches.",
                            count_of_matches(running + lobbies), running, lobbies));
  return kSucceeded;
}

int set_drained(const AdminOptions& options, bool is_drained) {
  AdminClient(options.data_dir, options.games).ask({{"order", is_drained ? "drain" : "undrain"}});
  return show_status(options);
}

}  // namespace redoubt
