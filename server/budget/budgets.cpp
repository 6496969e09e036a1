#include "server/budget/budgets.hpp"

namespace redoubt {

const AccountPtr& Budgets::of(const std::string& address) {
  AccountPtr& account = accounts_[address];
  if (!account) {
    const bool is_loopback = address.starts_with("127.") || address == "::/64";
    account = std::make_shared<Account>(
        address, address.empty() || (is_loopback && !limit_loopback_), limits_);
  }
  return account;
}

void Budgets::forget_idle() {
  constexpr std::size_t kManyAccounts = 5000;
  const SteadyTime before = std::chrono::steady_clock::now() -
                            std::chrono::minutes(accounts_.size() > kManyAccounts ? 0 : 60);
  std::erase_if(accounts_, [&](const auto& each) {
    const AccountPtr& account = each.second;
    return account.use_count() == 1 && account->last_charged() <= before &&
           account->may_store(true);
  });
}

bool Budgets::exceeds_own_memory(const Account& account, std::size_t more) const {
  return !account.is_exempt() && account.memory > 0 &&
         account.memory + more > limits_.memory_mb_per_address * kMegabyte;
}

bool Budgets::exceeds_total_memory(std::size_t more) const {
  return memory_ > 0 && memory_ + more > limits_.memory_mb * kMegabyte;
}

bool Budgets::allows_bots_alone(const Account& account, bool is_unattended) const {
  const std::string& range = account.address();
  const auto address = IpAddress::parse(range.substr(0, range.find('/')));
  if (address && is_banned_ && is_banned_(*address)) return false;
  if (is_unattended && (is_disk_full() || exceeds_total_memory(0))) return false;
  return account.may_store(is_unattended) && !exceeds_own_memory(account, 0);
}

void MemoryCharge::set(std::size_t bytes) {
  if (bytes == bytes_) return;
  account_->memory += bytes - bytes_;
  budgets_.memory_ += bytes - bytes_;
  bytes_ = bytes;
}

}  // namespace redoubt
