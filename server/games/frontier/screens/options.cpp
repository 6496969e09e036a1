#include "server/games/frontier/screens/options.hpp"

#include "server/games/frontier/orders.hpp"
#include "server/games/frontier/screens/guide.hpp"
#include "server/games/frontier/screens/panels.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/training.hpp"

namespace redoubt::frontier {
namespace {

/// One that trains nothing, though it could pay for infantry and supply it.
bool is_idle(const Sketch& sketch, const Province& province, const Supply& supply) {
  return province.queue.empty() && supply.spare() >= sketch.data().kinds[Kind::kInfantry].draw &&
         !check_training(sketch.data(), sketch.state(), province, {Kind::kInfantry});
}

/// On watch, with an enemy soldier in sight that it might reach and fire at.
bool is_alerted(const Sketch& sketch, const Unit& unit) {
  const KindSpec& spec = sketch.data().kinds[unit.kind];
  return unit.is_watching && std::ranges::any_of(sketch.state().units, [&](const Unit& enemy) {
           return enemy.owner != unit.owner && is_soldier(enemy.kind) &&
                  sketch.data().grid.distance(unit.place, enemy.place) <=
                      unit.points - spec.shot_points + spec.range;
         });
}

void list_pieces(const Sketch& sketch, Options& offered) {
  const State& state = sketch.state();
  std::vector<PieceId> ordered;
  for (const Command& command : sketch.commands())
    ordered.insert(ordered.end(), command.pieces.begin(), command.pieces.end());
  const auto add = [&](PieceId piece, bool has_nothing_to_do) {
    offered.ready.push_back(piece);
    if (has_nothing_to_do && std::ranges::count(ordered, piece) == 0) offered.idle.push_back(piece);
  };
  const auto supplies = supplies_of(sketch.data(), state, sketch.seat());
  for (const Building& each : state.buildings) {
    if (each.owner != sketch.seat()) continue;
    if (each.kind == Kind::kFlag && state.is_mustering) add(building_handle(each.place), false);
    if (each.kind == Kind::kCentre) {
      add(building_handle(each.place),
          is_idle(sketch, *province_at(state, each.place), supplies[state.region_of(each.place)]));
    }
  }
  for (const Unit& unit : state.units) {
    if (unit.owner != sketch.seat()) continue;
    add(unit.id, (!unit.has_orders() || is_alerted(sketch, unit)) && unit.points > 0 &&
                     unit.activity != Activity::kShutDown && !state.is_mustering);
  }
}

std::vector<Unit> units_among(const Sketch& sketch, Selection selection) {
  std::vector<Unit> units;
  for (const Unit& unit : sketch.state().units) {
    if (unit.owner == sketch.seat() && std::ranges::count(selection, unit.id) > 0)
      units.push_back(unit);
  }
  return units;
}

/// Soldiers, with every soldier within two tiles of one of them, and so on. Empty if that adds
/// none.
std::vector<PieceId> group_around(const State& state, const std::vector<Unit>& selected) {
  std::vector<const Unit*> group;
  for (const Unit& unit : selected) {
    if (!is_soldier(unit.kind)) return {};
    group.push_back(&unit);
  }
  for (std::size_t at = 0; at < group.size(); ++at) {
    for (const Unit& unit : state.units) {
      if (unit.owner == group[0]->owner && is_soldier(unit.kind) &&
          state.land->grid.distance(unit.place, group[at]->place) <= 2 &&
          std::ranges::count(group, unit.id, &Unit::id) == 0)
        group.push_back(&unit);
    }
  }
  std::vector<PieceId> ids;
  if (group.size() > selected.size())
    std::ranges::transform(group, std::back_inserter(ids), &Unit::id);
  return ids;
}

void add_faction_options(const Sketch& sketch, std::vector<Option>& options) {
  const State& state = sketch.state();
  if (!may_choose_faction(sketch.data(), state, sketch.seat())) return;
  for (int faction = 1; faction < std::ssize(sketch.data().factions); ++faction) {
    const bool is_chosen = state.factions[sketch.seat()] == faction;
    options.push_back({.commands = is_chosen ? Commands() : Commands{choose_order(faction)},
                       .label = is_chosen ? "Chosen" : "Choose",
                       .unavailable = is_chosen ? "This is your faction." : "",
                       .panel = kChoicePanel,
                       .row = faction - 1,
                       .replaces = 0});
  }
}

}  // namespace

Option offer(const Sketch& sketch, Command command, std::string label, std::string about,
             std::string detail) {
  Option option{.label = std::move(label), .about = std::move(about), .detail = std::move(detail)};
  if (Verdict refusal = sketch.check(command)) {
    option.unavailable = std::move(refusal->reason);
  } else {
    option.commands = {std::move(command)};
  }
  return option;
}

Option switch_option(const Sketch& sketch, PieceId piece, Kind kind, Activity activity) {
  const Data& data = sketch.data();
  const KindSpec& spec = data.kinds[kind];
  const std::string needs = spec.draw == 0 && spec.skilled > 0
                                ? fmt::format("{} skilled manpower", spec.skilled)
                                : fmt::format("{} supply", spec.draw);
  if (activity == Activity::kShutDown)
    return offer(sketch, order(kReopen, piece), "Reopen",
                 fmt::format("It needs {}, from your next turn.", needs));
  const bool works = !is_unit(kind) || (data.supply && is_civilian(kind));
  return offer(sketch, order(kShutDown, piece), "Shut down",
               fmt::format("Frees {}, from your next turn. It cannot {} meanwhile.", needs,
                           works ? "work" : "fire or heal"));
}

Options options_of(const Sketch& sketch, Selection selection) {
  Options offered;
  if (sketch.is_closed()) return offered;
  const State& state = sketch.state();
  list_pieces(sketch, offered);
  if (state.is_mustering) {
    add_muster_options(sketch, selection, offered.options);
    return offered;
  }
  if (selection.empty() && !sketch.data().battle) {
    add_exchange_options(sketch, offered.options);
    add_faction_options(sketch, offered.options);
  }

  const std::vector<Unit> units = units_among(sketch, selection);
  const Province* chosen = province_of(state, sketch.seat(), selection.place);
  if (units.size() == 1) add_unit_options(sketch, units[0], selection.aim, offered.options);
  if (units.size() > 1) add_group_options(sketch, units, selection.aim, offered.options);
  if (!units.empty()) {
    offered.any_target = true;
    offered.group = group_around(state, units);
  } else if (selection.size() == 1) {
    const Building* building = building_of(state, sketch.seat(), selection[0]);
    if (building != nullptr && building->kind == Kind::kCentre)
      chosen = province_at(state, building->place);
  }
  if (chosen != nullptr) add_region_options(sketch, *chosen, offered.options);
  if (const auto step = guide_step(sketch.data(), sketch.known()))
    step->advise(selection, offered.options);
  return offered;
}

}  // namespace redoubt::frontier
