// What one address has cost, over all its connections and the matches that it created. Use it on
// the loop's thread.
#pragma once

#include <memory>
#include <string>

#include "common/base/rate_limiter.hpp"
#include "common/socket/web_socket.hpp"
#include "server/budget/budget_limits.hpp"

namespace redoubt {

class Account {
 public:
  /// An exempt one is counted, and never slowed or refused.
  Account(std::string address, bool is_exempt, const BudgetLimits& limits);

  const std::string& address() const { return address_; }
  bool is_exempt() const { return is_exempt_; }

  void charge_worker(std::chrono::microseconds cpu);
  void charge_loop(std::chrono::microseconds cpu);
  /// An unattended match is one that no person plays or watches.
  void charge_storage(std::size_t bytes, bool is_unattended);

  /// Then its jobs run at a low priority.
  bool is_over_cpu_share() const;
  /// How long its connections must wait before the next message is read.
  Milliseconds read_delay() const;
  bool may_store(bool is_unattended) const;

  std::chrono::microseconds cpu_used() const { return cpu_used_; }
  std::size_t bytes_stored() const { return bytes_stored_; }
  SteadyTime last_charged() const { return last_charged_; }

  SharedBuffers buffers;
  std::size_t memory = 0;  ///< The estimate for its matches that are in memory.
  std::size_t jobs = 0;    ///< Waiting or running.

 private:
  RateLimiter::Time note_charge();

  std::string address_;
  bool is_exempt_;
  RateLimiter worker_time_;
  RateLimiter loop_time_;
  RateLimiter storage_;
  RateLimiter unattended_storage_;
  std::chrono::microseconds cpu_used_{};
  std::size_t bytes_stored_ = 0;
  SteadyTime last_charged_ = std::chrono::steady_clock::now();
};

using AccountPtr = std::shared_ptr<Account>;

/// Counts bytes in the account's buffers until it is dropped, on any thread.
using BufferCharge = std::shared_ptr<const void>;
BufferCharge charge_buffers(const AccountPtr& account, std::size_t bytes);

}  // namespace redoubt
