// How a bot aims its lasers and chooses its attacks.
#include "server/games/invasion/bot/steps.hpp"
#include "server/games/invasion/combat.hpp"
#include "server/games/invasion/lasers.hpp"
#include "server/games/invasion/movement.hpp"
#include "server/games/invasion/odds.hpp"

namespace redoubt::invasion::bot {
namespace {

constexpr std::size_t kLargestAttack = 14;

struct Raider {
  PieceId handle{};
  Routes routes;
};

struct Recruit {
  const Raider* unit = nullptr;
  const Raider* carrier = nullptr;
};

struct Attack {
  PlaceId target{};
  std::vector<Recruit> group;
  int gain = 0;

  /// Cheap gains come first, but not so much that a city waits for every empty field.
  int priority() const { return gain * 4 / (3 + static_cast<int>(group.size())); }
};

class AttackPlanner {
 public:
  AttackPlanner(Orders& orders, const Appraisal& appraisal)
      : orders_(orders), sketch_(orders.sketch), data_(sketch_.data), appraisal_(appraisal) {
    for (const PieceId unit : idle_units(sketch_)) {
      raiders_.push_back({unit, routes_of(sketch_, sketch_.piece(unit))});
    }
    survey_supply();
  }

  void plan() {
    PlaceSet reach(data_.graph.size());
    for (const Raider& raider : raiders_) reach |= raider.routes.reached();
    std::vector<Attack> attacks;
    for (const PlaceId target : reach) attacks.push_back(best_attack_on(target));
    // Each attack that is launched takes units from the others, so the best is weighed again.
    while (!attacks.empty()) {
      const auto top = std::ranges::max_element(attacks, {}, &Attack::priority);
      if (top->gain <= 0) return;
      const int expected = top->priority();
      *top = best_attack_on(top->target);
      if (top->priority() < expected || top->gain <= 0) continue;
      launch(*top);
      attacks.erase(top);
    }
  }

 private:
  const Tuning& tuning() const { return appraisal_.tuning(); }
  const Piece& unit_of(const Raider& raider) const { return sketch_.piece(raider.handle); }

  void survey_supply() {
    safe_ = safe_ground(sketch_);
    beside_safe_ = data_.graph.around(safe_);
  }

  /// Whether the target would be in supply once this unit had taken it.
  bool links_up(const Raider& raider, PlaceId target) const {
    if (beside_safe_.has(target)) return true;
    if (flies(unit_of(raider).kind)) return false;
    const std::vector<PlaceId> route = raider.routes.to(target);
    return beside_safe_.has(route[0]) &&
           std::all_of(route.begin(), route.end() - 1,
                       [&](PlaceId place) { return lies_open(sketch_, place); });
  }

  /// What leaving costs the place that the unit is in, once `gone` others have left it.
  int cost_of_leaving(const Piece& unit, int gone) const {
    if (!safe_.has(unit.place)) return 0;
    return appraisal_.guard_value(unit.place, sketch_.own(unit.place).units() - gone);
  }

  Attack best_grab_of(PlaceId target) const {
    Best<const Raider*> best;
    for (const Raider& raider : raiders_) {
      const Piece& unit = unit_of(raider);
      if (!sketch_.is_free(raider.handle) || !takes_ground(unit.kind) ||
          !raider.routes.reached().has(target) || !links_up(raider, target)) {
        continue;
      }
      const int advance =
          appraisal_.outlook(unit.kind, target) - appraisal_.outlook(unit.kind, unit.place);
      const int wasted = appraisal_.value_of(unit.kind, Team::kInvaders) / 4;
      best.consider(&raider, appraisal_.worth(target) + advance - wasted -
                                 cost_of_leaving(unit, 0) * tuning().leaving / 100);
    }
    if (!best.found) return {target};
    return {target, {{*best.found}}, best.score};
  }

  /// Those who can reach the target, in the order in which they would be sent.
  std::vector<Recruit> recruits_for(PlaceId target) const {
    std::vector<Recruit> recruits;
    for (const Raider& raider : raiders_) {
      if (sketch_.is_free(raider.handle) && raider.routes.reached().has(target)) {
        recruits.push_back({&raider});
      }
    }
    std::ranges::stable_sort(recruits, {}, [&](const Recruit& recruit) {
      const Piece& unit = unit_of(*recruit.unit);
      return cost_of_leaving(unit, 0) / 8 + 8 * data_.kinds[unit.kind].move -
             10 * data_.kinds[unit.kind].die;
    });
    add_passengers(recruits, target);
    lead_with_each_class(recruits);
    if (recruits.size() > kLargestAttack) recruits.resize(kLargestAttack);
    return recruits;
  }

  void add_passengers(std::vector<Recruit>& recruits, PlaceId target) const {
    for (std::size_t at = 0; at < recruits.size(); ++at) {
      const Raider& carrier = *recruits[at].unit;
      if (unit_of(carrier).kind != Kind::kTransport) continue;
      for (const Raider& foot : raiders_) {
        if (sketch_.is_free(foot.handle) && can_carry(unit_of(carrier), unit_of(foot)) &&
            !foot.routes.reached().has(target) &&
            std::ranges::find(recruits, &foot, &Recruit::unit) == recruits.end()) {
          recruits.push_back({&foot, &carrier});
          break;
        }
      }
    }
  }

