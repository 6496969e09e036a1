#include "server/games/starfall/bot/designs.hpp"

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

/// The best split of the hull between one kind of weapon and armour.
Design warship_of(const ShipRules& rules, const ShipClass& ship_class) {
  Design best{.name = ship_class.name, .size = ship_class.size};
  Design trial = best;
  for (std::size_t kind = 0; kind < kWeaponKeys.size(); ++kind) {
    for (int mounts = 1; mounts <= Design::kMostMounts; ++mounts) {
      trial.slots[0] = {static_cast<WeaponKind>(kind), mounts};
      trial.armour = 0;
      const std::int64_t room = hull_space(rules, trial) - space_used(rules, trial);
      if (room < 0) break;
      trial.armour =
          static_cast<int>(std::min<std::int64_t>(room / rules.armour_space, Design::kMostArmour));
      if (fighting_merit(rules, trial) > fighting_merit(rules, best)) best = trial;
    }
  }
  return best;
}

bool has_design(const Empire& own, Kind kind) {
  return std::ranges::count(own.designs, kind, kind_of_design) > 0;
}

}  // namespace

Kind kind_of_design(const Design& design) {
  if (design.is_armed()) return Kind::kWarfleet;
  return design.has_pod ? Kind::kSettlers : Kind::kScouts;
}

void add_designs(Orders& orders) {
  const ShipRules& rules = orders.data().ships;
  if (!has_design(orders.own(), Kind::kScouts)) orders.add(design_order({.name = "Pathfinder"}));
  if (!has_design(orders.own(), Kind::kSettlers)) {
    const int size = std::max((rules.pod_space - 1) / rules.space_per_size + 1, 1);
    orders.add(design_order({.name = "Ark", .size = size, .has_pod = true}));
  }
  for (const ShipClass& ship_class : kShipClasses) {
    if (!orders.level().designs_warships && has_design(orders.own(), Kind::kWarfleet)) return;
    if (orders.own().levels[kWeapons] < ship_class.weapons_level) return;
    if (std::ranges::count(orders.own().designs, ship_class.name, &Design::name) > 0) continue;
    const Design design = warship_of(rules, ship_class);
    if (design.is_armed()) orders.add(design_order(design));
  }
}

std::optional<std::size_t> design_for(const Orders& orders, Kind kind, std::int64_t most_points) {
  const ShipRules& rules = orders.data().ships;
  std::optional<std::size_t> best;
  std::int64_t most = 0;
  for (std::size_t position = 0; position < orders.own().designs.size(); ++position) {
    const Design& design = orders.own().designs[position];
    const std::int64_t cost = ship_cost(rules, design);
    if (kind_of_design(design) != kind || cost > most_points) continue;
    // A large ship fires at full strength until it dies, while a stack of small ones dwindles.
    const std::int64_t merit =
        design.is_armed() ? fighting_merit(rules, design) * (30 + design.size) : -cost;
    if (best && merit <= most) continue;
    best = position;
    most = merit;
  }
  return best;
}

}  // namespace redoubt::starfall::bot
