// The choices for a match that has yet to be made: who sits where, and the game's settings.
#pragma once

#include "client/profile/saved_match.hpp"

namespace redoubt {

struct MatchPlan {
  struct Chair {
    enum Kind { kHuman, kOpen, kBot };
    Kind kind = kBot;
    std::string name;   ///< For a human at this screen.
    std::string level;  ///< For a bot.
  };

  /// The player in the first seat against the usual bots, with the usual settings.
  MatchPlan(pb::Games::Offer offered, const std::string& player);

  /// Why it cannot start; empty if it can.
  std::string fault() const;

  SavedMatch to_match(const Venue& venue) const;

  pb::Games::Offer offer;  ///< Its catalogue holds the values of the settings.
  std::vector<Chair> chairs;
  pb::Arrangement arrangement;
};

}  // namespace redoubt
