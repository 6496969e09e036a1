// The numbers by which Invasion names things on the wire and in saves. catalogue.cpp gives their
// keys and wording, in the same order. New entries go last.
#pragma once

#include <cstdint>

namespace redoubt::invasion {

/// All but the last are decisions.
enum class Phase : std::uint8_t { kSetup, kReinforce, kMove, kRegroup, kOver };

enum class Order : std::uint32_t { kPlace, kRedeploy, kStrike, kMove, kFire, kStay };

/// What became of a command.
enum class Fate : std::uint32_t {
  kPlaced,
  kMoved,
  kAttacked,
  kAmbushed,
  kHit,
  kMissed,
  kStayed,
  kYielded
};

inline constexpr std::uint32_t kHandPanel = 1;

enum class Purpose : std::uint16_t { kDefence, kAttack, kLaser, kStrike, kCard };

enum class News : std::uint32_t {
  kSetup,
  kTurn,
  kReshuffled,
  kDrew,
  kPlaced,
  kRedeployed,
  kStrikeHit,
  kStrikeMissed,
  kMoved,
  kCarried,
  kSighted,
  kAmbushed,
  kCaptured,
  kLaserDestroyed,
  kLaserHit,
  kLaserMissed,
  kBattle,
  kKilled,
  kDroveOff,
  kMissed,
  kRetreated,
  kWentBack,
  kTrapped,
  kCutOff,
  kStarved,
  kInvadersWon,
  kDefenderWon,
  kSharedTurn,
  kYielded,
};

}  // namespace redoubt::invasion
