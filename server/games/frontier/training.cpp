#include "server/games/frontier/training.hpp"

#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/supply.hpp"

namespace redoubt::frontier {

std::optional<Recruit> recruit_of(const Data& data, const Command& command) {
  const std::int64_t kit = command.numbers.size() > 1 ? command.numbers[1] : 0;
  for (const Recruit each : data.recruits()) {
    if (index_of(each.kind) == command.numbers[0] && index_of(each.kit) == kit) return each;
  }
  return std::nullopt;
}

Goods training_cost(const Data& data, const State& state, Seat seat, Recruit recruit) {
  Goods cost = data.kinds[recruit.kind].cost + data.kits[recruit.kit].cost;
  if (recruit.kind != Kind::kSettler) return cost;
  int count = -1;
  for_each_unit(state, seat,
                [&](const Unit& unit) { count += unit.kind == Kind::kSettler ? 1 : 0; });
  for (const Province& each : state.provinces) {
    if (each.owner == seat)
      count += 1 + static_cast<int>(std::ranges::count(each.queue, Kind::kSettler, &Trainee::kind));
  }
  cost = (cost + data.settler_rise * std::max(count, 0)).within();
  for (const Resource resource : kResources)
    cost[resource] = cost[resource] * (100 + faction_of(data, state, seat).settlers) / 100;
  return cost;
}

std::optional<Kind> building_needed(Recruit recruit) {
  if (recruit.kind == Kind::kGun || flies(recruit.kind)) return Kind::kWorkshop;
  return recruit.kit != Kit::kNone ? std::optional(Kind::kBarracks) : std::nullopt;
}

Verdict check_training(const Data& data, const State& state, const Province& province,
                       Recruit recruit) {
  if (const auto needed = building_needed(recruit);
      needed && !has_working(state, province, *needed)) {
    return *needed == Kind::kWorkshop
               ? refuse("needs_workshop", "It needs an active workshop: a centre's second upgrade.")
               : refuse("needs_barracks", "It needs an active barracks: a centre's first upgrade.");
  }
  if (std::ssize(province.queue) >= data.queue_length)
    return refuse("queue_full", "A centre has at most {} in training.", data.queue_length);
  return check_stock(state, province, training_cost(data, state, province.owner, recruit));
}

int training_pace(const Data& data, const State& state, const Province& province) {
  return has_working(state, province, Kind::kBarracks) ? data.barracks_pace : 1;
}

Unit* place_recruit(const Data& data, State& state, const Province& province, Recruit recruit) {
  constexpr int kFarthest = 3;
  const PlaceId centre = province.centre;
  std::vector<PlaceId> tiles = data.grid.within(centre, kFarthest);
  std::ranges::sort(
      tiles, {}, [&](PlaceId tile) { return std::pair(data.grid.distance(centre, tile), tile); });
  const PlaceId* free = first_where(tiles, [&](PlaceId tile) {
    return state.region_of(tile) == state.region_of(centre) &&
           state.memories[province.owner].sight.has(tile) && unit_at(state, tile) == nullptr;
  });
  if (free == nullptr) return nullptr;
  return &add_unit(state, fresh_unit(data, recruit, province.owner, *free, centre));
}

std::vector<PlaceId> train_units(const Data& data, State& state, Seat seat) {
  std::vector<PlaceId> tiles;
  for (Province& province : state.provinces) {
    if (province.owner != seat || province.queue.empty()) continue;
    const Recruit recruit{province.queue.front().kind, province.queue.front().kit};
    const int needed = data.kinds[recruit.kind].work;
    province.trained = std::min(needed, province.trained + training_pace(data, state, province));
    Unit* unit =
        province.trained == needed ? place_recruit(data, state, province, recruit) : nullptr;
    if (unit == nullptr) continue;
    tiles.push_back(unit->place);
    if (province.rally != kNowhere && is_soldier(unit->kind)) {
      unit->task = Task::kRally;
      unit->target = province.rally;
    }
    province.queue.erase(province.queue.begin());
    province.trained = 0;
  }
  return tiles;
}

}  // namespace redoubt::frontier
