#include "server/budget/account.hpp"

#include <utility>

namespace redoubt {
namespace {

// CPU time is counted in microseconds, and storage in kilobytes.
constexpr std::size_t kKilobyte = 1024;
constexpr std::chrono::minutes kMinute{1};
constexpr Milliseconds kWorkerPeriod{2000};
/// Everyone waits while the loop is busy, so its bursts are short and its share is small.
constexpr Milliseconds kLoopPeriod{100};
constexpr std::size_t kLoopDivisor = 5;
constexpr std::size_t kUnattendedDivisor = 8;
constexpr std::chrono::seconds kLongestCpuDebt{20};
constexpr std::chrono::hours kLongestStorageDebt{1};

std::size_t share_of(std::chrono::microseconds period, std::size_t percent) {
  return static_cast<std::size_t>(period.count()) * percent / 100;
}

RateLimiter::Time time_now() { return std::chrono::steady_clock::now().time_since_epoch(); }

}  // namespace

Account::Account(std::string address, bool is_exempt, const BudgetLimits& limits)
    : buffers{limits.queued_bytes_per_address},
      address_(std::move(address)),
      is_exempt_(is_exempt),
      worker_time_(share_of(kWorkerPeriod, limits.cpu_percent_per_address), kWorkerPeriod,
                   kLongestCpuDebt),
      loop_time_(share_of(kLoopPeriod, limits.cpu_percent_per_address) / kLoopDivisor, kLoopPeriod,
                 kLongestCpuDebt),
      storage_(limits.stored_mb_per_minute * kKilobyte, kMinute, kLongestStorageDebt),
      unattended_storage_(limits.stored_mb_per_minute * kKilobyte / kUnattendedDivisor, kMinute,
                          kLongestStorageDebt) {}

RateLimiter::Time Account::note_charge() {
  last_charged_ = std::chrono::steady_clock::now();
  return last_charged_.time_since_epoch();
}

void Account::charge_worker(std::chrono::microseconds cpu) {
  cpu_used_ += cpu;
  worker_time_.charge(note_charge(), static_cast<double>(cpu.count()));
}

void Account::charge_loop(std::chrono::microseconds cpu) {
  cpu_used_ += cpu;
  loop_time_.charge(note_charge(), static_cast<double>(cpu.count()));
}

void Account::charge_storage(std::size_t bytes, bool is_unattended) {
  bytes_stored_ += bytes;
  const RateLimiter::Time now = note_charge();
  const double kilobytes = static_cast<double>(bytes) / kKilobyte;
  storage_.charge(now, kilobytes);
  if (is_unattended) unattended_storage_.charge(now, kilobytes);
}

bool Account::is_over_cpu_share() const { return !is_exempt_ && !worker_time_.allows(time_now()); }

Milliseconds Account::read_delay() const {
  return is_exempt_ ? Milliseconds() : std::chrono::ceil<Milliseconds>(loop_time_.wait(time_now()));
}

bool Account::may_store(bool is_unattended) const {
  return is_exempt_ || (storage_.allows(time_now()) &&
                        (!is_unattended || unattended_storage_.allows(time_now())));
}

BufferCharge charge_buffers(const AccountPtr& account, std::size_t bytes) {
  account->buffers.used += bytes;
  return {account.get(), [account, bytes](const void*) { account->buffers.used -= bytes; }};
}

}  // namespace redoubt
