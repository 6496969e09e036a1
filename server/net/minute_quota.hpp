// Lets each address do something only so many times in any minute.
#pragma once

#include <deque>
#include <map>

#include "common/loop/event_loop.hpp"
#include "server/net/connection_limiter.hpp"

namespace redoubt {

class MinuteQuota {
 public:
  explicit MinuteQuota(std::size_t limit) : limit_(limit) {}

  bool allows(const Peer& peer, SteadyTime now);
  void count(const Peer& peer, SteadyTime now);

 private:
  std::size_t limit_;
  std::deque<std::pair<SteadyTime, IpRange>> recent_;
  std::map<IpRange, std::size_t> counts_;
};

}  // namespace redoubt
