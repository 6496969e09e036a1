#include "server/games/starfall/battle.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

#include "common/base/random.hpp"

namespace redoubt::starfall {
namespace {

/// So many hits, each of the same damage.
struct Hits {
  std::int64_t count = 0;
  std::int64_t damage = 0;
};

/// The ships of a stack that still fly.
struct StackInBattle {
  const BattleStack* given = nullptr;
  std::uint32_t number = 0;  ///< In the report.
  std::int64_t count = 0;
  std::int64_t top_health = 0;
  std::int64_t others_health = 0;  ///< Only explosions hurt these, so they are all alike.

  std::int64_t total_health() const {
    return count == 0 ? 0 : top_health + (count - 1) * others_health;
  }
  void lose_ships(std::int64_t ships) {
    count -= ships;
    top_health = count == 0 ? 0 : others_health;
  }
};

/// One empire's stacks, from front to back.
struct BattleLine {
  bool defends = false;
  std::vector<StackInBattle> stacks;

  bool has_ships() const {
    return std::ranges::any_of(stacks, [](const StackInBattle& stack) { return stack.count > 0; });
  }
};

std::int64_t hits_to_kill(std::int64_t health, std::int64_t damage) {
  return (health + damage - 1) / damage;
}

/// Each hit strikes whichever ship is then on top. Takes the hits that it uses out of `hits`, and
/// returns the damage that the killing ones had to spare.
std::array<Hits, 2> strike_one_by_one(StackInBattle& target, Hits& hits) {
  std::array<Hits, 2> spare{};
  // First the top ship, which may be hurt, and then any number of the others in one sum.
  for (std::size_t step = 0; step < spare.size() && target.count > 0; ++step) {
    const std::int64_t each = hits_to_kill(target.top_health, hits.damage);
    const std::int64_t kills = std::min(step == 0 ? 1 : target.count, hits.count / each);
    if (kills == 0) break;
    spare[step] = {kills, each * hits.damage - target.top_health};
    hits.count -= kills * each;
    target.lose_ships(kills);
  }
  if (target.count > 0) target.top_health -= std::exchange(hits.count, 0) * hits.damage;
  return spare;
}

/// Each hit strikes every ship. Takes the hits that it uses out of `hits`.
void strike_every_ship(StackInBattle& target, Hits& hits) {
  if (target.count == 0) return;
  const std::int64_t soundest = target.count == 1 ? target.top_health : target.others_health;
  const std::int64_t used = std::min(hits.count, hits_to_kill(soundest, hits.damage));
  hits.count -= used;
  target.top_health -= used * hits.damage;
  target.others_health -= used * hits.damage;
  if (target.top_health <= 0) target.lose_ships(target.others_health <= 0 ? target.count : 1);
}

/// Returns what goes on to the stack behind: the hits that found no ship left, and what streaming
/// ones had to spare.
std::vector<Hits> strike_stack(StackInBattle& target, WeaponKind kind,
                               const std::vector<Hits>& incoming) {
  std::vector<Hits> onward;
  for (Hits hits : incoming) {
    if (kind == WeaponKind::kExploding) {
      strike_every_ship(target, hits);
    } else {
      const auto spare = strike_one_by_one(target, hits);
      if (kind == WeaponKind::kStreaming) onward.insert(onward.end(), spare.begin(), spare.end());
    }
    onward.push_back(hits);
  }
  std::erase_if(onward, [](Hits hits) { return hits.count == 0 || hits.damage == 0; });
  return onward;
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
    const std::int64_t health = ship_health(rules, stack.design);
    by_empire[stack.empire].stacks.push_back({&stack, 0, stack.count, health, health});
  }
  std::vector<BattleLine> lines;
  lines.reserve(by_empire.size());
  for (auto& [empire, line] : by_empire) {
    line.defends = empire == defender;
    std::ranges::stable_sort(line.stacks, stands_before);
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
      for (const Battery& battery : batteries_) fire(battery);
    }
    BattleResult result{std::vector<std::uint32_t>(given_.size()), std::move(report_)};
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
      if (&line == &own || !line.has_ships()) continue;
      if (line.defends) return &line;
      enemies.push_back(&line);
    }
    return enemies.empty() ? nullptr : random_.pick(enemies);
  }

  void fire(const Battery& battery) {
    const Weapon& weapon = rules_.weapon(battery.slot.kind);
    if (round_ > weapon.rounds) return;
    const std::int64_t damage =
        hit_damage(rules_, battery.slot.kind, battery.stack->given->weapons_level);
    std::int64_t shots = battery.stack->count * battery.slot.mounts * weapon.shots;
    const auto share = std::max<std::int64_t>(1, kSalvosPerRound / std::ssize(batteries_));
    BattleLine* enemy = nullptr;
    for (std::int64_t salvos = std::min(shots, share); salvos > 0; --salvos) {
      if (enemy == nullptr || !enemy->has_ships()) enemy = choose_enemy(*battery.line);
      if (enemy == nullptr) return;
      const std::int64_t salvo = shots / salvos;
      shots -= salvo;
      // Luck decides the fraction of a hit, which for a lone shot is all of it.
      const auto luck = static_cast<std::int64_t>(random_.below(100));
      land_salvo(battery, *enemy, {(salvo * weapon.accuracy + luck) / 100, damage});
    }
  }

  void land_salvo(const Battery& battery, BattleLine& enemy, Hits hits) {
    std::vector<Hits> incoming{hits};
    for (StackInBattle& target : enemy.stacks) {
      if (target.count == 0) continue;
      const std::int64_t before = target.total_health();
      incoming = strike_stack(target, battery.slot.kind, incoming);
      report_.shots.push_back({as_reported(round_), battery.stack->number, target.number,
                               index_of(battery.slot.kind),
                               as_reported(before - target.total_health()),
                               as_reported(target.count), as_reported(target.top_health)});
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
};

}  // namespace

bool is_battle(std::span<const BattleStack> stacks) {
  const auto armed = std::ranges::find_if(
      stacks, [](const BattleStack& stack) { return stack.count > 0 && stack.design.is_armed(); });
  return armed != stacks.end() && std::ranges::any_of(stacks, [&](const BattleStack& stack) {
           return stack.count > 0 && stack.empire != armed->empire;
         });
}

BattleResult fight_battle(const ShipRules& rules, std::span<const BattleStack> stacks,
                          Seat defender, std::uint32_t luck) {
  return BattleInProgress(rules, stacks, defender, luck).fight();
}

}  // namespace redoubt::starfall
