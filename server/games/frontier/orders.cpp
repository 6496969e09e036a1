#include "server/games/frontier/orders.hpp"

#include "server/games/frontier/airlift.hpp"
#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/muster.hpp"
#include "server/games/frontier/standing_orders.hpp"
#include "server/games/frontier/training.hpp"
#include "server/games/frontier/traps.hpp"
#include "server/games/frontier/work.hpp"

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
    {{1, 1}, {}, {1, 2}, "Training takes a centre, a kind and perhaps a kit."},
    {{1, 1}, {}, {1, 1}, "An upgrade takes a centre and what to upgrade."},
    {{1, 1}, {}, {}, "Shutting down takes one piece."},
    {{1, 1}, {}, {}, "Reopening takes one piece."},
    {{}, {}, {4, 4}, "An exchange is two centres' tiles, a resource and an amount."},
    {{}, {}, {}, "A pause takes nothing."},
    {{1, 1}, {1, 1}, {}, "Boarding takes a unit and a dirigible's tile."},
    {{1, 1}, {1, 1}, {1, 1}, "Landing takes a dirigible, a tile and a passenger."},
    {{1, 1}, {1, 1}, {}, "Laying a trap takes a sapper and a tile."},
    {{1, 1}, {1, 1}, {}, "Clearing a trap takes a sapper and a tile."},
    {{1, 1}, {}, {}, "Exploring takes one unit."},
    {{1, 1}, {1, 1}, {}, "A march is a unit and the tile that it is to take."},
    {{1, 1}, {}, {1, 1}, "A rally point takes a centre and a tile's number."},
    {{1, 1}, {}, {}, "An improvement takes one extractor."},
    {{}, {}, {1, 1}, "A choice of faction is one number."},
}};

Verdict check_switch(const Data& data, const Command& command, Kind kind, Activity activity) {
  if (data.battle || (data.kinds[kind].draw == 0 && data.kinds[kind].skilled == 0))
    return refuse("draws_nothing", "This draws no supply.");
  if ((activity == Activity::kShutDown) == (command.kind == kReopen)) return std::nullopt;
  return refuse("no_change", "It is {} already.", command.kind == kReopen ? "open" : "shut down");
}

Verdict check_prospect(const Data& data, const State& state, const Unit& unit) {
  const Memory& memory = state.memories[unit.owner];
  if (unit.kind != Kind::kWorker) return refuse("needs_worker", "Only a worker can prospect.");
  if (!memory.explored.has(unit.place))
    return refuse("unexplored", "It must see the ground first.");
  if (memory.regions[state.region_of(unit.place)].is_prospected)
    return refuse("prospected", "You have prospected {} already.", state.region_name(unit.place));
  return check_can_work_now(data, unit);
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
  if (data.kinds[unit.kind].labour == 0) return refuse("wrong_piece", "This unit cannot build.");
  return unit.site != tile ? Verdict() : refuse("no_change", "It works there already.");
}

Verdict check_march(const Data& data, const State& state, const Unit& unit, PlaceId tile) {
  if (data.kinds[unit.kind].damage == 0) return refuse("unarmed", "This unit has no weapon.");
  if (known_objective(state, unit.owner, tile) == nullptr)
    return refuse("no_target", "You know of no centre, camp or flag there.");
  return unit.task == Task::kMarch && unit.target == tile
             ? refuse("no_change", "It marches on that already.")
             : Verdict();
}

Verdict check_choice(const Data& data, const State& state, std::int64_t faction) {
  if (!may_choose_faction(data, state, state.seat))
    return refuse("faction_fixed", "Your faction is settled.");
  return faction >= 1 && faction < std::ssize(data.factions)
             ? Verdict()
             : refuse("unknown_faction", "There is no such faction.");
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
      return check_found(data, state, unit);
    case kBuild:
      if (command.numbers[0] != index_of(Kind::kFarm) &&
          command.numbers[0] != index_of(Kind::kExtractor))
        return refuse("unknown_kind", "A unit builds a farm or an extractor.");
      return check_site(data, state, unit, command.places[0],
                        static_cast<Kind>(command.numbers[0]));
    case kHelp:
      return check_help(data, state, unit, command.places[0]);
    case kProspect:
      return check_prospect(data, state, unit);
    case kRehome:
      return check_rehome(state, unit);
    case kCancel:
      return unit.has_orders() ? Verdict() : refuse("no_change", "It has no orders.");
    case kShutDown:
    case kReopen:
      return check_switch(data, command, unit.kind, unit.activity);
    case kBoard:
      return check_board(data, state, unit, command.places[0]);
    case kLand:
      return check_land(data, state, unit, command.places[0], command.numbers[0]);
    case kLayTrap:
    case kClearTrap:
      return check_trap_order(data, state, unit, command);
    case kExplore:
      return unit.task != Task::kExplore ? Verdict() : refuse("no_change", "It is exploring.");
    case kMarch:
      return check_march(data, state, unit, command.places[0]);
    default:
      return refuse("wrong_piece", "Only a centre can do that.");
  }
}

