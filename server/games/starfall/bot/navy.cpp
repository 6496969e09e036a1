#include "server/games/starfall/bot/navy.hpp"

#include <functional>
#include <map>

namespace redoubt::starfall::bot {
namespace {

/// What the bot has at each front or bound for it.
using Committed = std::map<PlaceId, Strength>;

void commit(Strength& there, const Strength& more) {
  there.armed_tonnage += more.armed_tonnage;
  there.bays += more.bays;
}

/// With something to spare, since the planets grow and may have a militia.
std::int64_t bays_needed(const Orders& orders, const Front& front) {
  if (!orders.data().has_troops()) return 0;
  const std::int64_t troops = front.enemy_population * orders.data().militia_percent * 13 / 1000;
  return (troops + orders.data().ships.bay_troops - 1) / orders.data().ships.bay_troops;
}

void merge_warfleets(Orders& orders) {
  std::map<PlaceId, std::vector<PieceId>> by_star;
  for (const PieceId id : orders.free_fleets(Kind::kWarfleet)) {
    std::vector<PieceId>& here = by_star[orders.fleet(id).place];
    // The first keeps its orders, and a siege should go on.
    here.insert(orders.fleet(id).mission == Mission::kInvade ? here.begin() : here.end(), id);
  }
  for (auto& [star, fleets] : by_star) {
    if (fleets.size() > 1) orders.add(merge_order(std::move(fleets)));
  }
}

std::int64_t tonnage_to_win(const Orders& orders, const Front& front) {
  return front.enemy_tonnage * orders.tuning().odds / 100;
}

std::int64_t tonnage_needed(const Orders& orders, const Front& front) {
  if (orders.data().has_troops()) return tonnage_to_win(orders, front) + 1;
  const std::int64_t troops = std::max<std::int64_t>(orders.data().troops_per_size, 1) *
                              std::max(orders.tuning().longest_siege, 1);
  return std::max(tonnage_to_win(orders, front), front.enemy_population / troops + 1);
}

std::int64_t worth_of(const Orders& orders, const Front& front) {
  return front.enemy_population +
         (front.enemy_tonnage > 0 ? front.own_population * orders.tuning().defence / 100 : 0);
}

/// The best front at which so much tonnage is enough, and is wanted; or null.
const Front* best_front(Orders& orders, const Survey& survey, const Committed& committed,
                        PlaceId from, const Strength& strength) {
  const std::int64_t tonnage = strength.armed_tonnage;
  const Front* best = nullptr;
  std::int64_t most = -1;
  for (const Front& front : survey.fronts) {
    const auto found = committed.find(front.id);
    const Strength there = found == committed.end() ? Strength{} : found->second;
    const std::int64_t needed = tonnage_needed(orders, front);
    if (tonnage + there.armed_tonnage < needed) continue;
    const bool is_covered = strength.bays > 0 ? there.bays >= bays_needed(orders, front) &&
                                                    there.armed_tonnage >= needed
                                              : there.armed_tonnage > 3 * needed;
    const std::int64_t appeal =
        orders.appeal(worth_of(orders, front), from, front.id) / (is_covered ? 8 : 1);
    if (appeal <= most) continue;
    most = appeal;
    best = &front;
  }
  return best;
}

/// The safe colony that is nearest to the richest front, or kNowhere.
PlaceId muster_star(const Orders& orders, const Survey& survey) {
  if (survey.fronts.empty()) return kNowhere;
  PlaceSet safe(orders.data().galaxy.stars.size());
  for (const Yard& yard : orders.own().yards) {
    const Front* front = with_id(survey.fronts, yard.id);
    if (front == nullptr || front->enemy_tonnage == 0) safe.add(yard.id);
  }
  const auto worth = [&](const Front& front) { return worth_of(orders, front); };
  return nearest_star(orders.data(), std::ranges::max(survey.fronts, {}, worth).id, safe);
}

/// Gives no order to a fleet that has it already.
void send_fleet(Orders& orders, PieceId id, PlaceId goal, Mission mission) {
  const Fleet& fleet = orders.fleet(id);
  const PlaceId bound_for = fleet.bound_for();
  if (bound_for == goal && fleet.mission == mission) return;
  orders.add(mission == Mission::kInvade ? invade_order(id, goal) : move_order(id, goal));
}

/// It stands where its own people live, and elsewhere keeps a way out. Heavy weapons seek large
/// ships.
void set_doctrine(Orders& orders, PieceId id, const Front& front) {
  const Fleet& fleet = orders.fleet(id);
  if (!orders.data().ships.has_tactics || !orders.level().adapts || front.enemy_tonnage == 0)
    return;
  const WeaponKind newest = orders.own().designs[fleet.stacks.back().design].slots[0].kind;
  const bool is_heavy = newest == WeaponKind::kStreaming || newest == WeaponKind::kTorpedo;
  const Doctrine doctrine{is_heavy ? Doctrine::Target::kLargest : Doctrine::Target::kSmallest, 0,
                          front.own_population > 0 ? 0 : orders.tuning().retreat};
  if (doctrine != fleet.doctrine) orders.add(doctrine_order(id, doctrine));
}

/// Splits off what a fleet has far beyond the front's needs, as a new fleet.
std::optional<PieceId> split_surplus(Orders& orders, PieceId id, const Front& front) {
  constexpr std::int64_t kLeastPercent = 15;
  const Strength strength = orders.strength(id);
  if (strength.bays == 0 || strength.armed_tonnage == 0) return std::nullopt;
  const std::int64_t warships =
      std::max(kLeastPercent,
               tonnage_needed(orders, front) * orders.tuning().overkill / strength.armed_tonnage);
  const std::int64_t transports = 100 * bays_needed(orders, front) / strength.bays;
  if (warships > 60 || transports > 70) return std::nullopt;
  std::vector<std::int64_t> leaving;
  for (const Stack& stack : orders.fleet(id).stacks)
    leaving.push_back(
        stack.count *
        (100 - (orders.own().designs[stack.design].bays > 0 ? transports : warships)) / 100);
  const PieceId part{orders.own().fleets_raised};
  return orders.add(split_order(id, std::move(leaving))) ? std::optional(part) : std::nullopt;
}

Committed strength_in_flight(const Empire& own) {
  Committed committed;
  for (const Fleet& fleet : own.fleets) {
    if (fleet.is_in_flight()) commit(committed[fleet.goal], strength_of(own, fleet));
  }
  return committed;
}

}  // namespace

void lead_navy(Orders& orders, const Survey& survey) {
  merge_warfleets(orders);
  const PlaceId muster = muster_star(orders, survey);
  Committed committed = strength_in_flight(orders.own());
  std::vector<PieceId> fleets = orders.free_fleets(Kind::kWarfleet);
  std::ranges::stable_sort(fleets, std::greater{},
                           [&](PieceId id) { return orders.strength(id).armed_tonnage; });
  constexpr std::size_t kMostSplits = 12;
  const std::size_t most_fleets = fleets.size() + kMostSplits;
  const std::uint32_t first_split = orders.own().fleets_raised;
  for (std::size_t at = 0; at < fleets.size(); ++at) {
    const PieceId id = fleets[at];
    const PlaceId place = orders.fleet(id).place;
    const std::int64_t tonnage = orders.strength(id).armed_tonnage;
    const Front* front = with_id(survey.fronts, place);
    const bool is_surplus = index_of(id) >= first_split;
    if (front == nullptr || tonnage < front->enemy_tonnage || is_surplus) {
      front = best_front(orders, survey, committed, place, orders.strength(id));
    }
    if (front != nullptr) {
      if (const auto part =
              fleets.size() < most_fleets ? split_surplus(orders, id, *front) : std::nullopt)
        fleets.insert(fleets.begin() + static_cast<std::ptrdiff_t>(at) + 1, *part);
      commit(committed[front->id], orders.strength(id));
      set_doctrine(orders, id, *front);
      send_fleet(orders, id, front->id,
                 front->enemy_population > 0 && can_invade(orders.data(), orders.strength(id))
                     ? Mission::kInvade
                     : Mission::kNone);
    } else if (muster != kNowhere) {
      send_fleet(orders, id, muster, Mission::kNone);
    }
  }
}

}  // namespace redoubt::starfall::bot
