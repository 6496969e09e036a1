#include "server/games/frontier/bot/sappers.hpp"

#include "server/games/frontier/traps.hpp"

namespace redoubt::frontier::bot {
namespace {

bool clear_a_trap(Orders& orders, const Unit& unit) {
  const HexReach reach = orders.reach_of(unit, 1);
  for (const PlaceId stand : reach.tiles()) {
    for (const PlaceId tile : orders.grid().neighbours(stand)) {
      const Trap* trap = known_trap(orders.state(), orders.seat(), tile);
      if (trap != nullptr && trap->owner != orders.seat() && orders.has_room(unit, stand))
        return orders.walk(unit, reach, stand) && orders.add(order(kClearTrap, unit.id, tile));
    }
  }
  return false;
}

bool lay_a_trap(Orders& orders, const Unit& unit, bool is_waiting) {
  const HexGrid& grid = orders.grid();
  Best<PlaceId> nearest;
  for (const Unit& enemy : orders.survey().enemies) {
    if (is_soldier(enemy.kind)) nearest.offer(-grid.distance(unit.place, enemy.place), enemy.place);
  }
  const std::optional<PlaceId>& enemy = nearest.value();
  if (!enemy || grid.distance(unit.place, *enemy) > (is_waiting ? 8 : 4)) return false;
  Best<PlaceId> best;
  for (const PlaceId tile : grid.neighbours(unit.place)) {
    if (tile != kNowhere && unit_at(orders.state(), tile) == nullptr &&
        grid.distance(tile, *enemy) < grid.distance(unit.place, *enemy) &&
        !check_trap_site(orders.data(), orders.state(), orders.seat(), tile))
      best.offer(-orders.survey().ground[tile], tile);
  }
  const std::optional<PlaceId>& tile = best.value();
  return tile && orders.add(order(kLayTrap, unit.id, *tile));
}

}  // namespace

bool work_as_sapper(Orders& orders, const Unit& unit, bool is_waiting) {
  if (unit.kit != Kit::kSapper || unit.activity != Activity::kActive ||
      unit.morale >= Morale::kFallingBack)
    return false;
  return clear_a_trap(orders, unit) || lay_a_trap(orders, unit, is_waiting);
}

}  // namespace redoubt::frontier::bot
