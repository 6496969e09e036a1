// The kinds of piece, their classes, and a group of pieces as a count of each kind.
#pragma once

#include <array>
#include <cstdint>

#include "common/base/ids.hpp"

namespace redoubt::invasion {

enum class Kind : std::uint8_t {
  kInfantry,
  kTransport,
  kHovertank,
  kHelicopter,
  kBomber,
  kPartisan,
  kLaser,
};
inline constexpr std::size_t kKinds = 7;
inline constexpr std::array<const char*, kKinds> kKindKeys = {
    "infantry", "transport", "hovertank", "helicopter", "bomber", "partisan", "laser"};

/// Every kind but the laser, in the order that breaks ties between equal dice.
inline constexpr auto kUnitKinds =
    std::to_array({Kind::kBomber, Kind::kHelicopter, Kind::kHovertank, Kind::kTransport,
                   Kind::kInfantry, Kind::kPartisan});
using KindOrder = std::array<Kind, kUnitKinds.size()>;

enum class Class : std::uint8_t { kAir, kMechanized, kFoot, kLaser };
inline constexpr auto kFiringOrder = std::to_array({Class::kAir, Class::kMechanized, Class::kFoot});

constexpr Class class_of(Kind kind) {
  switch (kind) {
    case Kind::kInfantry:
    case Kind::kPartisan:
      return Class::kFoot;
    case Kind::kTransport:
    case Kind::kHovertank:
      return Class::kMechanized;
    case Kind::kHelicopter:
    case Kind::kBomber:
      return Class::kAir;
    case Kind::kLaser:
      break;
  }
  return Class::kLaser;
}

constexpr bool flies(Kind kind) { return class_of(kind) == Class::kAir; }
constexpr bool takes_ground(Kind kind) { return kind != Kind::kBomber; }

/// One value for each kind.
template <class Value>
struct ByKind {
  std::array<Value, kKinds> values{};
  Value& operator[](Kind kind) { return values[index_of(kind)]; }
  const Value& operator[](Kind kind) const { return values[index_of(kind)]; }
  bool operator==(const ByKind&) const = default;
};

/// An army has at most this many of one kind.
inline constexpr int kMostOfAKind = 127;

struct Force : ByKind<std::uint8_t> {
  /// Lasers are not units.
  int units() const {
    const std::uint8_t* count = values.data();
    return count[0] + count[1] + count[2] + count[3] + count[4] + count[5];
  }
  int of(Class wanted) const {
    int count = 0;
    for (const Kind kind : kUnitKinds) count += class_of(kind) == wanted ? (*this)[kind] : 0;
    return count;
  }
  bool empty() const { return *this == Force{}; }
  bool can_take_ground() const { return units() > (*this)[Kind::kBomber]; }
};

}  // namespace redoubt::invasion
