// Limits how often something may be done, with a token bucket.
#pragma once

#include <algorithm>
#include <chrono>
#include <map>

namespace redoubt {

/// Allows `count` uses at once, and regains that many, at an even rate, in each `period`.
class RateLimiter {
 public:
  /// A moment is given as the time since the epoch of any one clock.
  using Time = std::chrono::nanoseconds;

  /// However much is charged, the limiter is overdrawn for no longer than `longest_wait`.
  RateLimiter(std::size_t count, Time period, Time longest_wait = {})
      : period_(period),
        interval_(period / static_cast<Time::rep>(count)),
        longest_wait_(longest_wait) {}

  /// Whether one more use is within the limit.
  bool allows(Time now) const { return std::max(full_at_, now) + interval_ <= now + period_; }

  /// Counts uses, even those that are over the limit.
  void charge(Time now, double uses = 1) {
    full_at_ =
        std::min(std::max(full_at_, now) + std::chrono::duration_cast<Time>(interval_ * uses),
                 now + period_ + longest_wait_);
  }

  /// How long until the uses that have been charged are within the limit.
  Time wait(Time now) const { return std::max(full_at_, now + period_) - (now + period_); }

  /// Whether every use has been regained.
  bool is_full(Time now) const { return full_at_ <= now; }

 private:
  Time period_;
  Time interval_;
  Time longest_wait_;
  Time full_at_ = Time::min();
};

/// A RateLimiter for each key, such as an address. It keeps only the keys of recent uses.
template <class Key>
class KeyedRateLimiter {
 public:
  using Time = RateLimiter::Time;

  KeyedRateLimiter(std::size_t count, Time period) : unused_(count, period) {}

  bool allows(const Key& key, Time now) const {
    const auto found = by_key_.find(key);
    return found == by_key_.end() || found->second.allows(now);
  }

  void charge(const Key& key, Time now) {
    // Sweeping only when the map has doubled keeps the mean cost of a call constant.
    if (by_key_.size() >= sweep_at_) {
      std::erase_if(by_key_, [&](const auto& each) { return each.second.is_full(now); });
      sweep_at_ = 2 * by_key_.size();
    }
    by_key_.try_emplace(key, unused_).first->second.charge(now);
  }

  /// How many keys it holds.
  std::size_t size() const { return by_key_.size(); }

 private:
  RateLimiter unused_;
  std::map<Key, RateLimiter> by_key_;
  std::size_t sweep_at_ = 0;
};

}  // namespace redoubt
