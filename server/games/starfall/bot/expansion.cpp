#include "server/games/starfall/bot/expansion.hpp"

#include <map>

namespace redoubt::starfall::bot {
namespace {

using PodsBound = std::map<PlaceId, std::int64_t>;

PodsBound pods_bound(const Empire& own) {
  PodsBound pods;
  for (const Fleet& fleet : own.fleets) {
    if (fleet.mission != Mission::kSettle) continue;
    pods[fleet.bound_for()] += strength_of(own, fleet).pods;
  }
  return pods;
}

PlaceId best_vacancy(Orders& orders, const Survey& survey, const PodsBound& pods, PlaceId from) {
  PlaceId best = kNowhere;
  std::int64_t most = -1;
  for (const Vacancy& vacancy : survey.vacancies) {
    const auto bound = pods.find(vacancy.id);
    const auto taken = static_cast<std::size_t>(bound == pods.end() ? 0 : bound->second);
    if (taken >= vacancy.sizes.size()) continue;
    // The first colony at a star also stretches the fuel range.
    const std::int64_t weight =
        vacancy.is_new_system && taken == 0 ? orders.tuning().new_system : 100;
    const std::int64_t appeal = orders.appeal(weight * vacancy.sizes[taken], from, vacancy.id);
    if (appeal <= most) continue;
    most = appeal;
    best = vacancy.id;
  }
  return best;
}

}  // namespace

void lead_settlers(Orders& orders, const Survey& survey) {
  PodsBound pods = pods_bound(orders.own());
  for (const PieceId id : orders.free_fleets(Kind::kSettlers)) {
    if (!orders.fleet(id).is_idle()) continue;
    const PlaceId goal = best_vacancy(orders, survey, pods, orders.fleet(id).place);
    if (goal == kNowhere) return;
    if (orders.add(settle_order(id, goal))) pods[goal] += orders.strength(id).pods;
  }
}

void lead_scouts(Orders& orders, const Survey& survey) {
  std::int64_t left = survey.unexplored;
  for (const Fleet& fleet : orders.own().fleets) left -= fleet.mission == Mission::kExplore ? 1 : 0;
  for (const PieceId id : orders.free_fleets(Kind::kScouts)) {
    if (left > 0 && orders.fleet(id).is_idle() && orders.add(explore_order(id))) --left;
  }
}

}  // namespace redoubt::starfall::bot
