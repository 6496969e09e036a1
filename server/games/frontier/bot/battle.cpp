#include "server/games/frontier/bot/battle.hpp"

#include "server/games/frontier/bot/spending.hpp"
#include "server/games/frontier/muster.hpp"
#include "server/games/frontier/traps.hpp"

namespace redoubt::frontier::bot {
namespace {

/// Each time, the kind that is furthest below its share.
void buy_squad(Orders& orders, const Prospect& prospect) {
  const Data& data = orders.data();
  const PlaceId flag = flag_of(orders.state(), orders.seat());
  std::vector<std::pair<Recruit, int>> spent;
  for (const Recruit recruit : data.recruits()) {
    if (price_of(data, recruit) > 0 && orders.may_train(recruit)) spent.emplace_back(recruit, 0);
  }
  while (!spent.empty()) {
    const auto next = std::ranges::max_element(spent, {}, [&](const auto& each) {
      return 1000 * share_for(each.first, prospect) /
             (2 * each.second + price_of(data, each.first));
    });
    const int price = price_of(data, next->first);
    if (orders.add(train_order(flag, next->first.kind, next->first.kit))) {
      next->second += price;
    } else {
      spent.erase(next);
    }
  }
}

/// Traps go on the cheapest ways in, guns behind the flag, and the rest in cover before it.
void set_up_defence(Orders& orders) {
  const HexGrid& grid = orders.grid();
  const PlaceId flag = flag_of(orders.state(), kDefender);
  const Approach to_flag(orders, flag);
  const Approach to_enemy(orders, flag_of(orders.state(), kAttacker));
  const auto best_tile = [&](const auto& score) {
    Best<PlaceId> best;
    for (const PlaceId tile : orders.memory().sight) {
      if (unit_at(orders.state(), tile) == nullptr && tile != flag &&
          known_trap(orders.state(), kDefender, tile) == nullptr)
        best.offer(score(tile) + static_cast<int>(orders.random().below(3)), tile);
    }
    return best.value().value_or(kNowhere);
  };
  for (const Kind kind : {Kind::kGun, Kind::kInfantry}) {
    for (const Unit& unit : orders.free_units(kind)) {
      if (unit.place == flag && kind != Kind::kGun) continue;
      orders.add(move_order(unit.id, best_tile([&](PlaceId tile) {
                              const int ahead = to_enemy.from(flag) - to_enemy.from(tile);
                              const int cover =
                                  orders.data().terrains[orders.state().land->terrain[tile]].cover;
                              return (kind == Kind::kGun ? -ahead : 2 * ahead + cover / 3) -
                                     6 * grid.distance(tile, flag);
                            })));
    }
  }
  const auto on_the_way = [&](PlaceId tile) {
    return -2 * (to_flag.from(tile) + to_enemy.from(tile)) -
           3 * std::abs(grid.distance(tile, flag) - 2);
  };
  while (orders.add(order(kLayTrap, building_handle(flag), best_tile(on_the_way)))) continue;
}

}  // namespace

int share_for(Recruit recruit, const Prospect& prospect) {
  const int guns =
      gun_percent(prospect.open_percent, prospect.sight, prospect.goes_close ? 30 : 60);
  if (recruit.kind == Kind::kGun) return guns;
  if (recruit.kind == Kind::kScout) return prospect.defends ? 2 : 4;
  if (flies(recruit.kind)) return guns / 6;
  switch (recruit.kit) {
    case Kit::kArmour:
      return prospect.goes_close ? 30 : 14;
    case Kit::kCamouflage:
      return prospect.defends ? 16 : prospect.sight;
    case Kit::kGrenades:
      return 4 + (100 - prospect.open_percent) / 2;
    case Kit::kMedic:
      return 9;
    case Kit::kSapper:
      return prospect.defends ? 4 : 8;
    default:
      return 16;
  }
}

void muster_squad(Orders& orders) {
  const int sight = orders.data().weathers[orders.state().prevailing].range;
  if (!orders.level().manages) {
    for (const Command& command : standard_squad(orders.data(), orders.state()))
      orders.add(command);
  } else {
    buy_squad(orders, {open_percent(orders), sight, is_defending(orders),
                       sight < kFairSight || orders.random().chance(30)});
  }
  if (is_defending(orders)) set_up_defence(orders);
}

bool is_on_own_flag(const Orders& orders, const Unit& unit) {
  return is_defending(orders) && unit.place == flag_of(orders.state(), kDefender);
}

PlaceId battle_target(const Orders& orders, PlaceId from) {
  const State& state = orders.state();
  if (orders.data().mode == Mode::kAssault) return flag_of(state, kDefender);
  Best<PlaceId> nearest;
  const auto offer = [&](PlaceId tile, int handicap) {
    if (orders.survey().ground[tile] != kClosedTile)
      nearest.offer(-orders.grid().distance(from, tile) - handicap, tile);
  };
  for (const Unit& enemy : orders.survey().enemies) offer(enemy.place, 0);
  for (const PlaceId tile : orders.memory().heard) offer(tile, 10);
  // With no sign of the enemy it makes for the middle of the field, where that will come too.
  const std::array flags{flag_of(state, kAttacker), flag_of(state, kDefender)};
  const std::vector<PlaceId> way = Approach(orders, flags[0]).way_out_to(flags[1]);
  constexpr std::uint32_t kRoundsOfWaiting = 6;
  const bool has_waited = state.round / kRoundsOfWaiting % 2 == 1;
  return nearest.value().value_or(has_waited ? flags[1 - index_of(orders.seat())]
                                             : way[way.size() / 2]);
}

bool go_for_flag(Orders& orders) {
  const PlaceId flag = flag_of(orders.state(), kDefender);
  if (unit_at(orders.state(), flag) != nullptr) return false;
  for (const Kind kind : {Kind::kInfantry, Kind::kScout, Kind::kGun}) {
    for (const Unit& unit : orders.free_units(kind)) {
      if (const HexReach reach = orders.reach_of(unit); reach.has(flag))
        return orders.walk(unit, reach, flag);
    }
  }
  return false;
}

}  // namespace redoubt::frontier::bot
