#include "server/games/frontier/exchange.hpp"

#include <numeric>

#include "server/games/frontier/supply.hpp"

namespace redoubt::frontier {
namespace {

bool is_own_centre(const State& state, std::int64_t tile) {
  return std::ranges::any_of(state.provinces, [&](const Province& each) {
    return each.owner == state.seat && index_of(each.centre) == tile;
  });
}

}  // namespace

int yield_of(const Data& data, Resource resource, int level) {
  if (!data.deposits) return data.extractor_yield;
  return (resource == Resource::kCopper ? data.deposits->copper_yield : data.extractor_yield) +
         (level - 1) * data.deposits->step;
}

Goods income_of(const Data& data, const State& state, const Province& province) {
  Goods income = (data.centre_yield + faction_of(data, state, province.owner).yield).within();
  for (const Building& each : state.buildings) {
    if (each.kind == Kind::kExtractor && each.is_working() &&
        state.region_of(each.place) == state.region_of(province.centre)) {
      const Resource resource = entry_at(state.land->deposits, each.place)->resource;
      income[resource] += yield_of(data, resource, each.level);
    }
  }
  return income;
}

int capacity_of(const Data& data, const State& state, const Province& province) {
  const UpgradeSpec& roads = data.upgrades[Upgrade::kRoads];
  return std::max(0, roads.base + faction_of(data, state, province.owner).capacity) +
         roads.step * province.level(Upgrade::kRoads) +
         (has_working(state, province, Kind::kDepot) ? data.depot_capacity : 0);
}

std::vector<int> shipments_of(const Data& data, const State& state, const Province& province) {
  if (province.exchanges.empty()) return {};
  std::vector<int> amounts =
      supply_shipments(data, state, province, supply_of(data, state, province));
  Goods stock = province.stock + income_of(data, state, province);
  int room =
      capacity_of(data, state, province) - std::accumulate(amounts.begin(), amounts.end(), 0);
  for (std::size_t at = 0; at < amounts.size(); ++at) {
    const Exchange& exchange = province.exchanges[at];
    if (exchange.resource == Resource::kSupply) continue;
    amounts[at] = std::min({exchange.ordered, stock[exchange.resource], room});
    stock[exchange.resource] -= amounts[at];
    room -= amounts[at];
  }
  return amounts;
}

std::vector<Resource> exchangeable(const Data& data) {
  std::vector resources{Resource::kTimber, Resource::kOre};
  if (data.has_copper) resources.push_back(Resource::kCopper);
  if (data.supply) resources.push_back(Resource::kSupply);
  return resources;
}

Verdict check_exchange(const Data& data, const State& state,
                       std::span<const std::int64_t> numbers) {
  if (!is_own_centre(state, numbers[0]) || !is_own_centre(state, numbers[1]))
    return refuse("unknown_region", "An exchange runs between two of your own regions.");
  if (numbers[0] == numbers[1])
    return refuse("same_region", "An exchange needs two different regions.");
  if (std::ranges::none_of(exchangeable(data),
                           [&](Resource each) { return index_of(each) == numbers[2]; }))
    return refuse("unknown_resource", "There is no such resource.");
  if (numbers[3] < 0 || numbers[3] > kMostOrdered)
    return refuse("bad_amount", "An exchange is for 0 to {} a turn.", kMostOrdered);
  return std::nullopt;
}

int ordered_between(const Province& sender, PlaceId to, Resource resource) {
  const Exchange* exchange = first_where(sender.exchanges, [&](const Exchange& each) {
    return each.to == to && each.resource == resource;
  });
  return exchange != nullptr ? exchange->ordered : 0;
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
      if (exchange.resource == Resource::kSupply) continue;
      own[exchange.resource] -= exchange.sent;
      gains[state.region_of(exchange.to)][exchange.resource] += exchange.sent;
    }
  }
  for (Province& province : state.provinces)
    province.stock = (province.stock + gains[state.region_of(province.centre)]).within();
}

}  // namespace redoubt::frontier
