// Limits how many times a minute each client's address may do something.
#pragma once

#include "common/base/rate_limiter.hpp"
#include "common/loop/event_loop.hpp"
#include "server/net/connection_limiter.hpp"

namespace redoubt {

class PeerRateLimit {
 public:
  explicit PeerRateLimit(std::size_t per_minute) : limiter_(per_minute, std::chrono::minutes(1)) {}

  bool allows(const Peer& peer, SteadyTime now) const {
    return peer.is_exempt ||
           limiter_.allows(IpRange::of_client(peer.address), now.time_since_epoch());
  }

  void count(const Peer& peer, SteadyTime now) {
    if (!peer.is_exempt) limiter_.charge(IpRange::of_client(peer.address), now.time_since_epoch());
  }

 private:
  KeyedRateLimiter<IpRange> limiter_;
};

}  // namespace redoubt
