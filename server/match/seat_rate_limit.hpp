// Keeps one seat from filling the disk and the others' screens with chat or seat changes.
#pragma once

#include "common/base/rate_limiter.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "common/view/command.hpp"

namespace redoubt {

/// Allows each seat a burst of ten requests, then one every two seconds.
class SeatRateLimit {
 public:
  /// Counts a request, or refuses it. `now` is the server's uptime.
  std::optional<Refusal> take(Seat seat, std::int64_t now) {
    const std::chrono::milliseconds time(now);
    if (!limiter_.allows(seat, time))
      return Refusal{refusal_code::kTooFast, "That is too many in a row. Wait a moment."};
    limiter_.charge(seat, time);
    return std::nullopt;
  }

 private:
  KeyedRateLimiter<Seat> limiter_{10, std::chrono::seconds(20)};
};

}  // namespace redoubt
