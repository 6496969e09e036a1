// How a bot sees the board when a decision opens: what each place is worth, what
// threatens it, and where the fighting is. Values are in points, about 100 to an infantry unit.
#pragma once

#include "server/games/invasion/bot/level.hpp"
#include "server/games/invasion/sketch.hpp"

namespace redoubt::invasion::bot {

int unit_value(const Data& data, Kind kind, Team team);

class Appraisal {
 public:
  Appraisal(const Sketch& sketch, const Tuning& tuning, Random& random);

  const Tuning& tuning() const { return tuning_; }

  /// The enemy that it sees, remembers or expects there.
  const Force& foes(PlaceId place) const { return foes_[place]; }

  /// Of taking the place, or of not losing it.
  int worth(PlaceId place) const { return worth_[place]; }

  /// What an own or newly taken place gains by having this many units rather than one fewer.
  int guard_value(PlaceId place, int units) const;

  /// What it is worth to have a unit of this kind here for the next turn's attacks.
  int outlook(Kind kind, PlaceId place) const;

  /// Both of the above, for one more unit.
  int post_value(Kind kind, PlaceId place, int units) const {
    return guard_value(place, units) + outlook(kind, place);
  }

  int threat(PlaceId place) const { return threat_[place]; }

  int value_of(Kind kind, Team team) const { return unit_value(data_, kind, team); }

  /// The cities that an enemy could enter in its next turn. None without a `last_guard`.
  const PlaceSet& exposed() const { return exposed_; }

 private:
  void expect_foes(const Sketch& sketch);
  void weigh_places(const Sketch& sketch, Random& random);
  void weigh_supply_lines(const Sketch& sketch);
  void weigh_threats(const Sketch& sketch);
  void find_exposed_cities(const Sketch& sketch);
  void weigh_prospects(const Sketch& sketch);
  int percent_lost(PlaceId place, int units) const;

  const Data& data_;
  Tuning tuning_;
  Team team_;
  IdVector<PlaceId, Force> foes_;
  IdVector<PlaceId, int> worth_;
  IdVector<PlaceId, int> threat_;    ///< In tenths of a unit that could attack it next turn.
  IdVector<PlaceId, int> prospect_;  ///< The pull of the enemy places around it.
  PlaceSet exposed_;
};

/// The places in which the side's units would be in supply. For the defender that is everywhere.
PlaceSet safe_ground(const Sketch& sketch);

}  // namespace redoubt::invasion::bot
