#include "server/games/frontier/orders.hpp"

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/training.hpp"

namespace redoubt::frontier {
namespace {

constexpr std::array<CommandForm, kVerbs> kForms{{
    {{1, 1}, {1, kLongestRoute}, {}, "A move is a unit, and its goal or its route."},
    {{1, 1}, {1, 1}, {}, "An attack is a unit and a tile."},
    {{1, 1}, {}, {}, "A watch is one unit."},
    {{1, 1}, {}, {}, "Founding takes one settler."},
    {{1, 1}, {1, 1}, {1, 1}, "Building takes a unit, a tile and a kind."},
    {{1, 1}, {1, 1}, {}, "Helping takes a unit and a site."},
    {{1, 1}, {}, {}, "Prospecting takes one worker."},
    {{1, 1}, {}, {}, "A change of home takes one unit."},
    {{1, 1}, {}, {}, "Cancelling takes one piece."},
    {{1, 1}, {}, {1, 1}, "Training takes a centre and a kind."},
    {{1, 1}, {}, {1, 1}, "An upgrade takes a centre and what to upgrade."},
    {{1, 1}, {}, {}, "Shutting down takes one piece."},
    {{1, 1}, {}, {}, "Reopening takes one piece."},
    {{}, {}, {4, 4}, "An exchange is two centres' tiles, a resource and an amount."},
    {{}, {}, {}, "A pause takes nothing."},
}};

Verdict check_switch(const Data& data, const Command& command, Kind kind, Activity activity) {
  if (data.kinds[kind].draw == 0) return refuse("draws_nothing", "This draws no supply.");
  if ((activity == Activity::kShutDown) == (command.kind == kReopen)) return std::nullopt;
  return refuse("no_change", "It is {} already.", command.kind == kReopen ? "open" : "shut down");
}

Verdict check_prospect(const State& state, const Unit& unit) {
  const Memory& memory = state.memories[unit.owner];
  if (unit.kind != Kind::kWorker) return refuse("needs_worker", "Only a worker can prospect.");
  if (!memory.explored.has(unit.place))
    return refuse("unexplored", "It must see the ground first.");
  if (memory.regions[state.region_of(unit.place)].is_prospected)
    return refuse("prospected", "You have prospected {} already.", state.region_name(unit.place));
  return unit.points > 0 ? Verdict() : refuse("no_points", "It has no move points left.");
}

Verdict check_rehome(const State& state, const Unit& unit) {
  const Province* province = province_of(state, unit.owner, unit.place);
  if (province == nullptr) return refuse("not_your_region", "It is not in a region of your own.");
  return province->centre != unit.home ? Verdict() : refuse("no_change", "This is its home.");
}

Verdict check_help(const Data& data, const State& state, const Unit& unit, PlaceId tile) {
  const Building* site = building_at(state, tile);
  if (site == nullptr || site->owner != unit.owner || !site->is_site())
    return refuse("no_site", "You have no building site there.");
  if (unit.site == tile) return refuse("no_change", "It works on {}.", data.grid.name_of(tile));
  return std::nullopt;
}

Verdict check_unit_order(const Data& data, const State& state, const Unit& unit,
                         const Command& command) {
  switch (command.kind) {
    case kMove:
      return std::nullopt;
    case kAttack:
      return check_attack(data, state, unit, command.places[0]);
    case kWatch:
      return unit.is_watching ? refuse("no_change", "It is on watch.") : check_can_fire(data, unit);
    case kFound:
      return check_found(state, unit);
    case kBuild:
      if (command.numbers[0] != index_of(Kind::kFarm) &&
          command.numbers[0] != index_of(Kind::kExtractor))
        return refuse("unknown_kind", "A unit builds a farm or an extractor.");
      return check_site(data, state, unit, command.places[0],
                        static_cast<Kind>(command.numbers[0]));
    case kHelp:
      return check_help(data, state, unit, command.places[0]);
    case kProspect:
      return check_prospect(state, unit);
    case kRehome:
      return check_rehome(state, unit);
    case kCancel:
      return unit.has_orders() ? Verdict() : refuse("no_change", "It has no orders.");
    case kShutDown:
    case kReopen:
      return check_switch(data, command, unit.kind, unit.activity);
    default:
      return refuse("wrong_piece", "Only a centre can do that.");
  }
}

Verdict check_building_order(const Data& data, const State& state, const Building& building,
                             const Command& command) {
  const Province& province = *province_at(state, building.place);
  const bool is_centre = building.kind == Kind::kCentre;
  const auto names_one_of = [&](const auto& list) {
    return command.numbers[0] >= 0 && command.numbers[0] < std::ssize(list);
  };
  if (command.kind == kShutDown || command.kind == kReopen) {
    if (building.is_site()) return refuse("draws_nothing", "A site draws no supply.");
    return check_switch(data, command, building.kind, building.activity);
  }
  if (command.kind == kCancel) {
    if (is_centre ? !province.queue.empty() : building.is_site() || building.kind == Kind::kFarm)
      return std::nullopt;
    return refuse("no_change", "There is nothing to cancel there.");
  }
  if (is_centre && command.kind == kTrain) {
    if (!names_one_of(kUnitKinds)) return refuse("unknown_kind", "There is no such kind of unit.");
    return check_training(data, state, province, static_cast<Kind>(command.numbers[0]));
  }
  if (is_centre && command.kind == kUpgrade) {
    if (!names_one_of(kUpgrades)) return refuse("unknown_kind", "There is no such upgrade.");
    return check_upgrade(data, state, province, static_cast<Upgrade>(command.numbers[0]));
  }
  return refuse("wrong_piece", "This building cannot do that.");
}

Activity activity_ordered(const Command& command) {
  return command.kind == kShutDown ? Activity::kShutDown : Activity::kActive;
}

void apply_unit_order(const Data& data, State& state, Unit& unit, const Command& command) {
  if (command.kind == kShutDown || command.kind == kReopen) {
    unit.activity = activity_ordered(command);
    return;
  }
  if (command.kind == kRehome) {
    unit.home = province_at(state, unit.place)->centre;
    return;
  }
  unit.drop_orders();
  unit.is_watching = command.kind == kWatch;
  if (command.kind == kAttack || command.kind == kProspect) unit.points = 0;
  if (command.kind == kProspect)
    state.memories[unit.owner].regions[state.region_of(unit.place)].is_prospected = true;
  if (command.kind == kBuild || command.kind == kHelp) unit.site = command.places[0];
  if (command.kind == kBuild) {
    const auto kind = static_cast<Kind>(command.numbers[0]);
    add_building(state, {unit.site, kind, unit.owner, data.kinds[kind].work});
  }
  if (command.kind == kFound) {
    const PlaceId tile = unit.place;
    std::erase_if(state.units, [&](const Unit& each) { return each.place == tile; });
    found_centre(data, state, state.seat, tile);
  }
}

void apply_building_order(const Data& data, State& state, Building& building,
                          const Command& command) {
  Province& province = *province_at(state, building.place);
  if (command.kind == kTrain) {
    province.queue.push_back(static_cast<Kind>(command.numbers[0]));
    province.stock -= data.kinds[province.queue.back()].cost;
  } else if (command.kind == kUpgrade) {
    buy_upgrade(data, state, province, static_cast<Upgrade>(command.numbers[0]));
  } else if (command.kind != kCancel) {
    building.activity = activity_ordered(command);
  } else if (building.kind != Kind::kCentre) {
    remove_building(state, building.place);
  } else {
    province.stock += data.kinds[province.queue.back()].cost;
    province.queue.pop_back();
    if (province.queue.empty()) province.trained = 0;
  }
}

bool may_change_supply(std::uint32_t verb) { return verb == kFound || verb >= kRehome; }

}  // namespace

Verdict check_order(const Data& data, const State& state, const Command& command) {
  if (command.kind >= kVerbs) return refuse("unknown_command", "There is no such command.");
  if (Verdict refusal = check_form(command, kForms[command.kind])) return refusal;
  if (command.kind == kExchange) return check_exchange(state, command.numbers);
  if (command.kind == kPause) {
    if (!is_last_list(data, state)) return std::nullopt;
    return refuse("last_list", "A turn has {} lists at most, so this one must end it.",
                  data.lists_a_turn);
  }
  if (const Unit* unit = unit_of(state, state.seat, command.pieces[0]))
    return check_unit_order(data, state, *unit, command);
  if (const Building* building = building_of(state, state.seat, command.pieces[0]))
    return check_building_order(data, state, *building, command);
  return refuse("unknown_piece", "You have no such piece.");
}

void apply_order(const Data& data, State& state, const Command& command) {
  if (command.kind == kPause) return;
  if (command.kind == kExchange) {
    set_exchange(state, command.numbers);
    return;
  }
  if (Unit* unit = unit_of(state, state.seat, command.pieces[0])) {
    apply_unit_order(data, state, *unit, command);
  } else {
    apply_building_order(data, state, *building_of(state, state.seat, command.pieces[0]), command);
  }
  if (may_change_supply(command.kind)) share_supply(data, state, state.seat);
}

}  // namespace redoubt::frontier
