// Keeps one seat from filling the disk and the others' screens with its requests.
#pragma once

#include "common/base/rate_limiter.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "common/view/command.hpp"

namespace redoubt {

inline Refusal too_fast() {
  return {refusal_code::kTooFast, "That is too many in a row. Wait a moment."};
}

class SeatRateLimit {
 public:
  /// Each seat may make `burst` requests at once, and regains that many in each `period`.
  explicit SeatRateLimit(std::size_t burst = 10,
                         std::chrono::seconds period = std::chrono::seconds(20))
      : limiter_(burst, period) {}

  /// Counts a request, or refuses it. `now` is the server's uptime.
  std::optional<Refusal> take(Seat seat, std::int64_t now) {
    const std::chrono::milliseconds time(now);
    if (!limiter_.allows(seat, time)) return too_fast();
    limiter_.charge(seat, time);
    return std::nullopt;
  }

 private:
  KeyedRateLimiter<Seat> limiter_;
};

}  // namespace redoubt
