#include "server/games/frontier/bot/dirigibles.hpp"

#include "server/games/frontier/airlift.hpp"
#include "server/games/frontier/bot/expansion.hpp"

namespace redoubt::frontier::bot {
namespace {

/// Tiles from the front. A soldier that is nearer walks.
constexpr int kWorthALift = 9;

/// The seat's soldier that is nearest to an enemy's soldier or centre.
std::optional<PlaceId> front_of(const Orders& orders) {
  Best<PlaceId> best;
  for (const Unit& own : orders.state().units) {
    if (own.owner != orders.seat() || !is_soldier(own.kind)) continue;
    for (const Unit& enemy : orders.survey().enemies) {
      if (is_soldier(enemy.kind))
        best.offer(-orders.grid().distance(own.place, enemy.place), own.place);
    }
    for (const Building& each : orders.memory().buildings) {
      if (has_garrison(each.kind) || each.kind == Kind::kFlag)
        best.offer(-orders.grid().distance(own.place, each.place), own.place);
    }
  }
  return best.value();
}

/// To `distance` tiles from the goal, and out of danger.
void fly_near(Orders& orders, const Unit& flyer, PlaceId goal, int distance) {
  orders.walk_to_best(orders.latest(flyer), 0, [&](PlaceId tile) {
    return -std::abs(orders.grid().distance(tile, goal) - distance) -
           4 * orders.survey().danger[tile];
  });
}

bool pick_up(Orders& orders, const Unit& flyer, PlaceId front, int farthest) {
  const HexGrid& grid = orders.grid();
  Best<Unit> best;
  for (const Kind kind : {Kind::kInfantry, Kind::kGun}) {
    for (const Unit& unit : orders.free_units(kind)) {
      const int away = grid.distance(unit.place, orders.latest(flyer).place);
      if (grid.distance(unit.place, front) >= kWorthALift && away <= farthest && unit.points > 0 &&
          orders.survey().danger[unit.place] == 0 &&
          has_seat_for(orders.data(), orders.state(), flyer, unit))
        best.offer(-away, unit);
    }
  }
  const std::optional<Unit>& rider = best.value();
  if (!rider) return false;
  fly_near(orders, flyer, rider->place, 1);
  orders.add(order(kBoard, rider->id, orders.latest(flyer).place));
  return true;
}

void land_all(Orders& orders, const Unit& flyer, PlaceId front) {
  const PlaceId over = orders.latest(flyer).place;
  std::array<PlaceId, 6> tiles = orders.grid().neighbours(over);
  std::ranges::stable_sort(tiles, {}, [&](PlaceId tile) {
    return tile == kNowhere ? 0
                            : orders.grid().distance(tile, front) + orders.survey().danger[tile];
  });
  for (const PlaceId tile : tiles) {
    const auto aboard = passengers_of(orders.state(), flyer);
    if (!aboard.empty()) orders.add(land_order(flyer.id, tile, aboard[0]->id));
  }
}

void lead_dirigible(Orders& orders, const Unit& flyer, PlaceId front) {
  const auto aboard = [&] { return passengers_of(orders.state(), flyer).size(); };
  if (aboard() == 0 && pick_up(orders, flyer, front, 2 * flyer.points) && aboard() == 0) return;
  if (aboard() > 0) pick_up(orders, flyer, front, 2);
  fly_near(orders, flyer, front, 2);
  const Unit flown = orders.latest(flyer);
  if (orders.grid().distance(flown.place, front) < kWorthALift - 3 || flown.points > 0)
    land_all(orders, flyer, front);
}

}  // namespace

void lead_dirigibles(Orders& orders) {
  std::vector<PlaceId> taken;
  for (const Unit& flyer : orders.free_units(Kind::kDirigible)) {
    if (flyer.points == 0) continue;
    if (const std::optional<PlaceId> front = front_of(orders)) {
      lead_dirigible(orders, flyer, *front);
    } else {
      land_all(orders, flyer, flyer.place);
      explore(orders, flyer, taken);
    }
  }
}

}  // namespace redoubt::frontier::bot
