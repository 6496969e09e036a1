// How each saved match stands, learnt from its server's welcome without taking a seat.
#pragma once

#include <map>
#include <memory>

#include "client/profile/network.hpp"

namespace redoubt {

struct Standing {
  enum Kind { kUnknown, kYourTurn, kWaiting, kOver, kTrouble };
  Kind kind = kUnknown;
  std::string words;
  bool operator==(const Standing&) const = default;
};

Standing standing_of(const SavedMatch& match, const pb::MatchInfo& info);

class Glances {
 public:
  /// Asks about each now, and again after each `rest`.
  Glances(Network& network, const std::vector<SavedMatch>& matches,
          Milliseconds rest = std::chrono::seconds(10));

  const Standing& standing(const SavedMatch& match) const { return glances_.at(match.id).standing; }

 private:
  /// A server counts each wrong password against the player's address. So the first glance at it
  /// goes alone, and a password that it has refused is not sent again.
  struct Door {
    int asking = 0;
    int most_asking = 1;
    std::string refused_password;
    std::string refusal;
  };

  struct Glance {
    SavedMatch match;
    Standing standing;
    SteadyTime due;
    std::unique_ptr<Channel> channel;
    Door* door = nullptr;  ///< Set while it waits for an answer.
  };

  void tend();
  void knock(Glance& glance, const ServerUrl& server);
  void begin(Glance& glance, const ServerUrl& server);
  void settle(Glance& glance, Standing standing) const;

  Network& network_;
  Milliseconds rest_;
  std::map<std::string, Door> doors_;  ///< By the server's address.
  std::map<std::string, Glance> glances_;
  Timer timer_;
};

}  // namespace redoubt
