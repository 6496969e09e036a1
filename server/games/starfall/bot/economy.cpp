#include "server/games/starfall/bot/economy.hpp"

#include <numeric>

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/population.hpp"
#include "server/games/starfall/technologies.hpp"
#include "server/games/starfall/travel.hpp"

namespace redoubt::starfall::bot {
namespace {

constexpr Weights kWeightsToReach{70, 10, 20, 0, 0};

constexpr Credits kTurnsOfForesight = 3;

bool is_heading_for_ruin(const Budget& budget) {
  return (budget.upkeep + budget.payments - budget.income()) * kTurnsOfForesight > budget.reserve;
}

Shares shares_for(const Data& data, const Tuning& tuning, const Colony& colony) {
  const bool is_fed =
      100 * food_of(data, std::span(&colony, 1)) >= std::int64_t{tuning.fed} * colony.planet.size ||
      colony.works[kFarms] >= works_limit(data, colony.planet, kFarms);
  return is_fed ? tuning.grown : tuning.growing;
}

Weights weights_for(const Tuning& tuning, const Survey& survey) {
  if (!survey.fronts.empty()) return tuning.to_fight;
  return survey.free_planets + survey.unexplored == 0 ? kWeightsToReach : tuning.to_spread;
}

bool is_on_the_frontier(const Orders& orders, const Survey& survey, PlaceId star) {
  const auto& stars = orders.data().galaxy.stars;
  const std::int64_t range = fuel_range(orders.data(), orders.own());
  return std::ranges::any_of(survey.fronts, [&](const Front& front) {
    return squared_distance(stars[front.id], stars[star]) <= range * range;
  });
}

bool counters_what_was_met(const Knowledge& known, const Perk& perk) {
  if (known.met.empty()) return false;
  const WeaponKind kind = known.met.back().design.slots[0].kind;
  if (kind == WeaponKind::kExploding) return perk.boosts[Boost::kShields] > 0;
  return perk.boosts[is_beam(kind) ? Boost::kReflectors : Boost::kInterceptors] > 0;
}

}  // namespace

void stay_solvent(Orders& orders) {
  for (const Kind kind : {Kind::kScouts, Kind::kWarfleet, Kind::kSettlers}) {
    if (!is_heading_for_ruin(orders.budget())) return;
    for (const PieceId id : orders.free_fleets(kind)) {
      if (orders.add(scrap_order(id)) && !is_heading_for_ruin(orders.budget())) return;
    }
  }
}

void fund_colonies(Orders& orders, const Survey& survey) {
  if (!orders.level().tends_colonies || orders.is_drafted(kFundAll)) return;
  // With one colony this costs no more orders, and it spares one for each colony to come.
  if (orders.own().colonies.size() == 1 && orders.own().usual_shares != orders.tuning().growing &&
      !orders.is_drafted(kFund)) {
    orders.add(fund_all_order(orders.tuning().growing));
  }
  Commands changes;
  for (const Colony& colony : orders.own().colonies) {
    Shares shares = shares_for(orders.data(), orders.tuning(), colony);
    if (orders.data().bases_percent > 0 && is_on_the_frontier(orders, survey, star_of(colony.id)))
      shares[kBases] =
          std::min(orders.tuning().bases, 100 - std::reduce(shares.begin(), shares.end()));
    if (shares == colony.shares || orders.is_drafted(kFund, star_of(colony.id))) continue;
    changes.push_back(fund_order(colony.id, shares));
  }
  for (const Command& change : changes) orders.add(change);
}

int affordable_pace(const Orders& orders) {
  const Budget budget = orders.budget();
  // In steps, so that a yard does not get a new order for each small change in the reserve.
  constexpr Credits kStep = 50;
  const Credits more = budget.reserve * orders.tuning().haste / std::max<Credits>(budget.taxes, 1);
  int most = orders.tuning().most_pace;
  if (orders.known().viewer != Seat{})
    most = std::min(most, orders.data().rival_pace.value_or(most));
  return static_cast<int>(std::min<Credits>(100 + more / kStep * kStep, most));
}

void direct_research(Orders& orders, const Survey& survey) {
  if (orders.is_drafted(kResearch)) return;
  const Weights weights = weights_for(orders.tuning(), survey);
  const int wanted = std::max(affordable_pace(orders) - orders.tuning().research_lag, 100);
  for (int pace = wanted; pace >= 0; pace -= 50) {
    if (pace == orders.own().research_pace && weights == orders.own().weights) return;
    if (orders.add(research_order(pace, weights))) return;
  }
}

void choose_technologies(Orders& orders) {
  if (!orders.level().adapts || orders.is_drafted(kStudy)) return;
  const Knowledge& known = orders.known();
  // The same all through a match, and another in the next.
  Random taste(static_cast<std::uint64_t>(known.census.planets) * kMaxSeats +
               index_of(known.viewer));
  for (const Tech tech : kAllTechs) {
    const std::uint64_t likings = taste.next();
    const int level = orders.own().levels[tech] + 1;
    if (level > std::ssize(orders.data().technologies[tech])) continue;
    const auto& pair = orders.data().technologies[tech][static_cast<std::size_t>(level - 1)];
    int choice = static_cast<int>(likings >> level & 1);
    if (counters_what_was_met(known, pair[0]) != counters_what_was_met(known, pair[1]))
      choice = counters_what_was_met(known, pair[0]) ? 0 : 1;
    if (choice != choice_at(orders.own(), tech, level))
      orders.add(study_order(tech, level, choice));
  }
}

}  // namespace redoubt::starfall::bot
