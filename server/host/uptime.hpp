// Records when the server could take no turns, so that no clock runs then: while it was stopped or
// suspended, or could not write to its disk.
#pragma once

#include <cstdint>

#include "server/host/storage.hpp"

namespace redoubt {

/// Unix milliseconds.
std::int64_t wall_clock();

class Uptime {
 public:
  /// Counts the time since the last run's last heartbeat as downtime.
  explicit Uptime(Storage& storage);

  /// Call it before clocks are looked at.
  void tick();

  /// In milliseconds. It errs in the players' favour, by a heartbeat at most for each stop.
  std::int64_t downtime_since(std::int64_t then) const;

 private:
  void save_heartbeat(std::int64_t now);

  Storage& storage_;
  Downtimes downtimes_;
  std::int64_t saved_until_ = 0;  ///< The last heartbeat known to be on disk.
  std::int64_t last_tick_ = wall_clock();
  std::int64_t last_heartbeat_ = 0;
  SteadyTime last_steady_ = std::chrono::steady_clock::now();
};

}  // namespace redoubt
