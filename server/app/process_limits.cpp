#include "server/app/process_limits.hpp"

#include <algorithm>
#include <condition_variable>
#include <cstdlib>

#include <spdlog/logger.h>

#include "common/system/open_files.hpp"
#include "server/net/connection_limiter.hpp"

namespace redoubt {

std::size_t connections_that_fit(std::size_t wanted, spdlog::logger& log) {
  // The players' listener and the metrics' each keep some connections just to refuse them.
  constexpr std::size_t kOtherFiles = 2 * ConnectionLimiter::kMostBeingRejected + 64;
  const std::size_t files = raise_open_file_limit();
  const std::size_t fitting = files - std::min(kOtherFiles, files - 1);
  if (fitting < wanted) {
    log.warn(
        "max-connections is lowered to {}, since the process may open only {} files (ulimit -n)",
        fitting, files);
  }
  return std::min(fitting, wanted);
}

std::jthread stop_deadline(spdlog::logger& log) {
  return std::jthread([&log](const std::stop_token& stopped) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stopped, std::chrono::seconds(4),
                                           [] { return false; });
    if (stopped.stop_requested()) return;
    log.warn("Stopping without waiting for the work in hand; nothing acknowledged is lost");
    std::_Exit(0);
  });
}

}  // namespace redoubt
