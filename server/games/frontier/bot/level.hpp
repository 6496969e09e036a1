// All that makes one level of bot differ from another.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/rules/bot_levels.hpp"
#include "server/rules/lookahead.hpp"

namespace redoubt::frontier::bot {

/// Distances are in move points.
struct Tuning {
  int settlers = 2;         ///< The most that it has at once,
  int settling = 100;       ///< and in percent of its centres.
  int settlers_range = 16;  ///< What was free land farther off has most likely been taken since.
  int deposit = 4;          ///< How much one draws a settler; a step further costs 2.
  int workers = 67;         ///< In percent of its centres, beyond the first worker.
  int guards = 50;          ///< The same for the infantry that it raises before any settler.
  int scouts = 1;
  int patience = 3;    ///< The turns that a centre saves for what it wants most.
  int spare = 3;       ///< It builds a farm where no more supply than this is spare.
  int extractor = 18;  ///< How far a worker would go to build one, if the stock were empty.
  int soldiers = 8;    ///< The most that it has for each of its centres.
  int guns = 115;      ///< In percent of them, at best.
  int gun_slack = 10;  ///< How far it lets them fall below that before it builds more workshops.
  int least_infantry = 160;  ///< In percent of its centres. It does not wait for guns with fewer.
  int kits = 50;             ///< In percent of its infantry.
  int dirigibles = 1;        ///< Once it has a workshop, and ten soldiers for each.
  int workshops = 40;        ///< In percent of its centres.
  int reserve = 1;           ///< It upgrades a centre if that leaves the price of so many soldiers.

  int least_band = 3;  ///< Fewer soldiers than this do not march on an enemy's land.
  int odds = 110;      ///< The strength that it wants for an attack, in percent of the enemy's.
  int conquest = 6;    ///< How much further it would march for an enemy's centre,
  int defence = 8;     ///< for an enemy on its own land,
  int camps = 10;      ///< or for a pirate camp.
  int deploy_at = 12;  ///< From the target. About three turns leave the wings time to get round.
  int caution = 0;     ///< Against 12 for a step gained, the cost of a point of danger on a march,
  int shot_care = 5;   ///< and in tenths, on the tile that it fires from.
  int centre_mark = 30;  ///< What a centre is worth as a target, where infantry is 22.
};

struct Level {
  int looks = 12;                ///< The lists of a turn that it may use to see how its shots fell.
  bool hurries_barracks = true;  ///< Whether the first upgrade needs no reserve.
  bool avoids_danger =
      true;             ///< Whether it minds cover and danger, and keeps points for reaction fire.
  bool manages = true;  ///< Whether it sends supply and copper, and improves extractors.
  Tuning tuning;
  Foresight foresight;  ///< Its horizon is in turns of its own, each with the others' replies.
  std::optional<Recruit> without;  ///< A unit or a kit that it never trains, to measure its worth.
};

const Level& level_of(std::string_view name);

}  // namespace redoubt::frontier::bot
