// All that sets one level of bot apart from another.
#pragma once

#include "server/games/starfall/vocabulary.hpp"
#include "server/rules/bot_levels.hpp"
#include "server/rules/lookahead.hpp"

namespace redoubt::starfall::bot {

struct Tuning {
  int scouts = 2;          ///< It keeps so many while there are stars to explore,
  int settlers = 4;        ///< and so many pods on order or under way,
  int more_settlers = 25;  ///< and more in percent of its systems.
  int new_system = 150;    ///< The worth of a star's first colony, in percent of another's.
  int turns_of_work = 5;  ///< A yard is given about so many at once, and no ship that takes longer.
  int most_pace = 400;    ///< Percent, however rich it is.
  int haste = 100;        ///< The pace that it adds for each turn of taxes in its reserve.
  int research_lag = 100;  ///< By how much the laboratories' pace is behind the yards'.

  int fed = 50;  ///< A colony is growing until it could feed this percent of its room.
  Shares growing{20, 0, 60};
  Shares grown{30, 15, 15};
  Weights to_spread{40, 20, 20, 20, 20};
  Weights to_fight{15, 20, 50, 20, 20};

  int peacetime_navy = 5;  ///< Percent of its taxes for the upkeep of ships,
  int navy = 40;           ///< and the same once it has a neighbour.
  int odds = 140;          ///< The tonnage that it wants for a fight, in percent of the enemy's.
  int longest_siege = 8;   ///< A fleet too small to end one in so many turns does not begin it.
  int defence = 200;       ///< The worth of its own people, in percent of those it could conquer.
  int troops = 35;         ///< The most that it keeps, in percent of its population.
  int escort = 10;         ///< It builds transports once its upkeep is this percent of its taxes.
  int bases = 10;          ///< The share of a frontier colony's taxes that goes to them.
  int retreat = 50;        ///< Percent of a fleet's health.
  int overkill = 200;      ///< What it sends to a front at most, in percent of what it needs there.
  int jitter = 10;         ///< Up to so many percent are added at random to the worth of a goal.
};

struct Level {
  bool adapts = true;          ///< Whether it chooses weapons, technologies and doctrines.
  bool tends_colonies = true;  ///< Whether it funds each planet by its needs.
  bool negotiates = true;      ///< Whether it makes offers, and ends pacts.
  Tuning tuning;
  Foresight foresight;  ///< Its horizon is in rounds.
};

const Level& level_of(std::string_view name);

}  // namespace redoubt::starfall::bot
