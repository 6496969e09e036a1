#include "server/games/starfall/bot/shipbuilding.hpp"

#include <functional>

#include "server/games/starfall/bot/designs.hpp"
#include "server/games/starfall/bot/economy.hpp"
#include "server/games/starfall/colonies.hpp"

namespace redoubt::starfall::bot {
namespace {

/// What the empire lacks, beyond the ships that it has and those on order.
struct Wants {
  std::int64_t scouts = 0;
  std::int64_t settlers = 0;
  Credits upkeep = 0;  ///< That it could bear.
  std::int64_t bays = 0;
  Credits escort = 0;  ///< The upkeep that it wants to have before it builds transports.
  WeaponKind weapon{};

  void meet(const ShipRules& rules, const Design& design, std::int64_t count) {
    if (kind_of_design(design) == Kind::kScouts) scouts -= count;
    if (kind_of_design(design) == Kind::kSettlers) settlers -= count;
    bays -= design.bays * count;
    escort -= ship_upkeep(rules, design) * count;
    upkeep -= ship_upkeep(rules, design) * count;
  }
};

/// Enough for the enemy's planets in range, as far as its own population bears that.
std::int64_t bays_wanted(const Orders& orders, const Survey& survey) {
  if (!orders.data().has_troops()) return 0;
  std::int64_t people = 0;
  for (const Front& front : survey.fronts) people += front.enemy_population;
  const std::int64_t troops =
      std::min(people * orders.data().militia_percent / 100 + (people > 0 ? 1 : 0),
               population_of(orders.own().colonies) * orders.tuning().troops / 100);
  return (troops + orders.data().ships.bay_troops - 1) / orders.data().ships.bay_troops;
}

Wants wants_of(const Orders& orders, const Survey& survey, WeaponKind weapon) {
  const Empire& own = orders.own();
  const Tuning& tuning = orders.tuning();
  const Budget budget = orders.budget();
  const std::int64_t systems = std::ssize(own.yards);
  const std::int64_t percent = survey.fronts.empty() ? tuning.peacetime_navy : tuning.navy;
  Wants wants{.scouts = std::min((survey.unexplored + 1) / 2, tuning.scouts + systems / 10),
              .settlers = std::min(survey.free_planets,
                                   tuning.settlers + systems * tuning.more_settlers / 100),
              .upkeep = (budget.income() - budget.payments) * percent / 100,
              .bays = bays_wanted(orders, survey),
              .escort = budget.taxes * tuning.escort / 100,
              .weapon = weapon};
  const auto count = [&](const std::vector<Stack>& stacks) {
    for (const Stack& stack : stacks) {
      wants.meet(orders.data().ships, own.designs[stack.design], stack.count);
    }
  };
  for (const Fleet& fleet : own.fleets) count(fleet.stacks);
  for (const Yard& yard : own.yards) count(yard.queue);
  return wants;
}

std::int64_t factories_at(const Empire& own, PlaceId star) {
  return count_works(at_star(own.colonies, star), kFactories);
}

std::optional<Stack> work_for(const Orders& orders, const Wants& wants, std::int64_t points) {
  const ShipRules& rules = orders.data().ships;
  for (const Kind kind : {Kind::kScouts, Kind::kSettlers, Kind::kWarfleet}) {
    const bool has_escort = wants.escort <= 0;
    if (const auto transport =
            kind == Kind::kWarfleet && has_escort ? transport_design(orders) : std::nullopt) {
      const Design& design = orders.own().designs[*transport];
      const auto count = std::min<std::int64_t>({(wants.bays + design.bays - 1) / design.bays,
                                                 points / ship_cost(rules, design), kMostOrdered});
      if (count > 0) return Stack{*transport, static_cast<int>(count)};
    }
    const auto position = design_for(orders, kind, wants.weapon, points);
    if (!position) continue;
    const Design& design = orders.own().designs[*position];
    const std::int64_t wanted = design.is_armed() ? wants.upkeep / ship_upkeep(rules, design)
                                : design.has_pod  ? wants.settlers
                                                  : wants.scouts;
    const auto count =
        std::min<std::int64_t>({wanted, points / ship_cost(rules, design), kMostOrdered});
    if (count > 0) return Stack{*position, static_cast<int>(count)};
  }
  return std::nullopt;
}

bool has_credits_to_spare(const Budget& budget) {
  return budget.balance() + budget.reserve / 3 > 0;
}

/// A yard that is at work is slowed only when credits run short, which keeps the orders few.
void slow_busy_yards(Orders& orders, const std::vector<PlaceId>& stars, int pace) {
  for (const PlaceId star : stars) {
    const Yard& yard = *with_id(orders.own().yards, star);
    if (yard.queue.empty() || yard.pace <= pace) continue;
    if (has_credits_to_spare(orders.budget())) return;
    orders.add(pace_order(star, pace));
  }
}

/// Those that the draft leaves alone, the largest first.
std::vector<PlaceId> free_yards(const Orders& orders) {
  std::vector<PlaceId> stars;
  for (const Yard& yard : orders.own().yards) {
    const auto is_drafted = [&](Verb verb) { return orders.is_drafted(verb, yard.id); };
    if (std::ranges::none_of(std::array{kBuild, kUnqueue, kPace, kRepeat}, is_drafted)) {
      stars.push_back(yard.id);
    }
  }
  std::ranges::stable_sort(stars, std::greater{},
                           [&](PlaceId star) { return factories_at(orders.own(), star); });
  return stars;
}

}  // namespace

void order_ships(Orders& orders, const Survey& survey) {
  const WeaponKind weapon = best_weapon(orders);
  add_designs(orders, weapon);
  const int pace = affordable_pace(orders);
  const std::vector<PlaceId> stars = free_yards(orders);
  slow_busy_yards(orders, stars, pace);
  const int turns = orders.tuning().turns_of_work;
  Wants wants = wants_of(orders, survey, weapon);
  for (const PlaceId star : stars) {
    if (!with_id(orders.own().yards, star)->queue.empty()) continue;
    // The largest yard takes on any ship, or a small empire might never build one.
    const std::int64_t points = factories_at(orders.own(), star) * pace / 100 * turns;
    auto work = work_for(orders, wants, points);
    if (!work && star == stars.front()) work = work_for(orders, wants, points * turns);
    if (!work) continue;
    if (!has_credits_to_spare(orders.budget())) return;
    if (with_id(orders.own().yards, star)->pace != pace) orders.add(pace_order(star, pace));
    if (orders.add(build_order(star, work->design, work->count))) {
      wants.meet(orders.data().ships, orders.own().designs[work->design], work->count);
    }
  }
}

}  // namespace redoubt::starfall::bot
