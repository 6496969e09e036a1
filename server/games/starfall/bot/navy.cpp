#include "server/games/starfall/bot/navy.hpp"

#include <functional>
#include <map>

namespace redoubt::starfall::bot {
namespace {

/// The bot's armed tonnage that is at each front or bound for it.
using Committed = std::map<PlaceId, std::int64_t>;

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
                        PlaceId from, std::int64_t tonnage) {
  const Front* best = nullptr;
  std::int64_t most = -1;
  for (const Front& front : survey.fronts) {
    const auto found = committed.find(front.id);
    const std::int64_t there = found == committed.end() ? 0 : found->second;
    const std::int64_t needed = tonnage_needed(orders, front);
    if (tonnage + there < needed) continue;
    const std::int64_t appeal =
        orders.appeal(worth_of(orders, front), from, front.id) / (there > 3 * needed ? 4 : 1);
    if (appeal <= most) continue;
    most = appeal;
    best = &front;
  }
  return best;
}

/// The safe colony that is nearest to the richest front, or kNowhere.
PlaceId muster_star(const Orders& orders, const Survey& survey) {
  if (survey.fronts.empty()) return kNowhere;
  const auto& stars = orders.data().galaxy.stars;
  const auto worth = [&](const Front& front) { return worth_of(orders, front); };
  const StarPoint aim = stars[std::ranges::max(survey.fronts, {}, worth).id];
  PlaceId best = kNowhere;
  for (const Yard& yard : orders.own().yards) {
    const Front* front = with_id(survey.fronts, yard.id);
    if (front != nullptr && front->enemy_tonnage > 0) continue;
    if (best == kNowhere ||
        squared_distance(stars[yard.id], aim) < squared_distance(stars[best], aim)) {
      best = yard.id;
    }
  }
  return best;
}

/// Gives no order to a fleet that has it already.
void send_fleet(Orders& orders, PieceId id, PlaceId goal, Mission mission) {
  const Fleet& fleet = orders.fleet(id);
  const PlaceId bound_for = fleet.goal == kNowhere ? fleet.place : fleet.goal;
  if (bound_for == goal && fleet.mission == mission) return;
  orders.add(mission == Mission::kInvade ? invade_order(id, goal) : move_order(id, goal));
}

Committed tonnage_in_flight(const Empire& own) {
  Committed committed;
  for (const Fleet& fleet : own.fleets) {
    if (fleet.is_in_flight()) committed[fleet.goal] += strength_of(own, fleet).armed_tonnage;
  }
  return committed;
}

}  // namespace

void lead_navy(Orders& orders, const Survey& survey) {
  merge_warfleets(orders);
  const PlaceId muster = muster_star(orders, survey);
  Committed committed = tonnage_in_flight(orders.own());
  std::vector<PieceId> fleets = orders.free_fleets(Kind::kWarfleet);
  std::ranges::stable_sort(fleets, std::greater{},
                           [&](PieceId id) { return orders.strength(id).armed_tonnage; });
  for (const PieceId id : fleets) {
    const PlaceId place = orders.fleet(id).place;
    const std::int64_t tonnage = orders.strength(id).armed_tonnage;
    const Front* front = with_id(survey.fronts, place);
    if (front == nullptr || tonnage < front->enemy_tonnage) {
      front = best_front(orders, survey, committed, place, tonnage);
    }
    if (front != nullptr) {
      committed[front->id] += tonnage;
      send_fleet(orders, id, front->id,
                 front->enemy_population > 0 ? Mission::kInvade : Mission::kNone);
    } else if (muster != kNowhere) {
      send_fleet(orders, id, muster, Mission::kNone);
    }
  }
}

}  // namespace redoubt::starfall::bot
