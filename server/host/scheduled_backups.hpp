// Backs the database up at intervals, on a thread of its own, and keeps the latest few copies.
#pragma once

#include <atomic>
#include <filesystem>

#include <spdlog/logger.h>

#include "common/loop/event_loop.hpp"

namespace redoubt {

struct BackupSchedule {
  std::chrono::seconds interval{0};  ///< 0 for no backups.
  std::size_t keep = 7;
  std::filesystem::path folder;  ///< Empty for DATA_DIR/backups.
};

class ScheduledBackups {
 public:
  /// The loop must not run again once this is gone.
  ScheduledBackups(EventLoop& loop, std::filesystem::path data_dir, BackupSchedule schedule,
                   spdlog::logger& log);
  /// Abandons a copy that is being made.
  ~ScheduledBackups() { is_stopping_ = true; }

  /// Of the last good one. It is infinite while there is none.
  double age_in_seconds() const;

 private:
  void start();
  /// Throws.
  void make_one() const;

  EventLoop& loop_;
  std::filesystem::path data_dir_;
  BackupSchedule schedule_;
  spdlog::logger& log_;
  std::optional<SteadyTime> last_good_;
  std::atomic<bool> is_stopping_ = false;
  Timer timer_;
  Workers worker_{1};
};

}  // namespace redoubt
