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
  /// Asks about each now, and again every little while.
  Glances(Network& network, const std::vector<SavedMatch>& matches);

  const Standing& standing(const SavedMatch& match) const { return glances_.at(match.id).standing; }

 private:
  struct Glance {
    SavedMatch match;
    Standing standing;
    SteadyTime due;
    std::unique_ptr<Channel> channel;
  };

  void tend();
  void begin(Glance& glance, const ServerUrl& server);
  void settle(Glance& glance, Standing standing) const;

  Network& network_;
  std::map<std::string, Glance> glances_;
  Timer timer_;
};

}  // namespace redoubt
