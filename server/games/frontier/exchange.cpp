#include "server/games/frontier/exchange.hpp"

#include "server/games/frontier/supply.hpp"

namespace redoubt::frontier {
namespace {

bool is_own_centre(const State& state, std::int64_t tile) {
  return std::ranges::any_of(state.provinces, [&](const Province& each) {
    return each.owner == state.seat && index_of(each.centre) == tile;
  });
}

}  // namespace

Goods income_of(const Data& data, const State& state, const Province& province) {
  Goods income = data.centre_yield;
  for (const Building& each : state.buildings) {
    if (each.kind == Kind::kExtractor && each.is_working() &&
        state.region_of(each.place) == state.region_of(province.centre))
      income[entry_at(state.land->deposits, each.place)->resource] += data.extractor_yield;
  }
  return income;
}

int capacity_of(const Data& data, const State& state, const Province& province) {
  const UpgradeSpec& roads = data.upgrades[Upgrade::kRoads];
  return roads.base + roads.step * province.level(Upgrade::kRoads) +
         (has_working(state, province, Kind::kDepot) ? data.depot_capacity : 0);
}

std::vector<int> shipments_of(const Data& data, const State& state, const Province& province) {
  std::vector<int> amounts;
  if (province.exchanges.empty()) return amounts;
  amounts.reserve(province.exchanges.size());
  Goods stock = province.stock + income_of(data, state, province);
  int room = capacity_of(data, state, province);
  for (const Exchange& exchange : province.exchanges) {
    amounts.push_back(std::min({exchange.ordered, stock[exchange.resource], room}));
    stock[exchange.resource] -= amounts.back();
    room -= amounts.back();
  }
  return amounts;
}

Verdict check_exchange(const State& state, std::span<const std::int64_t> numbers) {
  if (!is_own_centre(state, numbers[0]) || !is_own_centre(state, numbers[1]))
    return refuse("unknown_region", "An exchange runs between two of your own regions.");
  if (numbers[0] == numbers[1])
    return refuse("same_region", "An exchange needs two different regions.");
  if (numbers[2] < 0 || numbers[2] >= std::ssize(kResources))
    return refuse("unknown_resource", "There is no such resource.");
  if (numbers[3] < 0 || numbers[3] > kMostOrdered)
    return refuse("bad_amount", "An exchange is for 0 to {} a turn.", kMostOrdered);
  return std::nullopt;
}

void set_exchange(State& state, std::span<const std::int64_t> numbers) {
  auto& exchanges = province_at(state, static_cast<PlaceId>(numbers[0]))->exchanges;
  const auto key_of = [](const Exchange& each) { return std::pair(each.to, each.resource); };
  const Exchange wanted{static_cast<PlaceId>(numbers[1]), static_cast<Resource>(numbers[2])};
  auto at = std::ranges::lower_bound(exchanges, key_of(wanted), {}, key_of);
  if (at == exchanges.end() || key_of(*at) != key_of(wanted)) at = exchanges.insert(at, wanted);
  at->ordered = static_cast<int>(numbers[3]);
}

void yield_and_exchange(const Data& data, State& state, Seat seat) {
  IdVector<RegionId, Goods> gains(state.land->names.size());
  for (Province& province : state.provinces) {
    if (province.owner != seat) continue;
    std::erase_if(province.exchanges, [](const Exchange& each) { return each.ordered == 0; });
    Goods& own = gains[state.region_of(province.centre)];
    own += income_of(data, state, province);
    const std::vector<int> amounts = shipments_of(data, state, province);
    for (std::size_t i = 0; i < amounts.size(); ++i) {
      Exchange& exchange = province.exchanges[i];
      exchange.sent = amounts[i];
      own[exchange.resource] -= exchange.sent;
      gains[state.region_of(exchange.to)][exchange.resource] += exchange.sent;
    }
  }
  for (Province& province : state.provinces) {
    const Goods stock = province.stock + gains[state.region_of(province.centre)];
    province.stock = {std::min(stock.timber, kMostStock), std::min(stock.ore, kMostStock)};
  }
}

}  // namespace redoubt::frontier
