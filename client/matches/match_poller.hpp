// How each saved match stands, learnt from its server's welcome without taking a seat.
#pragma once

#include <map>
#include <memory>

#include "client/matches/network.hpp"

namespace redoubt {

struct MatchSummary {
  enum Kind { kUnknown, kYourTurn, kWaiting, kOver, kTrouble };
  Kind kind = kUnknown;
  std::string words;
  std::string others;                        ///< Who else plays.
  std::optional<std::int64_t> seconds_left;  ///< On the clock.
  bool operator==(const MatchSummary&) const = default;
};

MatchSummary summary_of(const SavedMatch& match, const pb::MatchInfo& info);

class MatchPoller {
 public:
  /// Asks about each now, and again after each `rest`.
  MatchPoller(Network& network, const std::vector<SavedMatch>& matches,
              Milliseconds rest = std::chrono::seconds(10));

  const MatchSummary& summary(const SavedMatch& match) const { return polls_.at(match.id).summary; }

 private:
  /// A server counts each wrong password against the player's address. So the first poll of it
  /// goes alone, and a password that it has refused is not sent again.
  struct ServerQueue {
    int asking = 0;
    int most_asking = 1;
    std::string refused_password;
    std::string refusal;
  };

  struct Poll {
    SavedMatch match;
    MatchSummary summary;
    SteadyTime due;
    std::unique_ptr<Channel> channel;
    ServerQueue* queue = nullptr;  ///< Set while it waits for an answer.
  };

  void update_state();
  void poll_when_free(Poll& poll, const ServerUrl& server);
  void begin(Poll& poll, const ServerUrl& server);
  void settle(Poll& poll, MatchSummary summary) const;

  Network& network_;
  Milliseconds rest_;
  std::map<std::string, ServerQueue> queues_;  ///< By the server's address.
  std::map<std::string, Poll> polls_;
  Timer timer_;
};

}  // namespace redoubt
