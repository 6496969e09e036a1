// Conquest's names and wording. Each enum follows a list of the catalogue, so only append to it.
#pragma once

#include "server/games/conquest/data.hpp"

namespace redoubt::conquest {

enum CommandKind : std::uint32_t { kDeploy, kMove };
enum OutcomeKind : std::uint32_t { kDone, kCutShort, kLapsed };
enum Purpose : std::uint16_t { kDealRoll, kOrderRoll, kAttackRoll, kDefenceRoll };
enum class News : std::uint8_t {
  kDealt,
  kRound,
  kOwnRound,
  kGoesFirst,
  kDeployed,
  kMoved,
  kOccupied,
  kCaptured,
  kLost,
  kRepelled,
  kOut
};

void describe_game(const Data& data, pb::Catalogue& catalogue);

}  // namespace redoubt::conquest
