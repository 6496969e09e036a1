// The options of several selected units. Each is the commands of all those that can obey it.
#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/movement.hpp"
#include "server/games/frontier/screens/options.hpp"
#include "server/games/frontier/screens/wording.hpp"
#include "server/games/frontier/standing_orders.hpp"

namespace redoubt::frontier {
namespace {

/// `commands_for` is given the sketch as the units before have left it.
template <class CommandsFor>
Option for_all(const Sketch& sketch, std::span<const Unit> group, std::string label,
               CommandsFor commands_for) {
  Option option{.label = std::move(label)};
  Sketch trial = sketch;
  int obeying = 0;
  for (const Unit& unit : group) {
    const std::size_t before = option.commands.size();
    for (const Command& command :
         commands_for(trial, *unit_of(trial.state(), unit.owner, unit.id))) {
      if (!trial.apply(command)) option.commands.push_back(command);
    }
    obeying += option.commands.size() > before ? 1 : 0;
  }
  option.about = fmt::format("For {} of the {}.", obeying, group.size());
  if (obeying == 0) option.unavailable = "None of these can do that.";
  return option;
}

Option each_alike(const Sketch& sketch, std::span<const Unit> group, std::string label,
                  Command command) {
  return for_all(sketch, group, std::move(label), [&](const Sketch&, const Unit& unit) {
    command.pieces = {unit.id};
    return Commands{command};
  });
}

/// Each takes the free tile that is nearest to the goal, those nearest to it first.
Option group_move(const Sketch& sketch, std::vector<Unit> group, PlaceId goal) {
  const Data& data = sketch.data();
  std::ranges::stable_sort(group, {},
                           [&](const Unit& unit) { return data.grid.distance(unit.place, goal); });
  const HexReach around(data.grid, sketch.costs({.kind = Kind::kInfantry}), goal);
  return for_all(sketch, group, "Move together", [&](const Sketch& trial, const Unit& unit) {
    const auto is_free = [&](PlaceId tile) {
      return trial.costs(unit)[tile] != kClosedTile &&
             std::ranges::none_of(trial.state().units, [&](const Unit& other) {
               return other.id != unit.id &&
                      (other.route.empty() ? other.place : other.route.back()) == tile;
             });
    };
    const PlaceId* tile = first_where(around.tiles(), is_free);
    if (tile == nullptr) return Commands();
    auto route = route_for(data, trial.state(), trial.costs(unit), unit, *tile);
    if (!route || route->size() > kLongestRoute) return Commands{move_order(unit.id, *tile)};
    return Commands{{kMove, {unit.id}, std::move(*route)}};
  });
}

/// Guns fire first, to leave a capture to infantry.
Option group_attack(const Sketch& sketch, std::vector<Unit> group, PlaceId target) {
  std::ranges::stable_partition(group, [](const Unit& unit) { return unit.kind == Kind::kGun; });
  int shots = 0;
  int chances = 0;
  int damage = 0;
  Option option =
      for_all(sketch, group, "Attack together", [&](const Sketch& trial, const Unit& unit) {
        const HexReach reach(sketch.data().grid, trial.costs(unit), unit.place, unit.points);
        const std::optional<Option> attack = attack_option(trial, unit, reach, target);
        if (!attack) return Commands();
        const Shot shot = shot_at(sketch.data(), trial.state(), unit, unit.place, target);
        ++shots;
        chances += shot.chance;
        damage += shot.damage;
        return attack->commands;
      });
  option.target = target;
  if (shots == 0) return option;
  option.odds = chances / shots;
  option.detail = fmt::format("−{}", damage);
  option.about += fmt::format(" If all hit they do {} damage.", damage);
  return option;
}

/// The nearest few that one of the group might reach. A garrison is marched on instead.
std::vector<PlaceId> enemies_near(const Sketch& sketch, std::span<const Unit> group) {
  constexpr std::size_t kMostTargets = 8;
  const Data& data = sketch.data();
  std::vector<std::pair<int, PlaceId>> near;
  for (const Unit& enemy : sketch.state().units) {
    if (enemy.owner == sketch.seat()) continue;
    int slack = -1;
    for (const Unit& unit : group) {
      if (check_can_fire(data, unit)) continue;
      slack = std::max(slack, unit.points + data.kinds[unit.kind].range -
                                  data.grid.distance(unit.place, enemy.place));
    }
    if (slack >= 0) near.emplace_back(-slack, enemy.place);
  }
  std::ranges::sort(near);
  std::vector<PlaceId> tiles;
  for (std::size_t at = 0; at < std::min(near.size(), kMostTargets); ++at)
    tiles.push_back(near[at].second);
  return tiles;
}

Option group_order_at(const Sketch& sketch, std::span<const Unit> group, PlaceId aim) {
  const State& state = sketch.state();
  const Building* objective = known_objective(state, sketch.seat(), aim);
  if (objective != nullptr && has_garrison(objective->kind))
    return each_alike(sketch, group, "March on it", {kMarch, {}, {aim}});
  return group_move(sketch, {group.begin(), group.end()}, aim);
}

}  // namespace

void add_group_options(const Sketch& sketch, std::span<const Unit> group, PlaceId aim,
                       std::vector<Option>& options) {
  for (const PlaceId target : enemies_near(sketch, group)) {
    if (Option attack = group_attack(sketch, {group.begin(), group.end()}, target);
        !attack.commands.empty())
      options.push_back(std::move(attack));
  }
  if (sketch.data().grid.has(aim) && std::ranges::count(options, aim, &Option::target) == 0)
    options.emplace_back(group_order_at(sketch, group, aim)).target = aim;
  const auto add_if_legal = [&](std::string label, Command command) {
    if (Option option = each_alike(sketch, group, std::move(label), std::move(command));
        !option.commands.empty())
      options.push_back(std::move(option));
  };
  add_if_legal("Watch", {kWatch});
  for (const PlaceId tile : objectives_near(sketch, group[0].place)) {
    add_if_legal("March on " + objective_name(sketch.state(), sketch.known().memory(), tile),
                 {kMarch, {}, {tile}});
  }
  add_if_legal("Cancel their orders", {kCancel});
}

}  // namespace redoubt::frontier
