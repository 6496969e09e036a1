// The likely result of a fleet's attack on a star, from what its owner knows.
#pragma once

#include "server/games/starfall/battle.hpp"
#include "server/games/starfall/knowledge.hpp"

namespace redoubt::starfall {

struct Forecast {
  std::uint32_t odds = 100;        ///< Percent, that no hostile warship or base is left.
  std::int64_t ships_lost = 0;     ///< On average.
  std::int64_t troops_needed = 0;  ///< For all the hostile planets there, at the usual militia.
  bool has_battle = false;
  bool is_guesswork = false;  ///< Some of the enemy's ships are of no design that has been met.
};

/// The design of that empire that was met last, or null.
const MetDesign* last_met(const Knowledge& known, Seat owner);

/// So many ships of the viewer's, or of the empire that has that design.
BattleStack own_stack(const Knowledge& known, const Design& design, std::int64_t count);
BattleStack met_stack(const MetDesign& met, std::int64_t count);

/// It counts the bases as last seen, and the warfleets in sight that are there or bound there.
Forecast forecast_attack(const Data& data, const Knowledge& known, const Fleet& fleet,
                         PlaceId star);

}  // namespace redoubt::starfall
