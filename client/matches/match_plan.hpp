// The choices for a match that has yet to be made: who sits where, and the game's settings.
#pragma once

#include "client/storage/last_choices.hpp"
#include "client/storage/saved_match.hpp"

namespace redoubt {

/// Gives a setting any value in its range, at random.
void reseed(pb::Setting& setting);

struct MatchPlan {
  struct SeatChoice {
    enum Kind { kHuman, kOpen, kBot };
    Kind kind = kBot;
    std::string name;   ///< For a human at this screen.
    std::string level;  ///< For a bot.
  };

  /// The player in the first seat against the usual bots, with the usual settings and new seeds.
  MatchPlan(pb::Games::Offer offered, const std::string& player);

  /// Has a choice for each of the sides that the settings turn out to give. A choice that is taken
  /// away comes back as it was.
  void seat_sides(const pb::Catalogue& sampled);
  /// Notes which settings turn out to have no effect.
  void mark_unused(const pb::Catalogue& sampled);

  /// The player's name begins in the first seat. If they leave that seat, it moves to the first
  /// that a person here has taken and not named.
  void keep_name_with_player();

  GameChoices choices() const;
  /// Seeds stay new, and a setting or a level that is no longer on offer stays as it is.
  void restore(const GameChoices& last);

  /// Why it cannot start; empty if it can.
  std::string fault() const;

  SavedMatch to_match(const ServerChoice& host) const;

  pb::Games::Offer offer;  ///< Its catalogue holds the values of the settings.
  std::vector<SeatChoice> seats;
  std::vector<SeatChoice> spare_seats;  ///< The next is last.
  pb::Arrangement arrangement;
};

}  // namespace redoubt
