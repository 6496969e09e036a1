#include "server/games/frontier/bot/expansion.hpp"

#include "server/games/frontier/supply.hpp"

namespace redoubt::frontier::bot {
namespace {

/// The best tile for a new centre, in a region that no other settler is `bound_for`.
std::optional<PlaceId> place_to_settle(const Orders& orders, const Unit& settler,
                                       const std::vector<RegionId>& bound_for) {
  // Once it has arrived, it takes more than a slightly better prospect to make it go on.
  constexpr int kForStaying = 8;
  const Survey& survey = orders.survey();
  const HexReach reach(orders.grid(), survey.ground, settler.place);
  Best<PlaceId> best;
  for (const RegionId id : survey.regions.ids()) {
    const RegionSurvey& region = survey.regions[id];
    if (!is_free(region) || std::ranges::count(bound_for, id) > 0) continue;
    if (province_at(orders.state(), region.tiles.front()) != nullptr) continue;
    const PlaceId middle = middle_of(orders.grid(), region.tiles);
    const Farmland* farmland = farmland_of(orders.data(), orders.state(), id);
    const int worth =
        orders.tuning().deposit * region.deposits + (farmland != nullptr ? farmland->cap / 2 : 0);
    for (const PlaceId tile : region.tiles) {
      if (!reach.has(tile) || !orders.has_room(settler, tile)) continue;
      if (entry_at(orders.state().land->deposits, tile) || building_at(orders.state(), tile)) {
        continue;
      }
      best.offer(worth + (tile == settler.place ? kForStaying : 0) - 2 * reach.cost_to(tile) -
                     3 * orders.grid().distance(tile, middle) - 4 * survey.ground[tile] -
                     2 * survey.danger[tile],
                 tile);
    }
  }
  return best.value();
}

int unexplored_around(const Orders& orders, PlaceId tile) {
  return static_cast<int>(std::ranges::count_if(orders.grid().within(tile, 2), [&](PlaceId near) {
    return !orders.memory().explored.has(near);
  }));
}

std::optional<PlaceId> place_to_explore(const Orders& orders, const Unit& unit,
                                        const std::vector<PlaceId>& taken) {
  constexpr int kMostWeighed = 80;
  constexpr int kElbowRoom = 6;
  const Survey& survey = orders.survey();
  const HexReach reach(orders.grid(), survey.ground, unit.place);
  Best<PlaceId> best;
  int weighed = 0;
  for (const PlaceId tile : reach.tiles()) {
    if (orders.memory().explored.has(tile)) continue;
    const auto is_near = [&](PlaceId other) {
      return orders.grid().distance(tile, other) < kElbowRoom;
    };
    const int from_home = survey.from_home.has(tile) ? survey.from_home.cost_to(tile) : 0;
    const int effort = 8 + 2 * reach.cost_to(tile) + from_home;
    best.offer(unexplored_around(orders, tile) *
                   (std::ranges::any_of(taken, is_near) ? 200 : 1000) / effort,
               tile);
    if (++weighed == kMostWeighed) break;
  }
  return best.value();
}

void patrol(Orders& orders, const Unit& unit) {
  std::vector<PlaceId> abroad;
  for (const RegionSurvey& region : orders.survey().regions) {
    if (region.holder == orders.seat() || region.centre != kNowhere) continue;
    abroad.insert(abroad.end(), region.tiles.begin(), region.tiles.end());
  }
  search_among(orders, unit, abroad);
}

}  // namespace

bool is_free(const RegionSurvey& region) {
  return region.is_reachable && region.holder == kNobody && !region.has_camp;
}

void lead_settlers(Orders& orders) {
  const auto is_on_its_way = [&](const Unit& unit) {
    return !unit.route.empty() &&
           is_free(orders.survey().regions[orders.state().region_of(unit.route.back())]);
  };
  std::vector<RegionId> bound_for;
  for (const Unit& unit : orders.state().units) {
    if (unit.kind == Kind::kSettler && is_on_its_way(unit)) {
      bound_for.push_back(orders.state().region_of(unit.route.back()));
    }
  }
  std::vector<PlaceId> taken;
  for (const Unit& settler : orders.free_units(Kind::kSettler)) {
    if (is_on_its_way(settler)) {
      flee(orders, settler);
    } else if (const auto site = place_to_settle(orders, settler, bound_for)) {
      bound_for.push_back(orders.state().region_of(*site));
      if (*site != settler.place) orders.add(move_order(settler.id, *site));
      if (orders.latest(settler).place == *site) orders.add(order(kFound, settler.id));
    } else if (!flee(orders, settler) && orders.survey().has_land_to_explore) {
      explore(orders, settler, taken);
    }
  }
}

void lead_scouts(Orders& orders) {
  std::vector<PlaceId> taken;
  for (const Unit& scout : orders.free_units(Kind::kScout)) {
    if (!flee(orders, scout) && scout.route.empty()) explore(orders, scout, taken);
  }
}

void explore(Orders& orders, const Unit& unit, std::vector<PlaceId>& taken) {
  if (unit.points == 0) return;
  const std::optional<PlaceId> goal = place_to_explore(orders, unit, taken);
  if (!goal) return patrol(orders, unit);
  taken.push_back(*goal);
  const Approach approach(orders, *goal);
  const int caution = orders.level().avoids_danger && !is_soldier(unit.kind) ? 1 : 0;
  orders.walk_to_best(unit, 0, [&](PlaceId tile) {
    return -approach.from(tile) - caution * orders.survey().danger[tile];
  });
}

bool search_among(Orders& orders, const Unit& unit, const std::vector<PlaceId>& tiles) {
  const HexReach reach(orders.grid(), orders.survey().ground, unit.place);
  Best<PlaceId> best;
  for (const PlaceId tile : tiles) {
    if (orders.memory().sight.has(tile) || !reach.has(tile)) continue;
    best.offer(static_cast<int>(orders.random().below(1000)) * 10 / (40 + reach.cost_to(tile)),
               tile);
  }
  const std::optional<PlaceId>& goal = best.value();
  return goal && orders.add(move_order(unit.id, *goal));
}

}  // namespace redoubt::frontier::bot
