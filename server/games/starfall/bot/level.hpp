// All that sets one level of bot apart from another.
#pragma once

namespace redoubt::starfall::bot {

struct Level {
  int scouts = 0;        ///< It keeps so many while there are stars to explore,
  int settlers = 0;      ///< and so many pods on order or under way, and one more for 4 systems.
  int most_pace = 0;     ///< Percent, however rich it is.
  int navy_percent = 0;  ///< Of its taxes, for the upkeep of ships once it has a neighbour.
  int odds = 0;          ///< The tonnage that it wants for a fight, in percent of the enemy's.
  int whim = 0;          ///< Up to so many percent are added at random to the worth of a goal.
  bool designs_warships = false;
  bool tends_colonies = false;  ///< Whether it funds each planet by its needs.
};

}  // namespace redoubt::starfall::bot
