#include "server/app/run_server.hpp"

#include <cstdio>

#include <google/protobuf/stubs/common.h>
#include <spdlog/logger.h>

#include "common/base/files.hpp"
#include "common/base/version.hpp"
#include "common/cli/command_line.hpp"
#include "common/protocol/frame_codec.hpp"
#include "common/system/child_process.hpp"
#include "common/system/installation.hpp"
#include "common/system/process.hpp"
#include "server/app/configuration.hpp"
#include "server/app/health_check.hpp"
#include "server/app/process_limits.hpp"
#include "server/app/server_log.hpp"
#include "server/app/where_to_open.hpp"
#include "server/control/admin_server.hpp"
#include "server/host/server.hpp"
#include "server/library/game_checks.hpp"
#include "server/transfer/match_file.hpp"
#include "server/transfer/players_check.hpp"

namespace redoubt {
namespace {

void serve_until_stopped(Configuration configuration, const std::vector<GameEntry>& games,
                         spdlog::logger& log) {
  for (const std::string& warning : configuration.warnings) log.warn("{}", warning);
  std::size_t& connections = configuration.host.admission.connections;
  connections = connections_that_fit(connections, log);
#if GOOGLE_PROTOBUF_VERSION < 4022000
  // Protobuf would write a line of its own to stderr for each frame with bad UTF-8.
  google::protobuf::SetLogHandler(nullptr);
#endif

  survive_failed_writes();
  std::jthread deadline;  // It is declared first, so that it times the destruction of the rest.
  EventLoop loop;
  std::optional<Server> server;
  const std::function<void()> stop = [&] {
    if (deadline.joinable()) return;
    deadline = stop_deadline(log);
    loop.stop();
  };
  const std::function<void()> reload = [&] {
    try {
      server->reload();
    } catch (const InputError& error) {
      log.error("{}", error.what());
    }
  };
  for (const int signal : ending_signals())
    loop.on_signal(signal, is_reload_signal(signal) ? reload : stop);

  Library library(games);
  library.load_shipped(shipped_data());
  for (const GameEntry& game : games)
    check_setup(*(*library.find(std::string(game.key), ""))->usual);
  server.emplace(loop, configuration.host, std::move(library), log);
  std::optional<AdminServer> admin(std::in_place, server->admin_context(),
                                   configuration.host.data_dir);
  log.info("Redoubt {} keeps its matches in {}", product_version(),
           std::filesystem::absolute(database_in(configuration.host.data_dir)).string());
  for (const std::string& line : where_to_open(server->url(), configuration.host.public_url,
                                               server->has_browser_client(), network_interfaces()))
    log.info("{}", line);
  fmt::print("Listening on {}\n", server->url().text());
  std::fflush(stdout);

  loop.run();
  log.info("Stopping");
  admin.reset();
  server->drain();
}

int serve(const Configuration& configuration, const std::vector<GameEntry>& games) {
  const auto log = open_log(configuration.log_level, configuration.log_as_json);
  try {
    serve_until_stopped(configuration, games, *log);
    return kSucceeded;
  } catch (const std::exception& error) {
    log->error("{}", error.what());
    return kFailed;
  }
}

/// Docker gives exit code 2 a meaning of its own, so bad settings too are a plain failure.
int run_health_check(const Flags& flags) try {
  check_health(configure(flags, process_variables()).host);
  fmt::print("ok\n");
  return kSucceeded;
} catch (const UsageError& error) {
  throw std::runtime_error(error.what());
}

int check_board_file(const std::filesystem::path& file, const std::vector<GameEntry>& games) {
  Library library(games);
  library.load_shipped(shipped_data());
  try {
    load_offer(file, library.offers());
    return kSucceeded;
  } catch (const InputError& error) {
    fmt::print("{}\n", error.what());
    return kFailed;
  }
}

int check_match_file(const std::filesystem::path& file, const std::vector<GameEntry>& games) {
  const pb::MatchCheck check = check_for_player(read_file(file, kLargestMatchFile), games);
  fmt::print("{}\n", encode_frame(check, true));
  return check.fault().empty() && check.skipped().empty() ? kSucceeded : kFailed;
}

int run_command_line(int argc, char** argv, const std::vector<GameEntry>& games) {
  Flags flags;
  bool only_checks = false;
  std::optional<std::string> board;
  std::optional<std::string> match;
  CommandLine command_line(
      "redoubt-server",
      "Hosts Redoubt matches. Each option is also a TOML key, and a variable such as "
      "REDOUBT_DATA_DIR.",
      "  redoubt-server\n  redoubt-server --listen 0.0.0.0:7420 --data-dir /var/lib/redoubt\n"
      "  redoubt-server --config redoubt.toml\n  redoubt-server --config redoubt.toml "
      "--health-check",
      [&] {
        if (board) return check_board_file(*board, games);
        if (match) return check_match_file(*match, games);
        return only_checks ? run_health_check(flags)
                           : serve(configure(flags, process_variables()), games);
      });
  Arguments arguments = command_line.arguments();
  arguments.text("--config", flags["config"], "FILE", "A TOML file of settings");
  arguments.flag("--health-check", only_checks,
                 "Ask the server that runs with these settings how it is; exit with 0 or 1");
  arguments.text("--check-board", board, "FILE",
                 "Say why this board would be left out, if it would; exit with 0 or 1");
  arguments.text(
      "--check-match", match, "FILE",
      "Play a match's file again by the rules, and print the verdict as JSON; exit with 0 or 1");
  for (const SettingReader& reader : setting_readers()) {
    arguments.text("--" + reader.key, flags[reader.key], reader.form, reader.help);
  }
  return command_line.run(argc, argv);
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is part of the SDK.
int run_server(int argc, char** argv, std::vector<GameEntry> games) {
  return exit_code_of([&] { return run_command_line(argc, argv, games); });
}

}  // namespace redoubt