  /// Brings one unit of each class to the front, for combined arms. A passenger brings its carrier.
  void lead_with_each_class(std::vector<Recruit>& recruits) const {
    const auto to_front = [&](auto test) {
      const auto found = std::ranges::find_if(recruits, test);
      if (found != recruits.end()) std::rotate(recruits.begin(), found, found + 1);
    };
    for (const Class arm : kFiringOrder) {
      to_front(
          [&](const Recruit& recruit) { return class_of(unit_of(*recruit.unit).kind) == arm; });
    }
    if (recruits.empty()) return;
    const Raider* carrier = recruits[0].carrier;
    to_front([&](const Recruit& recruit) { return recruit.unit == carrier; });
  }

  /// The value of the units that one side's fire is expected to kill, times 100.
  int expected_kills(const Force& firing, int kills_on, Force targets, Team victims) const {
    int total = 0;
    int hundredths = 0;
    for (const Kind kind : data_.largest_first) {
      const int die = die_of(data_, kind, firing);
      for (int shot = 0; shot < firing[kind] && targets.units() > 0; ++shot) {
        const Kind victim = victim_of(data_, class_of(kind), targets);
        const int chance = 100 * killing_faces({die, kills_on}) / die;
        total += chance * appraisal_.value_of(victim, victims);
        if (hundredths += chance; hundredths < 100) continue;
        hundredths -= 100;
        --targets[victim];
      }
    }
    return total;
  }

  int battle_value(PlaceId target, const Force& attackers, int prize) const {
    const Team team = team_of(sketch_.seat());
    const Force& foes = appraisal_.foes(target);
    std::optional<Shot> laser;
    if (sketch_.aimed.has(target)) laser = laser_shot(data_, sketch_.known.cards);
    const auto odds =
        static_cast<int>(percent(chance_to_take(data_, target, attackers, foes, laser)));
    const int firing_percent = std::max(10, 100 - 50 * foes.units() / attackers.units());
    const int kills =
        expected_kills(attackers, attackers_kill_on(data_, target, attackers), foes, foe_of(team)) *
        tuning().kills / 100;
    const int losses =
        expected_kills(foes, data_.kills_on, attackers, team) * tuning().losses / 100;
    return (odds * prize + kills * std::min(firing_percent, 50 + odds / 2) / 100 - losses) / 100;
  }

  Attack best_attack_on(PlaceId target) const {
    if (lies_open(sketch_, target)) return best_grab_of(target);
    if (!is_attack(sketch_, target)) return {target};
    const std::vector<Recruit> recruits = recruits_for(target);
    Force attackers = sketch_.own(target);
    bool supplied = false;
    int cost = 0;
    Best<std::ptrdiff_t> size;
    for (auto next = recruits.begin(); next != recruits.end(); ++next) {
      const Piece& unit = unit_of(*next->unit);
      const auto gone = std::count_if(recruits.begin(), next, [&](const Recruit& earlier) {
        return unit_of(*earlier.unit).place == unit.place;
      });
      // Most attackers are home again before the enemy moves.
      cost +=
          tuning().turn + cost_of_leaving(unit, static_cast<int>(gone)) * tuning().absence / 100;
      ++attackers[unit.kind];
      supplied = supplied || (next->carrier == nullptr && links_up(*next->unit, target));
      size.consider(
          next - recruits.begin() + 1,
          battle_value(target, attackers, supplied ? appraisal_.worth(target) : 0) - cost);
    }
    if (!size.found) return {target};
    return {target, {recruits.begin(), recruits.begin() + *size.found}, size.score};
  }

  void launch(const Attack& attack) {
    for (const auto& [raider, carrier] : attack.group) {
      if (carrier != nullptr) continue;
      std::vector<PieceId> units = {raider->handle};
      const auto rider = std::ranges::find(attack.group, raider, &Recruit::carrier);
      if (rider != attack.group.end()) units.push_back(rider->unit->handle);
      orders_.add(move_command(std::move(units), raider->routes.to(attack.target)));
    }
    survey_supply();
  }

  Orders& orders_;
  const Sketch& sketch_;
  const Data& data_;
  const Appraisal& appraisal_;
  std::vector<Raider> raiders_;
  PlaceSet safe_;
  PlaceSet beside_safe_;
};

}  // namespace

int kill_value(const Sketch& sketch, const Appraisal& appraisal, PlaceId place) {
  const Force& foes = appraisal.foes(place);
  const bool in_reach = std::ranges::any_of(
      sketch.data.graph.links(place), [&](PlaceId next) { return sketch.own(next).units() > 0; });
  return appraisal.value_of(first_of(foes, sketch.data.largest_first), Team::kInvaders) +
         appraisal.worth(place) / foes.units() / (in_reach ? 3 : 12);
}

void aim_lasers(Orders& orders, const Appraisal& appraisal) {
  const Sketch& sketch = orders.sketch;
  for (const PieceId laser : sketch.free_pieces()) {
    const Piece& piece = sketch.piece(laser);
    if (piece.kind != Kind::kLaser || !sketch.data.graph.has(piece.place)) continue;
    Best<PlaceId> best;
    for (const PlaceId place : laser_targets(sketch)) {
      best.consider(place, kill_value(sketch, appraisal, place));
    }
    if (best.found) orders.add(fire_command(laser, *best.found));
  }
}

void plan_attacks(Orders& orders, const Appraisal& appraisal) {
  // The second pass finds what the first one's captures have brought within supply.
  for (int pass = 0; pass < 2; ++pass) AttackPlanner(orders, appraisal).plan();
}

}  // namespace redoubt::invasion::bot