Verdict check_building_order(const Data& data, const State& state, const Building& building,
                             const Command& command) {
  if (building.kind == Kind::kFlag) return refuse("wrong_piece", "The battle has begun.");
  if (command.kind == kImprove) return check_improvement(data, state, building);
  const Province& province = *province_at(state, building.place);
  const bool is_centre = building.kind == Kind::kCentre;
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
    const std::optional<Recruit> recruit = recruit_of(data, command);
    if (!recruit) return refuse("unknown_kind", "There is no such kind of unit.");
    return check_training(data, state, province, *recruit);
  }
  if (is_centre && command.kind == kRally) {
    return command.numbers[0] >= -1 && std::cmp_less(command.numbers[0], data.grid.size())
               ? Verdict()
               : refuse("unknown_place", "There is no such tile.");
  }
  if (is_centre && command.kind == kUpgrade) {
    if (command.numbers[0] < 0 || command.numbers[0] >= std::ssize(kUpgrades))
      return refuse("unknown_kind", "There is no such upgrade.");
    return check_upgrade(data, state, province, static_cast<Upgrade>(command.numbers[0]));
  }
  return refuse("wrong_piece", "This building cannot do that.");
}

/// What is reopened waits for the next sharing of supply.
Activity activity_ordered(const Command& command) {
  return command.kind == kShutDown ? Activity::kShutDown : Activity::kInactive;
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
  if (command.kind == kLand) {
    land(state, unit.owner, static_cast<PieceId>(command.numbers[0]), command.places[0]);
    return;
  }
  unit.drop_orders();
  unit.is_watching = command.kind == kWatch;
  if (command.kind == kAttack || command.kind == kProspect || command.kind == kLayTrap ||
      command.kind == kClearTrap)
    unit.points = 0;
  if (command.kind == kExplore) unit.task = Task::kExplore;
  if (command.kind == kMarch) {
    unit.task = Task::kMarch;
    unit.target = command.places[0];
  }
  if (command.kind == kLayTrap) add_trap(state, unit.owner, command.places[0]);
  if (command.kind == kClearTrap) remove_trap(state, command.places[0]);
  if (command.kind == kBoard) board(state, unit, command.places[0]);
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
    const Recruit recruit = recruit_of(data, command).value_or(Recruit{});
    province.queue.push_back({recruit, training_cost(data, state, province.owner, recruit)});
    province.stock -= province.queue.back().paid;
  } else if (command.kind == kRally) {
    province.rally = command.numbers[0] < 0 ? kNowhere : static_cast<PlaceId>(command.numbers[0]);
  } else if (command.kind == kImprove) {
    province.stock -= improvement_cost(data, building);
    ++building.level;
  } else if (command.kind == kUpgrade) {
    buy_upgrade(data, state, province, static_cast<Upgrade>(command.numbers[0]));
  } else if (command.kind != kCancel) {
    building.activity = activity_ordered(command);
  } else if (building.kind != Kind::kCentre) {
    remove_building(state, building.place);
  } else {
    province.stock += province.queue.back().paid;
    province.queue.pop_back();
    if (province.queue.empty()) province.trained = 0;
  }
}

}  // namespace

Verdict check_order(const Data& data, const State& state, const Command& command) {
  if (command.kind >= kVerbs) return refuse("unknown_command", "There is no such command.");
  if (Verdict refusal = check_form(command, kForms[command.kind])) return refusal;
  if (state.is_mustering) return check_muster_order(data, state, command);
  if (command.kind == kChoose) return check_choice(data, state, command.numbers[0]);
  if (command.kind == kExchange) return check_exchange(data, state, command.numbers);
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
  if (state.is_mustering) {
    apply_muster_order(data, state, command);
  } else if (command.kind == kChoose) {
    state.factions[state.seat] = static_cast<int>(command.numbers[0]);
  } else if (command.kind == kExchange) {
    set_exchange(state, command.numbers);
  } else if (Unit* unit = unit_of(state, state.seat, command.pieces[0])) {
    apply_unit_order(data, state, *unit, command);
  } else {
    apply_building_order(data, state, *building_of(state, state.seat, command.pieces[0]), command);
  }
}

}  // namespace redoubt::frontier
