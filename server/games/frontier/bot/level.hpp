// All that makes one level of bot differ from another.
#pragma once

namespace redoubt::frontier::bot {

struct Level {
  int looks = 0;     ///< It pauses to see how its shots fell only in a turn's first so many lists.
  int settlers = 0;  ///< The most that it has at once.
  int scouts = 0;    ///< The same, while there is land to explore.
  int least_band = 0;  ///< Fewer soldiers than this do not march on an enemy's land.
  int odds = 0;        ///< The strength that it wants before it attacks, in percent of the enemy's.
  bool is_wary = false;  ///< Whether it minds cover and danger, and keeps points for reaction fire.
};

}  // namespace redoubt::frontier::bot
