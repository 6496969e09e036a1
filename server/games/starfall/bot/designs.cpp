#include "server/games/starfall/bot/designs.hpp"

#include <fmt/core.h>

#include "server/games/starfall/forecast.hpp"
#include "server/games/starfall/technologies.hpp"

namespace redoubt::starfall::bot {
namespace {

struct ShipClass {
  const char* name;
  int size;
  int weapons_level;  ///< At which the bot takes it up.
};

constexpr std::array<ShipClass, 4> kShipClasses{
    {{"Lancer", 3, 0}, {"Halberd", 6, 2}, {"Bulwark", 10, 4}, {"Sovereign", 16, 6}}};

/// A weapon that is spent sooner than this counts for less.
constexpr int kRoundsOfAFight = 5;

/// By the square law: firepower times health, for the square of the cost.
std::int64_t fighting_merit(const ShipRules& rules, const Design& design) {
  std::int64_t damage = 0;
  for (const Design::Slot& slot : design.slots) {
    const Weapon& weapon = rules.weapon(slot.kind);
    damage += std::int64_t{slot.mounts} * weapon.damage * weapon.shots * weapon.accuracy *
              std::min(weapon.rounds, kRoundsOfAFight);
  }
  const std::int64_t cost = ship_cost(rules, design);
  return damage * 100 / cost * ship_health(rules, design) / cost;
}

/// What is left of its fleet less what is left of the enemy's, in points.
std::int64_t margin_against(const Orders& orders, const Design& design, const MetDesign& enemy) {
  constexpr std::int64_t kPoints = 4000;
  const ShipRules& rules = orders.data().ships;
  const std::array costs{ship_cost(rules, design), ship_cost(rules, enemy.design)};
  const std::array stacks{own_stack(orders.known(), design, kPoints / costs[0]),
                          met_stack(enemy, kPoints / costs[1])};
  const std::vector<std::uint32_t> left = fight_battle(rules, stacks, kNobody, 1).survivors;
  return left[0] * costs[0] - left[1] * costs[1];
}

bool has_design(const Empire& own, Kind kind) {
  return std::ranges::count(own.designs, kind, kind_of_design) > 0;
}

}  // namespace

Design warship_of(const ShipRules& rules, int size, WeaponKind kind) {
  Design best{.size = size};
  Design trial = best;
  for (int mounts = 1; mounts <= Design::kMostMounts; ++mounts) {
    trial.slots[0] = {kind, mounts};
    trial.armour = 0;
    const std::int64_t room = hull_space(rules, trial) - space_used(rules, trial);
    if (room < 0) break;
    trial.armour =
        static_cast<int>(std::min<std::int64_t>(room / rules.armour_space, Design::kMostArmour));
    if (fighting_merit(rules, trial) > fighting_merit(rules, best)) best = trial;
  }
  return best;
}

WeaponKind best_weapon(const Orders& orders) {
  if (!orders.level().adapts) return WeaponKind::kPlain;
  const Knowledge& known = orders.known();
  int size = 0;
  for (const ShipClass& each : kShipClasses) {
    if (orders.own().levels[kWeapons] >= each.weapons_level) size = each.size;
  }
  std::pair best{std::numeric_limits<std::int64_t>::min(), WeaponKind::kPlain};
  for (const WeaponKind kind : kWeaponKinds) {
    if (!has_weapon(orders.data(), orders.own(), kind)) continue;
    const Design design = warship_of(orders.data().ships, size, kind);
    if (!design.is_armed()) continue;
    best = std::max(best, {known.met.empty() ? fighting_merit(orders.data().ships, design)
                                             : margin_against(orders, design, known.met.back()),
                           kind});
  }
  return best.second;
}

std::optional<std::size_t> transport_design(const Orders& orders) {
  const std::vector<Design>& designs = orders.own().designs;
  const auto best = std::ranges::max_element(designs, {}, [&](const Design& design) {
    return std::int64_t{1000} * design.bays / ship_cost(orders.data().ships, design);
  });
  return best->bays > 0 ? std::optional(static_cast<std::size_t>(best - designs.begin()))
                        : std::nullopt;
}

Kind kind_of_design(const Design& design) {
  if (design.is_military()) return Kind::kWarfleet;
  return design.has_pod ? Kind::kSettlers : Kind::kScouts;
}

void add_designs(Orders& orders, WeaponKind weapon) {
  const ShipRules& rules = orders.data().ships;
  if (!has_design(orders.own(), Kind::kScouts)) orders.add(design_order({.name = "Pathfinder"}));
  if (!has_design(orders.own(), Kind::kSettlers)) {
    const int size = std::max((rules.pod_space - 1) / rules.space_per_size + 1, 1);
    orders.add(design_order({.name = "Ark", .size = size, .has_pod = true}));
  }
  if (orders.data().has_troops() && !transport_design(orders))
    orders.add(design_order(
        {.name = "Lander", .size = (rules.bay_space - 1) / rules.space_per_size + 1, .bays = 1}));
  for (const ShipClass& ship_class : kShipClasses) {
    if (orders.own().levels[kWeapons] < ship_class.weapons_level) return;
    const std::string name =
        fmt::format("{} {}", ship_class.name, static_cast<char>('A' + index_of(weapon)));
    if (std::ranges::count(orders.own().designs, name, &Design::name) > 0) continue;
    Design design = warship_of(rules, ship_class.size, weapon);
    design.name = name;
    if (design.is_armed()) orders.add(design_order(design));
  }
}

std::optional<std::size_t> design_for(const Orders& orders, Kind kind, WeaponKind weapon,
                                      std::int64_t most_points) {
  const ShipRules& rules = orders.data().ships;
  std::optional<std::size_t> best;
  std::int64_t most = 0;
  for (std::size_t position = 0; position < orders.own().designs.size(); ++position) {
    const Design& design = orders.own().designs[position];
    const std::int64_t cost = ship_cost(rules, design);
    if (kind_of_design(design) != kind || design.bays > 0 || cost > most_points) continue;
    // A large ship fires at full strength until it dies, while a stack of small ones dwindles.
    const std::int64_t merit = design.is_armed()
                                   ? fighting_merit(rules, design) * (30 + design.size) *
                                         (design.slots[0].kind == weapon ? 5 : 1)
                                   : -cost;
    if (best && merit <= most) continue;
    best = position;
    most = merit;
  }
  return best;
}

}  // namespace redoubt::starfall::bot
