#include "server/host/uptime.hpp"

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

constexpr std::int64_t kHeartbeatMs = 10'000;

/// The steady clock stands still while the machine sleeps, and ignores a change of the date.
constexpr std::int64_t kLargestClockDrift = 2000;

}  // namespace

std::int64_t wall_clock() {
  const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<Milliseconds>(since_epoch).count();
}

Uptime::Uptime(Storage& storage) : storage_(storage), downtimes_(storage.reader().downtimes()) {
  if (const auto heartbeat = storage.reader().last_heartbeat()) {
    saved_until_ = *heartbeat;
    if (saved_until_ < last_tick_) downtimes_[saved_until_] = last_tick_;
  }
  save_heartbeat(last_tick_);
}

void Uptime::tick() {
  const std::int64_t now = wall_clock();
  const SteadyTime steady = std::chrono::steady_clock::now();
  const auto elapsed =
      std::chrono::duration_cast<Milliseconds>(steady - std::exchange(last_steady_, steady))
          .count();
  const std::int64_t before = std::exchange(last_tick_, now);
  if (!storage_.is_healthy() || now - before > elapsed + kLargestClockDrift) {
    const bool goes_on = !downtimes_.empty() && downtimes_.rbegin()->second == before;
    (goes_on ? downtimes_.rbegin()->second : downtimes_[before]) = now;
  }
  if (now - last_heartbeat_ >= kHeartbeatMs) save_heartbeat(now);
}

void Uptime::save_heartbeat(std::int64_t now) {
  last_heartbeat_ = now;
  Downtimes unsaved;
  for (auto each = downtimes_.rbegin(); each != downtimes_.rend() && each->second > saved_until_;
       ++each)
    unsaved.insert(*each);
  storage_.write([now, unsaved = std::move(unsaved)](
                     StoreWriter& writer) { writer.save_heartbeat(now, unsaved); },
                 [this, now](const auto& failure) {
                   if (!failure) saved_until_ = now;
                 });
}

std::int64_t Uptime::downtime_since(std::int64_t then) const {
  std::int64_t total = 0;
  for (auto each = downtimes_.rbegin(); each != downtimes_.rend() && each->second > then; ++each) {
    total += each->second - std::max(each->first, then);
  }
  return total;
}

}  // namespace redoubt
