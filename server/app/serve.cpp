#include "server/app/serve.hpp"

#include <csignal>
#include <cstdio>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "common/base/child_process.hpp"
#include "common/base/installation.hpp"
#include "common/cli/command_line.hpp"
#include "server/app/configuration.hpp"
#include "server/games/games.hpp"
#include "server/host/host.hpp"

namespace redoubt {
namespace {

int run_server(const Configuration& configuration) {
  spdlog::logger log("redoubt", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  log.set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %l %v", spdlog::pattern_time_type::utc);
  log.set_level(spdlog::level::from_str(configuration.log_level));
  for (const std::string& warning : configuration.warnings) log.warn("{}", warning);

  // A closed log pipe or a file size limit must fail one write, not end the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  EventLoop loop;
  bool stopping = false;
  for (const int signal : {SIGTERM, SIGINT}) {
    loop.on_signal(signal, [&] {
      if (!std::exchange(stopping, true)) loop.stop();
    });
  }

  Library library(built_in_games());
  library.stock(shipped_data());
  Host host(loop, configuration.host, std::move(library), log);
  log.info("Redoubt {} keeps its matches in {}", product_version(),
           std::filesystem::absolute(database_in(configuration.host.data_dir)).string());
  fmt::print("Listening on {}\n", ServerUrl{host.endpoint()}.text());
  std::fflush(stdout);

  loop.run();
  log.info("Stopping");
  host.drain();
  return kSucceeded;
}

}  // namespace

int serve(int argc, const char* const* argv) {
  Flags flags;
  CommandLine command_line(
      "redoubt-server",
      "Hosts Redoubt matches. Each option is also a TOML key, and a variable such as "
      "REDOUBT_DATA_DIR.",
      "  redoubt-server\n  redoubt-server --listen 0.0.0.0:7420 --data-dir /var/lib/redoubt\n"
      "  redoubt-server --config redoubt.toml",
      [&] { return run_server(configure(flags, process_variables())); });
  Arguments arguments = command_line.arguments();
  arguments.text("--config", flags["config"], "FILE", "A TOML file of settings");
  for (const SettingReader& reader : setting_readers()) {
    arguments.text("--" + reader.key, flags[reader.key], reader.form, reader.help);
  }
  return command_line.run(argc, argv);
}

}  // namespace redoubt
