// The spectators who have given a name, and what they say to each other. None of it is stored.
#pragma once

#include <deque>
#include <map>

#include "common/base/rate_limiter.hpp"
#include "server/match/match_ports.hpp"

namespace redoubt {

class Spectators {
 public:
  explicit Spectators(MatchPorts& ports) : ports_(ports) {}

  std::optional<Refusal> name(ConnectionId connection, const std::string& address,
                              const std::string& name);
  void leave(ConnectionId connection) { names_.erase(connection); }
  std::optional<Refusal> say(ConnectionId connection, const std::string& address,
                             const pb::Say& request);

  /// Puts their latest lines among the players', if the connection is one of theirs.
  void add_lines(ConnectionId connection, pb::ChatLog& log) const;
  /// The first fifty.
  std::vector<std::string> names() const;

 private:
  std::optional<Refusal> count_request(const std::string& address);

  MatchPorts& ports_;
  std::map<ConnectionId, std::string> names_;
  std::deque<pb::ChatLine> lines_;
  KeyedRateLimiter<std::string> limiter_{20, std::chrono::seconds(20)};
};

}  // namespace redoubt
