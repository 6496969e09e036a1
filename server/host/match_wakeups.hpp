// When to load the matches that are out of memory and must move by themselves: a bot is to play, a
// clock runs out, or a lobby expires. They are loaded one at a time.
#pragma once

#include <set>

#include "server/host/uptime.hpp"

namespace redoubt {

class MatchWakeups {
 public:
  /// Loads a match, and tells `done` whether to try again later. It may do so at once.
  using Load = std::function<void(const std::string& code, std::function<void(bool retries)> done)>;

  MatchWakeups(EventLoop& loop, Uptime& uptime, Load load)
      : loop_(loop), uptime_(uptime), load_(std::move(load)) {}

  using Due = std::set<std::pair<std::int64_t, std::string>>;
  /// Each has the uptime at which it is due.
  void add(Due due);
  /// For a match that must wait for spare time or room.
  void postpone(const std::string& code);
  /// Starts on those that are due.
  void tick();

 private:
  EventLoop& loop_;
  Uptime& uptime_;
  Load load_;
  Due due_;
  bool is_loading_ = false;
};

}  // namespace redoubt
