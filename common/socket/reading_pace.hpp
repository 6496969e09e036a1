// How long to wait before reading on, so that a peer keeps to a number of messages a second.
#pragma once

#include <algorithm>
#include <chrono>

#include "common/loop/event_loop.hpp"

namespace redoubt {

/// A second's worth may come at once.
class ReadingPace {
 public:
  /// Well under the time after which a silent connection is dropped.
  static constexpr Milliseconds kLongestWait{20'000};

  explicit ReadingPace(std::size_t per_second) : per_second_(static_cast<double>(per_second)) {}

  void charge(double messages, SteadyTime now) {
    const auto cost = std::chrono::duration_cast<SteadyTime::duration>(
        std::chrono::duration<double>(messages / per_second_));
    paid_until_ =
        std::min(std::max(paid_until_, now - std::chrono::seconds(1)) + cost, now + kLongestWait);
  }

  Milliseconds wait(SteadyTime now) const {
    return std::chrono::ceil<Milliseconds>(std::max(paid_until_, now) - now);
  }

 private:
  double per_second_;
  SteadyTime paid_until_ = SteadyTime::min();
};

}  // namespace redoubt
