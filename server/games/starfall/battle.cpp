#include "server/games/starfall/battle.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

#include "common/base/random.hpp"
#include "server/games/starfall/hits.hpp"

namespace redoubt::starfall {
namespace {

/// One empire's stacks, from front to back.
struct BattleLine {
  bool defends = false;
  std::vector<StackInBattle> stacks;

  std::int64_t full_health = 0;  ///< Of its ships, as the battle began.
  int wanted_range = kLongRange;

  const BattleStack& first() const { return *stacks.front().given; }
  bool has_ships() const { return std::ranges::any_of(stacks, &StackInBattle::is_there); }

  std::int64_t health_of_ships() const {
    std::int64_t health = 0;
    for (const StackInBattle& stack : stacks)
      health += stack.given->is_base ? 0 : stack.total_health();
    return health;
  }
};

/// That of the weapon to which the line gives most space, unless its doctrine names one.
int range_wanted_by(const ShipRules& rules, const BattleLine& line) {
  if (line.first().doctrine.range > 0) return line.first().doctrine.range;
  std::array<std::int64_t, kLongRange> space{};  // From the longest.
  for (const StackInBattle& stack : line.stacks) {
    for (const auto& [kind, mounts] : stack.given->design.slots) {
      const Weapon& weapon = rules.weapon(kind);
      if (mounts > 0)
        space[static_cast<std::size_t>(kLongRange - weapon.range)] +=
            stack.count * mounts * weapon.space;
    }
  }
  return kLongRange - static_cast<int>(std::ranges::max_element(space) - space.begin());
}

std::uint32_t as_reported(std::int64_t figure) {
  return static_cast<std::uint32_t>(
      std::min<std::int64_t>(figure, std::numeric_limits<std::uint32_t>::max()));
}

bool stands_before(const StackInBattle& one, const StackInBattle& other) {
  const auto rank = [](const BattleStack& stack) {
    return std::tie(stack.design.size, stack.design, stack.weapons_level, stack.count);
  };
  return rank(*one.given) < rank(*other.given);
}

/// The defender's line, then the others in an order drawn by lot.
std::vector<BattleLine> draw_up_lines(const ShipRules& rules, std::span<const BattleStack> stacks,
                                      Seat defender, Random& random) {
  std::map<Seat, BattleLine> by_empire;
  for (const BattleStack& stack : stacks) {
    if (stack.count == 0) continue;
    const std::int64_t health =
        std::max<std::int64_t>(stack.boosts.raise(ship_health(rules, stack.design),
                                                  stack.is_base ? Boost::kBases : Boost::kHull),
                               1);
    by_empire[stack.empire].stacks.push_back({&stack, 0, stack.count, health, health});
  }
  std::vector<BattleLine> lines;
  lines.reserve(by_empire.size());
  for (auto& [empire, line] : by_empire) {
    line.defends = empire == defender;
    std::ranges::stable_sort(line.stacks, stands_before);
    line.full_health = line.health_of_ships();
    line.wanted_range = range_wanted_by(rules, line);
    lines.push_back(std::move(line));
  }
  // Sorted by what they hold, so that the same luck gives the same battle whoever sits where.
  std::ranges::stable_sort(lines, [](const BattleLine& one, const BattleLine& other) {
    if (one.defends != other.defends) return one.defends;
    return std::ranges::lexicographical_compare(one.stacks, other.stacks, stands_before);
  });
  const bool is_defended = !lines.empty() && lines.front().defends;
  auto attackers = std::span(lines).subspan(is_defended ? 1 : 0);
  random.shuffle(attackers);
  return lines;
}

class BattleInProgress {
 public:
  BattleInProgress(const ShipRules& rules, std::span<const BattleStack> stacks, Seat defender,
                   std::uint32_t luck)
      : rules_(rules),
        given_(stacks),
        random_(luck),
        lines_(draw_up_lines(rules, stacks, defender, random_)) {
    for (BattleLine& line : lines_) {
      for (StackInBattle& stack : line.stacks) enlist(line, stack);
    }
    std::ranges::stable_sort(batteries_, {},
                             [](const Battery& each) { return each.stack->given->design.size; });
  }

