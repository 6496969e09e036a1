#include "server/games/frontier/training.hpp"

#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/supply.hpp"

namespace redoubt::frontier {

Verdict check_training(const Data& data, const State& state, const Province& province, Kind kind) {
  if (kind == Kind::kGun && !has_working(state, province, Kind::kWorkshop))
    return refuse("needs_workshop", "It needs an active workshop: a centre's second upgrade.");
  if (std::ssize(province.queue) >= data.queue_length)
    return refuse("queue_full", "A centre has at most {} in training.", data.queue_length);
  return check_stock(state, province, data.kinds[kind].cost);
}

int training_pace(const Data& data, const State& state, const Province& province) {
  return has_working(state, province, Kind::kBarracks) ? data.barracks_pace : 1;
}

const Unit* muster(const Data& data, State& state, const Province& province, Kind kind) {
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
  const KindSpec& spec = data.kinds[kind];
  return &add_unit(state, {{}, kind, province.owner, *free, spec.health, 0, spec.moves, centre});
}

std::vector<PlaceId> train_units(const Data& data, State& state, Seat seat) {
  std::vector<PlaceId> tiles;
  for (Province& province : state.provinces) {
    if (province.owner != seat || province.queue.empty()) continue;
    const Kind kind = province.queue.front();
    const int needed = data.kinds[kind].work;
    province.trained = std::min(needed, province.trained + training_pace(data, state, province));
    const Unit* unit = province.trained == needed ? muster(data, state, province, kind) : nullptr;
    if (unit == nullptr) continue;
    tiles.push_back(unit->place);
    province.queue.erase(province.queue.begin());
    province.trained = 0;
  }
  return tiles;
}

}  // namespace redoubt::frontier
