#include "server/games/frontier/muster.hpp"

#include "server/games/frontier/training.hpp"
#include "server/games/frontier/traps.hpp"
#include "server/rules/hex_routes.hpp"

namespace redoubt::frontier {
namespace {

Seat rival_of(Seat seat) { return seat == kAttacker ? kDefender : kAttacker; }

/// The free tile of the zone that is nearest to the flag, and of those to the enemy. Or nowhere.
PlaceId muster_tile(const Data& data, const State& state) {
  const PlaceId own = flag_of(state, state.seat);
  const PlaceId other = flag_of(state, rival_of(state.seat));
  std::tuple best{std::numeric_limits<int>::max(), 0, kNowhere};
  for (const PlaceId tile : state.memories[state.seat].sight) {
    if (unit_at(state, tile) == nullptr)
      best = std::min(best, {data.grid.distance(own, tile), data.grid.distance(other, tile), tile});
  }
  return std::get<PlaceId>(best);
}

Verdict check_purchase(const Data& data, const State& state, const Command& command) {
  const std::optional<Recruit> recruit = recruit_of(data, command);
  if (!recruit || price_of(data, *recruit) == 0)
    return refuse("unknown_kind", "There is no such unit to buy.");
  if (const int lack = price_of(data, *recruit) - budget_left(data, state, state.seat); lack > 0)
    return refuse("over_budget", "It costs {} more than you have left.", lack);
  return muster_tile(data, state) != kNowhere ? Verdict()
                                              : refuse("no_room", "Your ground is full.");
}

}  // namespace

PlaceId flag_of(const State& state, Seat seat) {
  return first_where(
             state.buildings,
             [&](const Building& each) { return each.kind == Kind::kFlag && each.owner == seat; })
      ->place;
}

PlaceSet zone_of(const Data& data, const State& state, Seat seat) {
  constexpr int kLeastGap = 4;
  const PlaceId own = flag_of(state, seat);
  const PlaceId other = flag_of(state, rival_of(seat));
  EntryCosts steps(data.grid.size());
  for (const PlaceId tile : steps.ids())
    steps[tile] = is_passable(state.land->terrain[tile]) ? 1 : 0;
  const HexReach reach(data.grid, steps, own,
                       data.battle.value_or(BattleRules{}).zones[index_of(seat)]);
  PlaceSet zone(data.grid.size());
  for (const PlaceId tile : reach.tiles()) {
    if (tile == own || data.grid.distance(own, tile) + kLeastGap <= data.grid.distance(other, tile))
      zone.add(tile);
  }
  return zone;
}

int price_of(const Data& data, Recruit recruit) {
  const int own = data.kinds[recruit.kind].price;
  const int kit = data.kits[recruit.kit].price;
  return own == 0 || (recruit.kit != Kit::kNone && kit == 0) ? 0 : own + kit;
}

int squad_price(const Data& data, const State& state, Seat seat) {
  int price = 0;
  for_each_unit(state, seat,
                [&](const Unit& unit) { price += price_of(data, {unit.kind, unit.kit}); });
  return price;
}

int budget_left(const Data& data, const State& state, Seat seat) {
  return (data.battle ? data.battle->budgets[index_of(seat)] : 0) - squad_price(data, state, seat);
}

Verdict check_muster_order(const Data& data, const State& state, const Command& command) {
  const Seat seat = state.seat;
  const bool by_flag =
      !command.pieces.empty() && command.pieces[0] == building_handle(flag_of(state, seat));
  const bool by_unit =
      !command.pieces.empty() && unit_of(state, seat, command.pieces[0]) != nullptr;
  if (by_flag && command.kind == kTrain) return check_purchase(data, state, command);
  if (by_unit && command.kind == kCancel) return std::nullopt;
  const bool sets_up = (by_unit && command.kind == kMove) ||
                       (by_flag && (command.kind == kLayTrap || command.kind == kClearTrap));
  if (!sets_up)
    return refuse("mustering", "Until the battle begins you can only buy units and set them up.");

  const PlaceId tile = command.places.back();
  if (!data.grid.has(tile) || !state.memories[seat].sight.has(tile))
    return refuse("outside_zone", "You can set up only on the bright ground around your flag.");
  if (command.kind == kLayTrap) return check_trap_site(data, state, seat, tile);
  if (command.kind == kClearTrap)
    return known_trap(state, seat, tile) ? Verdict() : refuse("no_trap", "You have no trap there.");
  return unit_at(state, tile) == nullptr
             ? Verdict()
             : refuse("occupied", "Another of your units stands on that tile.");
}

void apply_muster_order(const Data& data, State& state, const Command& command) {
  const Seat seat = state.seat;
  if (command.kind == kTrain) {
    const Recruit recruit = recruit_of(data, command).value_or(Recruit{});
    add_unit(state, fresh_unit(data, recruit, seat, muster_tile(data, state), kNowhere));
  } else if (command.kind == kCancel) {
    std::erase_if(state.units, [&](const Unit& each) {
      return each.owner == seat && each.id == command.pieces[0];
    });
  } else if (command.kind == kMove) {
    unit_of(state, seat, command.pieces[0])->place = command.places.back();
  } else if (command.kind == kLayTrap) {
    add_trap(state, seat, command.places[0]);
  } else {
    remove_trap(state, command.places[0]);
  }
}

Commands standard_squad(const Data& data, const State& state) {
  Commands orders;
  if (!data.battle) return orders;
  State trial = state;
  for (const auto [kind, kit] : data.battle->squad) {
    const Command command = train_order(flag_of(state, state.seat), kind, kit);
    if (check_muster_order(data, trial, command)) continue;
    apply_muster_order(data, trial, command);
    orders.push_back(command);
  }
  return orders;
}

bool has_armed_units(const Data& data, const State& state, Seat seat) {
  bool has_any = false;
  for_each_unit(state, seat,
                [&](const Unit& unit) { has_any |= data.kinds[unit.kind].damage > 0; });
  return has_any;
}

}  // namespace redoubt::frontier
