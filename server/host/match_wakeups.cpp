#include "server/host/match_wakeups.hpp"

namespace redoubt {

void MatchWakeups::add(Due due) {
  if (due.size() > due_.size()) due.swap(due_);
  due_.merge(due);
}

void MatchWakeups::postpone(const std::string& code) {
  constexpr std::int64_t kPauseMs = 30'000;
  due_.emplace(uptime_.now() + kPauseMs, code);
}

void MatchWakeups::tick() {
  if (is_loading_ || due_.empty() || due_.begin()->first > uptime_.now()) return;
  is_loading_ = true;
  const std::string code = due_.extract(due_.begin()).value().second;
  load_(code, [this, code](bool retries) {
    if (retries) postpone(code);
    loop_.post([this] {
      is_loading_ = false;
      tick();
    });
  });
}

}  // namespace redoubt