  BattleResult fight() && {
    for (round_ = 1; round_ <= rules_.battle_rounds; ++round_) {
      for (BattleLine& line : lines_) {
        for (StackInBattle& stack : line.stacks) stack.firing = stack.is_there() ? stack.count : 0;
      }
      for (const Battery& battery : batteries_) fire(battery);
      if (!rules_.has_tactics) continue;
      retreat();
      close_range();
    }
    BattleResult result{std::vector<std::uint32_t>(given_.size()), std::move(report_),
                        std::move(retreated_)};
    for (const BattleLine& line : lines_) {
      for (const StackInBattle& stack : line.stacks) {
        result.survivors[stack.given - given_.data()] = as_reported(stack.count);
      }
    }
    return result;
  }

 private:
  /// The shots of a round are fired in about so many salvos at most, each a line of the report.
  static constexpr std::int64_t kSalvosPerRound = 96;

  /// One weapon slot of every ship in a stack.
  struct Battery {
    const BattleLine* line = nullptr;
    const StackInBattle* stack = nullptr;
    Design::Slot slot;
  };

  void enlist(const BattleLine& line, StackInBattle& stack) {
    const Design& design = stack.given->design;
    stack.number = static_cast<std::uint32_t>(report_.stacks.size());
    report_.stacks.push_back({stack.given->empire, line.defends, design.name,
                              as_reported(design.size), stack.given->count,
                              as_reported(stack.top_health)});
    for (const Design::Slot& slot : design.slots) {
      if (slot.mounts > 0) batteries_.push_back({&line, &stack, slot});
    }
  }

  BattleLine* choose_enemy(const BattleLine& own) {
    std::vector<BattleLine*> enemies;
    for (BattleLine& line : lines_) {
      if (!own.first().is_hostile_to(line.first()) || !line.has_ships()) continue;
      if (line.defends) return &line;
      enemies.push_back(&line);
    }
    return enemies.empty() ? nullptr : random_.pick(enemies);
  }

  void retreat() {
    const auto is_under_fire = [&](const BattleLine& own) {
      return std::ranges::any_of(batteries_, [&](const Battery& each) {
        return each.stack->is_there() && each.stack->given->is_hostile_to(own.first());
      });
    };
    std::vector<BattleLine*> leaving;
    for (BattleLine& line : lines_) {
      const int limit = line.first().doctrine.retreat;
      const std::int64_t left = line.health_of_ships();
      if (limit > 0 && left > 0 && (line.full_health - left) * 100 >= line.full_health * limit &&
          std::ranges::count(retreated_, line.first().empire) == 0 && is_under_fire(line))
        leaving.push_back(&line);
    }
    for (BattleLine* line : leaving) {
      retreated_.push_back(line->first().empire);
      for (StackInBattle& stack : line->stacks) stack.has_left = !stack.given->is_base;
    }
  }

  /// By a step if any line wants that, but only every second round while another holds off.
  void close_range() {
    bool is_wanted = false;
    bool is_resisted = false;
    for (const BattleLine& line : lines_) {
      if (line.has_ships()) (line.wanted_range < range_ ? is_wanted : is_resisted) = true;
    }
    if (is_wanted && (!is_resisted || round_ % 2 == 0)) --range_;
  }

  /// Hits in 100 shots.
  std::int64_t accuracy_of(const Battery& battery, const BattleLine& enemy) const {
    const Weapon& weapon = rules_.weapon(battery.slot.kind);
    const int sure =
        std::clamp(weapon.accuracy + battery.stack->given->boosts[Boost::kAccuracy], 1, 100);
    const int here = sure * (100 - rules_.range_penalty * std::max(range_ - weapon.range, 0)) / 100;
    return is_guided(battery.slot.kind) ? enemy.first().boosts.lower(here, Boost::kInterceptors)
                                        : here;
  }

