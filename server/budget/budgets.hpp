// The account of each address, and the totals for the whole server. Use it on the loop's thread.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "server/budget/account.hpp"
#include "server/net/ip_address.hpp"

namespace redoubt {

class Budgets {
 public:
  using IsBanned = std::function<bool(const IpAddress&)>;

  explicit Budgets(const BudgetLimits& limits = {}, bool limit_loopback = false,
                   IsBanned is_banned = {})
      : limits_(limits), limit_loopback_(limit_loopback), is_banned_(std::move(is_banned)) {}

  const BudgetLimits& limits() const { return limits_; }
  /// `address` is the text of `IpRange::of_client`. An empty one is the server's own account, which
  /// also pays for matches whose creator is not known.
  const AccountPtr& of(const std::string& address);
  const std::map<std::string, AccountPtr>& accounts() const { return accounts_; }
  /// Drops the accounts that nothing has used for an hour, or sooner if there are very many.
  void forget_idle();

  std::size_t memory() const { return memory_; }
  /// Whether that many more bytes would be too many. A first match always fits.
  bool exceeds_own_memory(const Account& account, std::size_t more) const;
  bool exceeds_total_memory(std::size_t more) const;
  void set_disk_used(std::size_t bytes) { disk_used_ = bytes; }
  std::size_t disk_used() const { return disk_used_; }
  bool is_disk_full() const { return disk_used_ >= limits_.disk_mb * kMegabyte; }

  /// Whether the account's matches that no person plays may go on.
  bool allows_bots_alone(const Account& account, bool is_unattended) const;

 private:
  friend class MemoryCharge;

  BudgetLimits limits_;
  bool limit_loopback_;
  IsBanned is_banned_;
  std::map<std::string, AccountPtr> accounts_;
  std::size_t memory_ = 0;
  std::size_t disk_used_ = 0;
};

/// Counts some memory against an account for as long as it lives.
class MemoryCharge {
 public:
  MemoryCharge(Budgets& budgets, AccountPtr account, std::size_t bytes)
      : budgets_(budgets), account_(std::move(account)) {
    set(bytes);
  }
  MemoryCharge(const MemoryCharge&) = delete;
  MemoryCharge& operator=(const MemoryCharge&) = delete;
  /// Once it is set to 0, any thread may destroy it.
  ~MemoryCharge() { set(0); }

  void set(std::size_t bytes);
  std::size_t bytes() const { return bytes_; }

 private:
  Budgets& budgets_;
  AccountPtr account_;
  std::size_t bytes_ = 0;
};

}  // namespace redoubt
