#include "server/games/frontier/options.hpp"

namespace redoubt::frontier {

Option offer(const Sketch& sketch, Command command, std::string label, std::string about) {
  Option option{.label = std::move(label), .about = std::move(about)};
  if (Verdict refusal = sketch.check(command)) {
    option.unavailable = std::move(refusal->reason);
  } else {
    option.commands = {std::move(command)};
  }
  return option;
}

Option switch_option(const Sketch& sketch, PieceId piece, Kind kind, Activity activity) {
  const int draw = sketch.data().kinds[kind].draw;
  if (activity == Activity::kShutDown)
    return offer(sketch, order(kReopen, piece), "Reopen", fmt::format("Needs {} supply.", draw));
  return offer(sketch, order(kShutDown, piece), "Shut down",
               fmt::format("Frees {} supply. It cannot {} meanwhile.", draw,
                           is_unit(kind) ? "fire or heal" : "work"));
}

Options options_of(const Sketch& sketch, Selection selection) {
  Options offered;
  if (sketch.is_closed()) return offered;
  const State& state = sketch.state();
  std::vector<PieceId> ordered;
  for (const Command& command : sketch.commands())
    ordered.insert(ordered.end(), command.pieces.begin(), command.pieces.end());
  for (const Province& each : state.provinces)
    offered.ready.push_back(building_handle(each.centre));
  std::ranges::sort(offered.ready);
  for (const Unit& unit : state.units) {
    if (unit.owner != sketch.seat()) continue;
    offered.ready.push_back(unit.id);
    if (!unit.has_orders() && unit.points > 0 && unit.activity != Activity::kShutDown &&
        std::ranges::find(ordered, unit.id) == ordered.end())
      offered.idle.push_back(unit.id);
  }

  const Province* chosen = province_of(state, sketch.seat(), selection.place);
  if (selection.empty()) add_exchange_options(sketch, offered.options);
  if (selection.size() == 1) {
    if (const Unit* unit = unit_of(state, sketch.seat(), selection[0])) {
      offered.any_target = true;
      add_unit_options(sketch, *unit, selection.aim, offered.options);
    } else if (const Building* building = building_of(state, sketch.seat(), selection[0]);
               building != nullptr && building->kind == Kind::kCentre) {
      chosen = province_at(state, building->place);
    }
  }
  if (chosen != nullptr) add_region_options(sketch, *chosen, offered.options);
  return offered;
}

}  // namespace redoubt::frontier
