#include "server/net/minute_quota.hpp"

namespace redoubt {

bool MinuteQuota::allows(const Peer& peer, SteadyTime now) {
  while (!recent_.empty() && now - recent_.front().first >= std::chrono::minutes(1)) {
    const auto oldest = counts_.find(recent_.front().second);
    if (--oldest->second == 0) counts_.erase(oldest);
    recent_.pop_front();
  }
  const auto found = counts_.find(IpRange::of_client(peer.address));
  return peer.is_exempt || found == counts_.end() || found->second < limit_;
}

void MinuteQuota::count(const Peer& peer, SteadyTime now) {
  if (peer.is_exempt) return;
  ++counts_[recent_.emplace_back(now, IpRange::of_client(peer.address)).second];
}

}  // namespace redoubt