  void fire(const Battery& battery) {
    const Weapon& weapon = rules_.weapon(battery.slot.kind);
    const BattleStack& given = *battery.stack->given;
    if (round_ > weapon.rounds && !given.is_base) return;
    const std::int64_t damage =
        hit_damage(rules_, battery.slot.kind, given.weapons_level, given.boosts[Boost::kDamage]);
    const std::int64_t ships = rules_.has_tactics ? battery.stack->firing : battery.stack->count;
    std::int64_t shots = ships * battery.slot.mounts * weapon.shots;
    const auto share = std::max<std::int64_t>(1, kSalvosPerRound / std::ssize(batteries_));
    BattleLine* enemy = nullptr;
    for (std::int64_t salvos = std::min(shots, share); salvos > 0; --salvos) {
      if (enemy == nullptr || !enemy->has_ships()) enemy = choose_enemy(*battery.line);
      if (enemy == nullptr) return;
      const std::int64_t salvo = shots / salvos;
      shots -= salvo;
      // Luck decides the fraction of a hit, which for a lone shot is all of it.
      const auto luck = static_cast<std::int64_t>(random_.below(100));
      land_salvo(battery, *enemy, {(salvo * accuracy_of(battery, *enemy) + luck) / 100, damage});
    }
  }

  /// Those that are still there, in the order in which the battery fires at them.
  std::vector<StackInBattle*> targets_for(const Battery& battery, BattleLine& enemy) const {
    std::vector<StackInBattle*> targets;
    for (StackInBattle& stack : enemy.stacks) {
      if (stack.is_there()) targets.push_back(&stack);
    }
    if (!rules_.has_tactics) return targets;
    const Doctrine::Target first = battery.stack->given->doctrine.target;
    if (first == Doctrine::Target::kLargest) std::ranges::reverse(targets);
    std::ranges::stable_partition(targets, [&](const StackInBattle* stack) {
      return stack->given->design.is_armed() != (first == Doctrine::Target::kUnarmed);
    });
    return targets;
  }

  void land_salvo(const Battery& battery, BattleLine& enemy, Hits hits) {
    const WeaponKind kind = battery.slot.kind;
    const Weapon& weapon = rules_.weapon(kind);
    const std::vector<StackInBattle*> targets = targets_for(battery, enemy);
    std::vector<Hits> incoming{hits_against(*targets.front(), weapon, kind, hits)};
    for (StackInBattle* target : targets) {
      const std::int64_t before = target->total_health();
      // An explosion with a limited spread has been counted as so many hits.
      incoming = strike_stack(*target, weapon.spread > 0 ? WeaponKind::kPlain : kind, incoming);
      report_.shots.push_back({as_reported(round_), battery.stack->number, target->number,
                               index_of(kind), as_reported(before - target->total_health()),
                               as_reported(target->count), as_reported(target->top_health)});
      if (incoming.empty()) return;
    }
  }

  const ShipRules& rules_;
  std::span<const BattleStack> given_;
  Random random_;
  std::vector<BattleLine> lines_;
  std::vector<Battery> batteries_;  ///< In the order of firing.
  BattleReport report_;
  int round_ = 0;
  int range_ = kLongRange;
  std::vector<Seat> retreated_;
};

}  // namespace

bool is_battle(std::span<const BattleStack> stacks) {
  return std::ranges::any_of(stacks, [&](const BattleStack& armed) {
    return armed.count > 0 && armed.design.is_armed() &&
           std::ranges::any_of(stacks, [&](const BattleStack& other) {
             return other.count > 0 && armed.is_hostile_to(other);
           });
  });
}

BattleResult fight_battle(const ShipRules& rules, std::span<const BattleStack> stacks,
                          Seat defender, std::uint32_t luck) {
  return BattleInProgress(rules, stacks, defender, luck).fight();
}

}  // namespace redoubt::starfall
