// Ship designs: what fits in a hull, what it costs and how much it can take.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/toml_table.hpp"

namespace redoubt::starfall {

enum class WeaponKind : std::uint8_t { kPlain, kStreaming, kExploding, kMissile, kTorpedo };

inline constexpr auto kWeaponKinds =
    std::to_array({WeaponKind::kPlain, WeaponKind::kStreaming, WeaponKind::kExploding,
                   WeaponKind::kMissile, WeaponKind::kTorpedo});
inline constexpr std::array<std::string_view, 5> kWeaponKeys{"plain", "streaming", "exploding",
                                                             "missile", "torpedo"};

constexpr bool is_beam(WeaponKind kind) { return kind <= WeaponKind::kStreaming; }
constexpr bool is_guided(WeaponKind kind) { return kind >= WeaponKind::kMissile; }

/// A battle opens at this range, and may close to 1.
inline constexpr int kLongRange = 3;

/// The figures of one mount. It has no name if the data lacks it.
struct Weapon {
  std::string name;
  int space = 0;
  int cost = 0;
  int damage = 0;    ///< Of one hit, before research.
  int shots = 0;     ///< In each round of a battle.
  int accuracy = 0;  ///< Hits in 100 shots.
  int rounds = 0;    ///< It fires in so many rounds of a battle, and is then spent.
  int range = 0;     ///< Beyond it, it is less accurate.
  int spread = 0;    ///< The most ships of a stack that an explosion or a torpedo counts; 0 is all.
  int growth = 0;    ///< Percent of a torpedo's damage that each of those ships adds.
};

/// The table `ships` of the game's data.
struct ShipRules {
  int space_per_size = 0;
  int cost_per_size = 0;
  int health_per_size = 0;
  int armour_space = 0;  ///< Each of these three is for one plate.
  int armour_cost = 0;
  int armour_health = 0;
  int pod_space = 0;
  int pod_cost = 0;
  int upkeep_percent = 0;            ///< Of a ship's cost, each round.
  int damage_percent_per_level = 0;  ///< What each level of weapons research adds.
  int battle_rounds = 0;
  // These come from the table `war`. With none, small ships fire first, as in 0.1.0.
  bool has_tactics = false;
  int range_penalty = 0;  ///< Percent of its hits that a weapon loses for each step too far.
  int bay_space = 0;
  int bay_cost = 0;
  int bay_troops = 0;
  std::array<Weapon, kWeaponKeys.size()> weapons;

  const Weapon& weapon(WeaponKind kind) const { return weapons[static_cast<std::size_t>(kind)]; }
};

/// Throws InputError naming file and line.
ShipRules read_ship_rules(const TomlTable& ships);

struct Design {
  static constexpr int kMostSize = 16;
  static constexpr int kMostMounts = 99;
  static constexpr int kMostArmour = 99;
  static constexpr std::size_t kLongestName = 24;  ///< In characters.

  /// Empty when it has no mounts.
  struct Slot {
    WeaponKind kind = WeaponKind::kPlain;
    int mounts = 0;
    auto operator<=>(const Slot&) const = default;
  };

  std::string name;
  int size = 1;
  std::array<Slot, 2> slots{};
  int armour = 0;  ///< Plates.
  bool has_pod = false;
  int bays = 0;  ///< For troops.

  bool is_armed() const { return slots[0].mounts > 0 || slots[1].mounts > 0; }
  bool is_military() const { return is_armed() || bays > 0; }
  auto operator<=>(const Design&) const = default;
};

/// Why the design cannot be built, in a sentence for its designer. It may hold any numbers.
std::optional<std::string> design_fault(const ShipRules& rules, const Design& design);

// These are safe with any numbers too, so that a form can show them before it is right.
std::int64_t hull_space(const ShipRules& rules, const Design& design);
std::int64_t space_used(const ShipRules& rules, const Design& design);
std::int64_t ship_cost(const ShipRules& rules, const Design& design);    ///< Production points.
std::int64_t ship_upkeep(const ShipRules& rules, const Design& design);  ///< Credits; at least 1.
std::int64_t ship_health(const ShipRules& rules, const Design& design);

/// Of one hit. Research starts at level 0.
std::int64_t hit_damage(const ShipRules& rules, WeaponKind kind, int weapons_level,
                        int percent_more = 0);

/// What one ship may expect to deal to a lone target in the first round of a battle, rounded up.
std::int64_t ship_firepower(const ShipRules& rules, const Design& design, int weapons_level,
                            int percent_more = 0);

/// Such as "2 × Laser, 1 armour, colony pod", or "unarmed".
std::string describe_fittings(const ShipRules& rules, const Design& design);

}  // namespace redoubt::starfall
