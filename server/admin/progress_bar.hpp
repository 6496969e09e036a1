// A progress bar on stderr. It shows only on a terminal, and only once the work has proved long.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace redoubt {

class ProgressBar {
 public:
  explicit ProgressBar(std::string label);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  /// Wipes the bar, so end it before printing the result.
  ~ProgressBar();

  void show(std::int64_t done, std::int64_t total);

 private:
  std::string label_;
  bool is_on_terminal_;
  bool is_drawn_ = false;
  std::chrono::steady_clock::time_point next_;
};

}  // namespace redoubt
