#include <fmt/core.h>

#include "common/cli/command_line.hpp"
#include "server/admin/report.hpp"
#include "server/control/admin_client.hpp"
#include "server/host/drain_flag.hpp"
#include "server/store/report_reader.hpp"

namespace redoubt {

int show_status(const AdminOptions& options) {
  const auto [running, lobbies] = ReportReader(options.data_dir).unfinished_counts();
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

int reload_server(const AdminOptions& options) {
  AdminClient(options.data_dir, options.games, AdminClient::kServer).ask({{"order", "reload"}});
  print_outcome(options, {{"reloaded", true}}, "Reloaded.");
  return kSucceeded;
}

}  // namespace redoubt
