#include "server/games/starfall/design.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <fmt/ranges.h>

#include "common/base/ids.hpp"
#include "common/base/text.hpp"
#include "server/rules/data_reading.hpp"

namespace redoubt::starfall {
namespace {

// With these limits, the figures of any design and of any battle fit in 63 bits.
constexpr int kMostShipFigure = 10'000;
constexpr int kMostShotsOfMount = 20;
constexpr int kMostBattleRounds = 50;
constexpr int kMostWeaponsLevel = 1'000;

Weapon read_weapon(const TomlTable& table) {
  table.allow_only({"name", "space", "cost", "damage", "shots", "accuracy", "rounds", "range",
                    "spread", "growth"});
  return {.name = table.text("name"),
          .space = read_number(table, "space", 1, kMostShipFigure),
          .cost = read_number(table, "cost", 0, kMostShipFigure),
          .damage = read_number(table, "damage", 1, 1'000),
          .shots = read_number(table, "shots", 1, kMostShotsOfMount),
          .accuracy = read_number(table, "accuracy", 1, 100),
          .rounds = table.has("rounds") ? read_number(table, "rounds", 1, kMostBattleRounds)
                                        : kMostBattleRounds,
          .range = table.has("range") ? read_number(table, "range", 1, kLongRange) : kLongRange,
          .spread = number_or_zero(table, "spread", 1, 100),
          .growth = number_or_zero(table, "growth", 0, 100)};
}

bool is_known_weapon(WeaponKind kind) { return index_of(kind) < kWeaponKeys.size(); }

/// The sum of a figure over all the mounts of a design.
template <class Figure>
std::int64_t over_mounts(const Design& design, const Figure& figure_of) {
  std::int64_t sum = 0;
  for (const Design::Slot& slot : design.slots) {
    if (is_known_weapon(slot.kind)) sum += std::int64_t{slot.mounts} * figure_of(slot.kind);
  }
  return sum;
}

std::optional<std::string> design_name_fault(std::string_view name) {
  if (!is_printable(name)) return "A design's name must be plain text on one line.";
  if (trimmed(name).empty()) return "A design needs a name.";
  const auto starts_character = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
  };
  if (std::cmp_greater(std::ranges::count_if(name, starts_character), Design::kLongestName)) {
    return fmt::format("A design's name has at most {} characters.", Design::kLongestName);
  }
  return std::nullopt;
}

}  // namespace

ShipRules read_ship_rules(const TomlTable& ships) {
  ships.allow_only({"space_per_size", "cost_per_size", "health_per_size", "armour", "pod",
                    "upkeep_percent", "damage_percent_per_level", "battle_rounds", "weapons"});
  ShipRules rules;
  rules.space_per_size = read_number(ships, "space_per_size", 1, kMostShipFigure);
  rules.cost_per_size = read_number(ships, "cost_per_size", 1, kMostShipFigure);
  rules.health_per_size = read_number(ships, "health_per_size", 1, kMostShipFigure);
  const TomlTable armour = ships.table("armour");
  armour.allow_only({"space", "cost", "health"});
  rules.armour_space = read_number(armour, "space", 1, kMostShipFigure);
  rules.armour_cost = read_number(armour, "cost", 0, kMostShipFigure);
  rules.armour_health = read_number(armour, "health", 1, kMostShipFigure);
  const TomlTable pod = ships.table("pod");
  pod.allow_only({"space", "cost"});
  rules.pod_space = read_number(pod, "space", 0, rules.space_per_size * Design::kMostSize);
  rules.pod_cost = read_number(pod, "cost", 0, kMostShipFigure);
  rules.upkeep_percent = read_number(ships, "upkeep_percent", 0, 100);
  rules.damage_percent_per_level = read_number(ships, "damage_percent_per_level", 0, 100);
  rules.battle_rounds = read_number(ships, "battle_rounds", 1, kMostBattleRounds);
  const TomlTable weapons = ships.table("weapons");
  weapons.allow_only(std::vector<std::string>(kWeaponKeys.begin(), kWeaponKeys.end()));
  for (const WeaponKind kind : kWeaponKinds) {
    const std::string_view key = kWeaponKeys[index_of(kind)];
    if (kind != WeaponKind::kTorpedo || weapons.has(key))
      rules.weapons[index_of(kind)] = read_weapon(weapons.table(key));
  }
  return rules;
}

std::optional<std::string> design_fault(const ShipRules& rules, const Design& design) {
  if (auto fault = design_name_fault(design.name)) return fault;
  if (design.size < 1 || design.size > Design::kMostSize) {
    return fmt::format("A ship's size is from 1 to {}.", Design::kMostSize);
  }
  for (const Design::Slot& slot : design.slots) {
    if (!is_known_weapon(slot.kind) || rules.weapon(slot.kind).name.empty())
      return "There is no such weapon.";
    if (slot.mounts < 0 || slot.mounts > Design::kMostMounts) {
      return fmt::format("A weapon has from 0 to {} mounts.", Design::kMostMounts);
    }
  }
  if (design.armour < 0 || design.armour > Design::kMostArmour) {
    return fmt::format("A ship has from 0 to {} plates of armour.", Design::kMostArmour);
  }
  if (design.bays < 0 || (design.bays > 0 && rules.bay_troops == 0))
    return "Ships carry no troops in this match.";
  const std::int64_t used = space_used(rules, design);
  if (used <= hull_space(rules, design)) return std::nullopt;
  const std::int64_t least_size = (used + rules.space_per_size - 1) / rules.space_per_size;
  return fmt::format("The fittings take {} space, and a hull of size {} has {}. {}", used,
                     design.size, hull_space(rules, design),
                     least_size <= Design::kMostSize
                         ? fmt::format("Remove some, or choose size {}.", least_size)
                         : "Remove some: no hull is large enough.");
}

std::int64_t hull_space(const ShipRules& rules, const Design& design) {
  return std::int64_t{design.size} * rules.space_per_size;
}

std::int64_t space_used(const ShipRules& rules, const Design& design) {
  return over_mounts(design, [&](WeaponKind kind) { return rules.weapon(kind).space; }) +
         std::int64_t{design.armour} * rules.armour_space + (design.has_pod ? rules.pod_space : 0) +
         std::int64_t{design.bays} * rules.bay_space;
}

std::int64_t ship_cost(const ShipRules& rules, const Design& design) {
  return std::int64_t{design.size} * rules.cost_per_size +
         over_mounts(design, [&](WeaponKind kind) { return rules.weapon(kind).cost; }) +
         std::int64_t{design.armour} * rules.armour_cost + (design.has_pod ? rules.pod_cost : 0) +
         std::int64_t{design.bays} * rules.bay_cost;
}

std::int64_t ship_upkeep(const ShipRules& rules, const Design& design) {
  return std::max<std::int64_t>(1, (ship_cost(rules, design) * rules.upkeep_percent + 50) / 100);
}

std::int64_t ship_health(const ShipRules& rules, const Design& design) {
  return std::int64_t{design.size} * rules.health_per_size +
         std::int64_t{design.armour} * rules.armour_health;
}

std::int64_t hit_damage(const ShipRules& rules, WeaponKind kind, int weapons_level,
                        int percent_more) {
  const std::int64_t level = std::clamp(weapons_level, 0, kMostWeaponsLevel);
  return rules.weapon(kind).damage * (100 + percent_more + level * rules.damage_percent_per_level) /
         100;
}

std::int64_t ship_firepower(const ShipRules& rules, const Design& design, int weapons_level,
                            int percent_more) {
  const std::int64_t hundredths = over_mounts(design, [&](WeaponKind kind) {
    const Weapon& weapon = rules.weapon(kind);
    return hit_damage(rules, kind, weapons_level, percent_more) * weapon.shots * weapon.accuracy;
  });
  return (hundredths + 99) / 100;
}

std::string describe_fittings(const ShipRules& rules, const Design& design) {
  std::vector<std::string> parts;
  for (const Design::Slot& slot : design.slots) {
    if (slot.mounts <= 0 || !is_known_weapon(slot.kind)) continue;
    parts.push_back(fmt::format("{} × {}", slot.mounts, rules.weapon(slot.kind).name));
  }
  if (design.armour > 0) parts.push_back(fmt::format("{} armour", design.armour));
  if (design.has_pod) parts.emplace_back("colony pod");
  if (design.bays > 0) parts.push_back(fmt::format("{} troops", design.bays * rules.bay_troops));
  return parts.empty() ? "unarmed" : fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace redoubt::starfall
