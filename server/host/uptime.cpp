#include "server/host/uptime.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/logger.h>

namespace redoubt {
namespace {

constexpr Milliseconds kTickInterval{500};
/// The ticks look at the time more often than this, unless the process is frozen.
constexpr Milliseconds kLongestGap{1000};
constexpr Milliseconds kWorthLogging{5000};
constexpr std::int64_t kHeartbeatMs = 10'000;

}  // namespace

std::int64_t wall_clock() {
  const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<Milliseconds>(since_epoch).count();
}

Uptime::Uptime(EventLoop& loop, Storage& storage, spdlog::logger& log)
    : storage_(storage), log_(log), total_(Milliseconds(storage.reader().uptime())), timer_(loop) {
  timer_.every(kTickInterval, [this] { tick(); });
}

std::int64_t Uptime::now() {
  const SteadyTime steady = std::chrono::steady_clock::now();
  const std::chrono::nanoseconds gap = steady - std::exchange(counted_until_, steady);
  if (storage_.is_healthy()) total_ += std::min<std::chrono::nanoseconds>(gap, kLongestGap);
  return std::chrono::duration_cast<Milliseconds>(total_).count();
}

void Uptime::tick() {
  const std::int64_t uptime = now();
  const std::int64_t wall = wall_clock();
  const auto elapsed = std::chrono::duration_cast<Milliseconds>(
      counted_until_ - std::exchange(last_tick_, counted_until_));
  const Milliseconds jump = Milliseconds(wall - std::exchange(wall_at_last_tick_, wall)) - elapsed;
  if (std::chrono::abs(jump) > kWorthLogging)
    log_.warn("The date jumped by {:+} s. Turn clocks do not follow it.", jump.count() / 1000);
  if (elapsed > kWorthLogging)
    log_.warn("The server stood still for {} s. Turn clocks did too.", elapsed.count() / 1000);

  if (uptime - last_heartbeat_ < kHeartbeatMs) return;
  last_heartbeat_ = uptime;
  storage_.write([uptime](StoreWriter& writer) { writer.save_uptime(uptime); }, [](const auto&) {});
}

}  // namespace redoubt
