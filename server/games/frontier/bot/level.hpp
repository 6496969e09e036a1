// All that makes one level of bot differ from another.
#pragma once

namespace redoubt::frontier::bot {

struct Level {
  int looks = 0;       ///< The lists of a turn that it may use to see how its shots fell.
  int settlers = 0;    ///< The most that it has at once.
  int soldiers = 0;    ///< The most that it has for each of its centres.
  int least_band = 0;  ///< Fewer soldiers than this do not march on an enemy's land.
  int odds = 0;        ///< The strength that it wants for an attack, in percent of the enemy's.
  int reserve = 0;     ///< It upgrades a centre if that leaves the price of so many soldiers.
  bool hurries_barracks = false;  ///< Whether the first upgrade needs no such reserve.
  bool is_wary = false;  ///< Whether it minds cover and danger, and keeps points for reaction fire.
};

}  // namespace redoubt::frontier::bot
