// The time for which the server has been able to take turns, over all its runs. It stands still
// while the server is stopped, frozen or unable to save, and a change of the date does not move it.
#pragma once

#include <cstdint>

#include "server/host/storage.hpp"

namespace redoubt {

/// Unix milliseconds.
std::int64_t wall_clock();

class Uptime {
 public:
  /// It goes on from the last heartbeat, so a crash gives every clock up to ten seconds.
  Uptime(EventLoop& loop, Storage& storage, spdlog::logger& log);

  /// In milliseconds.
  std::int64_t now();

 private:
  void tick();

  Storage& storage_;
  spdlog::logger& log_;
  std::chrono::nanoseconds total_;
  SteadyTime counted_until_ = std::chrono::steady_clock::now();
  SteadyTime last_tick_ = counted_until_;
  std::int64_t wall_at_last_tick_ = wall_clock();
  std::int64_t last_heartbeat_ = now();
  Timer timer_;
};

}  // namespace redoubt
