// All that makes one level of bot differ from another.
#pragma once

#include "server/games/invasion/data.hpp"
#include "server/rules/bot_levels.hpp"
#include "server/rules/lookahead.hpp"

namespace redoubt::invasion::bot {

/// A bot's priorities. Worths and costs are in points, about 100 to an infantry unit.
struct Tuning {
  int city = 700;
  int late_city = 200;  ///< Percent more for a city in the last round, and less of that before.
  int laser = 300;
  int ground = 140;
  int supply_line = 17;  ///< Percent of all that would be cut off without a territory.
  int supply_gap = 100;  ///< Percent of all that a territory would bring back into supply.
  int partisans = 7;     ///< Their threat to any territory, in tenths of a unit.
  int guard = 22;        ///< The threat that one unit withstands, in tenths of a unit.
  int guarding = 100;    ///< Percent of the worth that a guard is expected to save.
  int pull = 14;         ///< Percent of a city's worth that draws units to its neighbours,
  int pull_kept = 70;    ///< and the percent of that which is left one link further away.
  int turn = 20;         ///< What a unit gives up by attacking rather than moving,
  int absence = 8;       ///< and the percent of its value as a guard that it gives up too.
  int leaving = 100;     ///< The same for a unit that goes to take empty ground.
  int kills = 100;       ///< Percent of the value of the enemy's dead,
  int losses = 100;      ///< and of its own.
  int jitter = 10;       ///< Percent by which the worth of a place varies, so that matches differ.
  int setup_jitter = 0;  ///< The same for the threat to a city at set-up.
  /// As `guarding`, for the last unit in a city that the enemy could enter. With 0 it may leave
  /// such a city empty.
  int last_guard = 0;
};

enum class Method : std::uint8_t {
  kGreedy,     ///< Each unit takes what looks best for it alone.
  kAttacking,  ///< Attacks are planned, and the rest is greedy.
  kPlanning,
};

struct Level {
  Method method = Method::kPlanning;
  Tuning defending;
  Tuning invading;
  Foresight foresight;  ///< Its horizon is in enemy turns.

  const Tuning& tuning_of(Seat side) const { return side == kDefender ? defending : invading; }
};

const Level& level_of(std::string_view name);

}  // namespace redoubt::invasion::bot
