// One attack: what it does, and what can be expected of it.
#pragma once

#include "server/games/conquest/data.hpp"

namespace redoubt::conquest {

struct Battle {
  Armies attackers_lost = 0;
  Armies defenders_lost = 0;
  std::vector<Roll> rolls;
};

/// Both sides fire at once. If that would leave nobody, one defender survives.
Battle fight(const Data& data, Armies attackers, Armies defenders, Dice& dice,
             const Stream& attacking, const Stream& defending);

/// The percent chance of taking the place. It is 0 or 100 only if the result is certain.
std::uint32_t odds_of_capture(const Data& data, Armies attackers, Armies defenders);

/// The average kills of so many armies, to the nearest.
Armies usual_kills(Armies armies, int faces);

/// The fewest attackers whose average result is a capture.
Armies needed_against(const Data& data, Armies defenders);

}  // namespace redoubt::conquest
