#include "server/games/frontier/bot/army.hpp"

#include "server/games/frontier/bot/battle.hpp"
#include "server/games/frontier/bot/expansion.hpp"
#include "server/games/frontier/bot/firefight.hpp"
#include "server/games/frontier/bot/sappers.hpp"
#include "server/games/frontier/bot/works.hpp"
#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/traps.hpp"

namespace redoubt::frontier::bot {
namespace {

bool is_enemy_near(const Orders& orders, PlaceId tile) {
  constexpr int kNear = 7;
  const auto is_near = [&](const auto& enemy) {
    return orders.grid().distance(enemy.place, tile) <= kNear;
  };
  return std::ranges::any_of(orders.survey().enemies, is_near) ||
         std::ranges::any_of(orders.survey().enemy_centres, is_near);
}

/// Those with a standing order, which may be the player's, keep it until the enemy is near.
std::vector<Unit> soldiers_to_lead(const Orders& orders) {
  std::vector<Unit> soldiers;
  for (const Kind kind : {Kind::kInfantry, Kind::kGun, Kind::kScout}) {
    if (kind == Kind::kScout && !orders.data().battle) continue;
    for (const Unit& unit : orders.free_units(kind)) {
      if (unit.route.empty() || is_enemy_near(orders, unit.place)) soldiers.push_back(unit);
    }
  }
  return soldiers;
}

void keep_watch(Orders& orders, const Unit& soldier) {
  const Unit unit = orders.latest(soldier);
  if (orders.level().avoids_danger && !unit.has_orders() && !check_can_fire(orders.data(), unit)) {
    orders.add(order(kWatch, unit.id));
  }
}

/// Walks to where `distance` is least. Under threat it takes cover and keeps a shot in hand.
void advance(Orders& orders, const Unit& unit, const std::function<int(PlaceId)>& distance) {
  const bool avoids_danger = orders.level().avoids_danger && orders.survey().danger[unit.place] > 0;
  const int kept = avoids_danger ? orders.data().kinds[unit.kind].shot_points : 0;
  orders.walk_to_best(unit, kept, [&](PlaceId tile) {
    const int cover = orders.data().terrains[orders.state().land->terrain[tile]].cover;
    return -12 * distance(tile) + (avoids_danger ? cover : 0) -
           orders.tuning().caution * orders.survey().danger[tile];
  });
  // With no way round a trap and no sapper to clear it, somebody has to spring it.
  for (const PlaceId tile : orders.grid().neighbours(unit.place)) {
    if (orders.latest(unit).place == unit.place &&
        known_trap(orders.state(), orders.seat(), tile) != nullptr &&
        known_trap(orders.state(), orders.seat(), tile)->owner != orders.seat() &&
        distance(tile) < distance(unit.place) && unit.health > orders.data().traps.damage)
      orders.add(move_order(unit.id, tile));
  }
  if (is_enemy_near(orders, unit.place)) keep_watch(orders, unit);
}

/// A centre in cover or in the dark is seen only by walking into it. True if a soldier does.
bool probe(Orders& orders, const Band& band) {
  if (!band.plan || orders.data().battle || orders.memory().sight.has(band.target)) return false;
  const Approach approach(orders, band.target);
  Best<PieceId> nearest;
  for (const Unit& soldier : band.soldiers) {
    const Unit unit = orders.latest(soldier);
    if (can_capture(unit.kind) && approach.from(unit.place) <= unit.points) {
      nearest.offer(-approach.from(unit.place), unit.id);
    }
  }
  const std::optional<PieceId>& unit = nearest.value();
  return unit && orders.add(move_order(*unit, band.target));
}

void take_post(Orders& orders, const Unit& unit, PlaceId post, const Approach& to_target) {
  const bool is_posted = orders.grid().distance(unit.place, post) <= 1;
  if (unit.kind == Kind::kGun || !is_posted) {
    const Approach to_post(orders, post);
    advance(orders, unit, [&](PlaceId tile) { return to_post.from(tile); });
  } else {
    advance(orders, unit, [&](PlaceId tile) { return to_target.from(tile); });
  }
}

void gather(Orders& orders, const Unit& unit, const Approach& to_rally) {
  const int close_enough = orders.data().battle ? 5 : 2;
  if (to_rally.from(unit.place) > close_enough) {
    advance(orders, unit, [&](PlaceId tile) { return to_rally.from(tile); });
  } else if (is_enemy_near(orders, unit.place) || !help_nearby_site(orders, unit)) {
    keep_watch(orders, unit);
  }
}

void march(Orders& orders, const Band& band) {
  const Approach approach(orders, band.target);
  const RegionId region = orders.state().region_of(band.target);
  // Those in front go first, and make room for the rest.
  std::vector<std::size_t> file(band.soldiers.size());
  for (std::size_t index = 0; index < file.size(); ++index) file[index] = index;
  std::ranges::stable_sort(
      file, {}, [&](std::size_t index) { return approach.from(band.soldiers[index].place); });
  for (const std::size_t index : file) {
    const Unit unit = orders.latest(band.soldiers[index]);
    if (unit.points == 0 || work_as_sapper(orders, unit, band.mission == Mission::kGather))
      continue;
    if (is_on_own_flag(orders, unit)) {
      keep_watch(orders, unit);
    } else if (unit.morale >= Morale::kFallingBack && orders.level().avoids_danger) {
      orders.walk_to_best(unit, 0, [&](PlaceId tile) { return -orders.survey().danger[tile]; });
    } else if (band.plan) {
      take_post(orders, unit, band.posts[index], approach);
    } else if (band.mission == Mission::kGather) {
      gather(orders, unit, approach);
    } else if (band.mission == Mission::kSearch && approach.from(unit.place) <= 2 * unit.points) {
      if (unit.route.empty() &&
          !search_among(orders, unit, orders.survey().regions[region].tiles)) {
        std::vector<PlaceId> taken;
        explore(orders, unit, taken);
      }
    } else {
      advance(orders, unit, [&](PlaceId tile) { return approach.from(tile); });
    }
  }
}

}  // namespace

void lead_army(Orders& orders) {
  if (orders.data().mode == Mode::kAssault && go_for_flag(orders) && orders.pause()) return;
  const std::vector<Band> bands = form_bands(orders, soldiers_to_lead(orders));
  bool wants_a_look = open_fire(orders, bands);
  for (const Band& band : bands) wants_a_look = probe(orders, band) || wants_a_look;
  if (wants_a_look && orders.pause()) return;

  std::vector<PlaceId> taken;
  for (const Band& band : bands) {
    if (band.target != kNowhere) {
      march(orders, band);
      continue;
    }
    for (const Unit& unit : band.soldiers) {
      if (unit.route.empty()) explore(orders, orders.latest(unit), taken);
    }
  }
}

}  // namespace redoubt::frontier::bot
