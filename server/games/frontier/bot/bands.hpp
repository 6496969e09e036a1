// A bot's soldiers in bands of those that stand together, each with a target and a plan for it.
#pragma once

#include "server/games/frontier/bot/attack_plans.hpp"
#include "server/games/frontier/bot/orders.hpp"

namespace redoubt::frontier::bot {

enum class Mission : std::uint8_t {
  kAttack,   ///< A centre, or enemies in the side's own land.
  kSearch,   ///< An enemy's region whose centre has not been found.
  kGather,   ///< At a stronger band or at the front, as it is too weak for its target.
  kExplore,  ///< No enemy is known.
};

struct Band {
  std::vector<Unit> soldiers;
  PlaceId middle{};
  int strength = 0;
  Mission mission = Mission::kExplore;
  PlaceId target = kNowhere;
  /// Of a band that is about to attack: its plan, and the tile that this gives each soldier.
  std::optional<AttackPlan> plan;
  std::vector<PlaceId> posts;
};

/// The strongest first.
std::vector<Band> form_bands(const Orders& orders, const std::vector<Unit>& soldiers);

}  // namespace redoubt::frontier::bot
