#include "server/games/frontier/bot/economy.hpp"

#include <numeric>

#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/supply.hpp"

namespace redoubt::frontier::bot {
namespace {

// Stocks of one resource. The gaps between them keep an order from being undone the next turn.
constexpr int kScarce = 8;
constexpr int kAmple = 16;
constexpr int kGlut = 40;

int spare_at(const Orders& orders, PlaceId centre) {
  return supply_of(orders.data(), orders.state(), orders.province(centre)).spare();
}

void rehome_units(Orders& orders) {
  for (const Kind kind : kUnitKinds) {
    for (const Unit& unit : orders.free_units(kind)) {
      const Province* here = province_of(orders.state(), orders.seat(), unit.place);
      if (here == nullptr || here->centre == unit.home || unit.home == kNowhere) continue;
      const int left_here = spare_at(orders, here->centre) - orders.data().kinds[kind].draw;
      const int at_home = spare_at(orders, unit.home);
      if ((at_home < 0 && left_here >= 0) || (at_home == 0 && left_here >= 3)) {
        orders.add(order(kRehome, unit.id));
      }
    }
  }
}

/// The region's stock of what the building extracts, if it is an extractor.
std::optional<int> stock_from(const Orders& orders, const Building& building) {
  const Deposit* deposit = entry_at(orders.state().land->deposits, building.place);
  if (building.kind != Kind::kExtractor || deposit == nullptr) return std::nullopt;
  return orders.province(building.place).stock[deposit->resource];
}

bool should_shut_down(const Orders& orders, const Building& building, int spare) {
  if (const std::optional<int> stock = stock_from(orders, building)) {
    return (spare <= 0 && *stock >= kGlut) || (spare < 0 && *stock >= kAmple);
  }
  return spare < 0 && orders.province(building.place).queue.empty();
}

bool should_reopen(const Orders& orders, const Building& building, int spare) {
  const bool has_supply = spare >= orders.data().kinds[building.kind].draw;
  if (const std::optional<int> stock = stock_from(orders, building)) {
    return *stock < kScarce || (has_supply && *stock < kAmple);
  }
  return has_supply;
}

void switch_buildings(Orders& orders) {
  const std::vector<Building> buildings = orders.state().buildings;
  for (const Kind kind : {Kind::kWorkshop, Kind::kBarracks, Kind::kExtractor}) {
    for (const Building& building : buildings) {
      const PieceId handle = building_handle(building.place);
      if (building.kind != kind || building.owner != orders.seat() || building.is_site() ||
          orders.is_drafted(handle)) {
        continue;
      }
      const int spare = spare_at(orders, building.place);
      if (building.activity != Activity::kShutDown) {
        if (should_shut_down(orders, building, spare)) orders.add(order(kShutDown, handle));
      } else if (should_reopen(orders, building, spare)) {
        orders.add(order(kReopen, handle));
      }
    }
  }
}

/// What the region will hold in a few turns if it spends nothing.
int prospects_of(const Orders& orders, PlaceId centre, Resource resource) {
  const Province& province = orders.province(centre);
  int flow = income_of(orders.data(), orders.state(), province)[resource];
  for (const Province& sender : orders.state().provinces) {
    for (const Exchange& exchange : sender.exchanges) {
      if (exchange.to == centre && exchange.resource == resource) flow += exchange.ordered;
    }
  }
  return province.stock[resource] + 2 * flow;
}

void manage_exports(Orders& orders, PlaceId centre, Resource resource) {
  constexpr int kMostAtOnce = 8;
  const auto stock_at = [&](PlaceId at) { return orders.province(at).stock[resource]; };
  const std::vector<Exchange> exchanges = orders.province(centre).exchanges;
  int kept = 0;
  for (const Exchange& exchange : exchanges) {
    if (exchange.resource != resource) continue;
    if (stock_at(centre) < kScarce || stock_at(exchange.to) >= kAmple) {
      orders.add(exchange_order(centre, exchange.to, resource, 0));
    } else {
      ++kept;
    }
  }
  if (stock_at(centre) < (kept + 1) * kAmple) return;
  Best<PlaceId> neediest;
  for (const PlaceId other : orders.centres()) {
    const auto goes_there = [&](const Exchange& exchange) {
      return exchange.to == other && exchange.resource == resource;
    };
    if (stock_at(other) >= kScarce || std::ranges::any_of(exchanges, goes_there)) continue;
    const int prospects = prospects_of(orders, other, resource);
    if (prospects < kAmple) neediest.offer(-prospects, other);
  }
  if (const std::optional<PlaceId>& to = neediest.value()) {
    orders.add(exchange_order(centre, *to, resource, std::min(stock_at(centre) / 5, kMostAtOnce)));
  }
}

void set_order(Orders& orders, PlaceId from, PlaceId to, Resource resource, int amount) {
  if (!orders.is_drafted(building_handle(from)) &&
      amount != ordered_between(orders.province(from), to, resource))
    orders.add(exchange_order(from, to, resource, std::min(amount, kMostOrdered)));
}

/// Those that are short are served first, and then those that could pay for another soldier.
void send_supply(Orders& orders) {
  const Data& data = orders.data();
  const std::vector<PlaceId> centres = orders.centres();
  const auto supplies = supplies_of(data, orders.state(), orders.seat());
  std::vector<int> spare;
  std::vector<int> wish;
  for (const PlaceId centre : centres) {
    const Province& province = orders.province(centre);
    const Supply& supply = supplies[orders.state().region_of(centre)];
    spare.push_back(supply.own - supply.wanted);
    for (const Trainee& each : province.queue) spare.back() -= data.kinds[each.kind].draw;
    const KindSpec& soldier = data.kinds[Kind::kInfantry];
    const bool could_train = province.queue.empty() && province.stock.covers(soldier.cost);
    wish.push_back(could_train ? soldier.draw : 0);
  }
  std::vector sent(centres.size(), std::vector<int>(centres.size()));
  for (const int with_wish : {0, 1}) {
    for (std::size_t to = 0; to < centres.size(); ++to) {
      for (std::size_t from = 0; from < centres.size(); ++from) {
        const int room = capacity_of(data, orders.state(), orders.province(centres[from])) -
                         std::accumulate(sent[from].begin(), sent[from].end(), 0);
        const int amount = std::min(
            {with_wish * wish[to] - spare[to], spare[from] - with_wish * wish[from], room});
        if (amount <= 0) continue;
        sent[from][to] += amount;
        spare[from] -= amount;
        spare[to] += amount;
      }
    }
  }
  for (std::size_t from = 0; from < centres.size(); ++from) {
    for (std::size_t to = 0; to < centres.size(); ++to)
      set_order(orders, centres[from], centres[to], Resource::kSupply, sent[from][to]);
  }
}

/// To the workshop that has least, or with none to the best centre.
void send_copper(Orders& orders) {
  constexpr int kKept = 2;
  const std::vector<PlaceId> centres = orders.centres();
  Best<PlaceId> best;
  for (const PlaceId centre : centres) {
    const Province& each = orders.province(centre);
    best.offer(100 * std::min(each.level(Upgrade::kCentre), 2) - std::min(each.stock.copper, 50),
               centre);
  }
  for (const PlaceId from : centres) {
    for (const PlaceId to : centres) {
      const Province& sender = orders.province(from);
      const int kept = kKept * sender.level(Upgrade::kCentre);
      const bool sends = to == best.value() && to != from && sender.stock.copper > kept;
      set_order(orders, from, to, Resource::kCopper,
                sends ? std::min(3, sender.stock.copper - kept) : 0);
    }
  }
}

}  // namespace

void manage_supply(Orders& orders) {
  rehome_units(orders);
  switch_buildings(orders);
}

void manage_exchanges(Orders& orders) {
  // Stocks change only between turns, so a second look would only order more of the same.
  if (orders.state().lists > 0) return;
  if (orders.level().manages && orders.data().supply) send_supply(orders);
  if (orders.level().manages && orders.data().has_copper) send_copper(orders);
  for (const PlaceId centre : orders.centres()) {
    if (orders.is_drafted(building_handle(centre))) continue;
    for (const Resource resource : {Resource::kTimber, Resource::kOre})
      manage_exports(orders, centre, resource);
    int ordered = 0;
    for (const Exchange& exchange : orders.province(centre).exchanges) ordered += exchange.ordered;
    if (ordered >= capacity_of(orders.data(), orders.state(), orders.province(centre))) {
      orders.add(upgrade_order(centre, Upgrade::kRoads));
    }
  }
}

}  // namespace redoubt::frontier::bot
