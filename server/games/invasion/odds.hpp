// The chance that an attack can take its territory, summed over every way the dice can fall.
#pragma once

#include <optional>

#include "server/games/invasion/data.hpp"

namespace redoubt::invasion {

/// A probability in fixed point, with rounding errors far below a millionth.
using Chance = std::uint64_t;
inline constexpr Chance kCertain = Chance{1} << 48;

/// The chance that no defender is left and an attacker that can take ground is. `laser` is the
/// shot that is fired at the defenders first, if any. More than kLargestStack defenders give 0.
Chance chance_to_take(const Data& data, PlaceId place, const Force& attackers,
                      const Force& defenders, std::optional<Shot> laser);

/// Units killed on average, in the same fixed point. Those that are driven off do not count.
struct Losses {
  Chance attackers = 0;
  Chance defenders = 0;
};

/// For the same battle as `chance_to_take`. A laser's kill counts.
Losses expected_losses(const Data& data, PlaceId place, const Force& attackers,
                       const Force& defenders, std::optional<Shot> laser);

/// The nearest whole percentage, but 0 only for the impossible and 100 only for the certain.
std::uint32_t percent(Chance chance);

/// Of the die's faces, how many kill.
inline int killing_faces(Shot shot) { return std::max(0, shot.die - shot.kills_on + 1); }

}  // namespace redoubt::invasion
