// What technologies and races add to an empire's figures.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace redoubt::starfall {

enum class Boost : std::uint8_t {
  kRange,         ///< Light years.
  kSpeed,         ///< Light years a turn.
  kSensors,       ///< Light years.
  kGates,         ///< With any, a flight between two of its colonies takes one turn.
  kSlowing,       ///< Percent off the speed of hostile fleets that are bound for its stars.
  kDamage,        ///< Percent.
  kAccuracy,      ///< Hits in 100 shots.
  kHull,          ///< Percent of health.
  kShields,       ///< Taken off each hit.
  kReflectors,    ///< Percent off the damage of beams.
  kInterceptors,  ///< Percent of missiles and torpedoes that are shot down.
  kTroops,        ///< Percent.
  kMilitia,       ///< Percent more troops that it takes to conquer its planets.
  kBases,         ///< Percent of their health.
  kGrowth,        ///< Percent of births.
  kTax,           ///< Percent.
  kResearch,      ///< Percent of points.
  kOverrun,       ///< Percent off.
  kInterest,      ///< Thousandths of the reserve.
  kLoans,         ///< Percent of each payment that the borrower gets back.
  kStreaming,     ///< Each of the last four allows the weapon of that name.
  kExploding,
  kMissile,
  kTorpedo,
};

inline constexpr auto kBoostKeys = std::to_array<std::string_view>(
    {"range",    "speed", "sensors",   "gates",      "slowing",      "damage",
     "accuracy", "hull",  "shields",   "reflectors", "interceptors", "troops",
     "militia",  "bases", "growth",    "tax",        "research",     "overrun",
     "interest", "loans", "streaming", "exploding",  "missile",      "torpedo"});

/// Those that an enemy learns in a battle.
inline constexpr auto kBattleBoosts =
    std::to_array({Boost::kDamage, Boost::kAccuracy, Boost::kHull, Boost::kShields,
                   Boost::kReflectors, Boost::kInterceptors});

/// No sum of boosts goes beyond this either way, which keeps every percentage above nothing.
inline constexpr int kMostBoost = 90;

struct Boosts {
  std::array<int, kBoostKeys.size()> amounts{};

  int& operator[](Boost boost) { return amounts[static_cast<std::size_t>(boost)]; }
  int operator[](Boost boost) const { return amounts[static_cast<std::size_t>(boost)]; }

  /// The figure with that percentage added, or taken off.
  std::int64_t raise(std::int64_t figure, Boost boost) const {
    return figure * (100 + (*this)[boost]) / 100;
  }
  std::int64_t lower(std::int64_t figure, Boost boost) const {
    return figure * (100 - (*this)[boost]) / 100;
  }
};

/// A technology or a race.
struct Perk {
  std::string name;
  Boosts boosts;
};

}  // namespace redoubt::starfall
