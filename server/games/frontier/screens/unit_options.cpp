// The options of one selected unit that have a target: where it can go, and what it can fire at.
#include "server/games/frontier/airlift.hpp"
#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/morale.hpp"
#include "server/games/frontier/movement.hpp"
#include "server/games/frontier/screens/options.hpp"
#include "server/games/frontier/screens/wording.hpp"
#include "server/games/frontier/standing_orders.hpp"

namespace redoubt::frontier {
namespace {

Option step_option(const Unit& unit, HexRoute route) {
  const PlaceId goal = route.tiles.back();
  return {
      .commands = {{kMove, {unit.id}, std::move(route.tiles)}},
      .target = goal,
      .label = "Move",
      .about = fmt::format("Uses {} of its {}.", route.cost, counted(unit.points, "move point")),
      .keeps_selection =
          route.cost < unit.points || unit.kind == Kind::kSettler || flies(unit.kind)};
}

std::vector<PlaceId> enemies_in_sight(const Sketch& sketch) {
  PlaceSet held(sketch.data().grid.size());
  for (const Unit& unit : sketch.state().units) {
    if (unit.owner != sketch.seat()) held.add(unit.place);
  }
  for (const Building& each : sketch.known().memory().buildings) {
    if (has_garrison(each.kind)) held.add(each.place);
  }
  std::vector<PlaceId> tiles;
  tiles.reserve(held.size());
  for (const PlaceId tile : held& sketch.known().memory().sight) tiles.push_back(tile);
  return tiles;
}

bool has_room_for_two(const Sketch& sketch) {
  return std::ssize(sketch.commands()) + 2 <= sketch.data().commands_a_list;
}

std::string about_shot(const Sketch& sketch, const Shot& shot, PlaceId target) {
  const Data& data = sketch.data();
  const Unit* victim = unit_at(sketch.state(), target);
  std::string about = fmt::format(
      "A hit does {} damage, and it has {} left.", shot.damage,
      victim != nullptr ? victim->health : building_at(sketch.state(), target)->garrison);
  if (victim == nullptr || victim->health <= shot.damage) return about;
  Unit after = *victim;
  add_stress(data, after, stress_of(data, true, shot.is_crossfire));
  if (shot.is_crossfire) about += " This is crossfire.";
  if (const Morale morale = morale_due(data, sketch.state(), after); morale != Morale::kSteady)
    about += fmt::format(" It would be {}.", lower_case(std::string(in_words(morale))));
  return about;
}

void add_trap_clearing(const Sketch& sketch, const Unit& unit, std::vector<Option>& options) {
  if (unit.kit != Kit::kSapper) return;
  for (const Trap& trap : sketch.state().traps) {
    if (trap.owner == unit.owner) continue;
    if (Commands commands = after_walking(sketch, unit, order(kClearTrap, unit.id, trap.place));
        !commands.empty())
      options.push_back({std::move(commands), trap.place, "Clear the trap"});
  }
}

void add_landings(const Sketch& sketch, const Unit& carrier, std::vector<Option>& options) {
  for (const Unit* passenger : passengers_of(sketch.state(), carrier)) {
    const std::string name = lower_case(name_of(sketch.data(), {passenger->kind, passenger->kit}));
    for (const PlaceId tile : sketch.data().grid.neighbours(carrier.place)) {
      Option option = offer(sketch, land_order(carrier.id, tile, passenger->id), "Land the " + name,
                            "It lands with no move points left.");
      option.target = tile;
      option.keeps_selection = true;
      const auto is_alike = [&](const Option& each) {
        return each.target == tile && each.label == option.label;
      };
      if (!option.commands.empty() && std::ranges::none_of(options, is_alike))
        options.push_back(std::move(option));
    }
  }
}

Option journey_option(const Sketch& sketch, const Unit& unit, PlaceId goal) {
  const Building* objective = known_objective(sketch.state(), unit.owner, goal);
  if (objective != nullptr && has_garrison(objective->kind) && is_soldier(unit.kind)) {
    Option march = offer(sketch, order(kMarch, unit.id, goal), "March on it",
                         "It goes there by itself, and fires as it can.");
    march.target = goal;
    return march;
  }
  Option option{.target = goal, .label = "Move"};
  auto route = route_for(sketch.data(), sketch.state(), sketch.costs(unit), unit, goal);
  if (!route) {
    option.unavailable = std::move(route.error().reason);
    return option;
  }
  option.stops = stops_on(sketch.data(), sketch.state(), unit, *route, unit.points);
  option.about = fmt::format("Takes {}.", counted(std::ssize(option.stops), "turn"));
  if (route->size() > kLongestRoute) *route = {goal};
  option.commands = {{kMove, {unit.id}, std::move(*route)}};
  return option;
}

}  // namespace

std::optional<Option> attack_option(const Sketch& sketch, const Unit& unit, const HexReach& reach,
                                    PlaceId target) {
  const Data& data = sketch.data();
  const State& state = sketch.state();
  const KindSpec& spec = data.kinds[unit.kind];
  if (check_can_fire(data, unit) ||
      data.grid.distance(unit.place, target) > unit.points + spec.range)
    return std::nullopt;
  std::vector<PlaceId> stands = landings(state, unit, reach);
  std::erase_if(stands, [&](PlaceId tile) {
    return data.grid.distance(tile, target) > spec.range ||
           unit.points - reach.cost_to(tile) < spec.shot_points ||
           (tile != unit.place && !has_room_for_two(sketch));
  });
  if (stands.empty()) return std::nullopt;
  const PlaceId stand = stands.front();
  const Shot shot = shot_at(data, state, unit, stand, target);
  Option option{.commands = {attack_order(unit.id, target)},
                .target = target,
                .label = "Attack",
                .odds = shot.chance,
                .about = about_shot(sketch, shot, target),
                .detail = fmt::format("−{}", shot.damage)};
  if (is_sure_capture(state, unit, target)) {
    option.odds = 100;
    option.about = "It has no garrison, so this takes it.";
    option.detail.clear();
  }
  if (stand != unit.place)
    option.commands.insert(option.commands.begin(),
                           Command{kMove, {unit.id}, reach.route_to(stand).tiles});
  return option;
}

Commands after_walking(const Sketch& sketch, const Unit& unit, Command job) {
  if (!sketch.check(job)) return {std::move(job)};
  const HexGrid& grid = sketch.data().grid;
  if (!has_room_for_two(sketch) || grid.distance(unit.place, job.places[0]) > unit.points)
    return {};
  const HexReach reach(grid, sketch.costs(unit), unit.place, unit.points - 1);
  const std::vector<PlaceId> stands = landings(sketch.state(), unit, reach);
  const PlaceId* stand =
      first_where(stands, [&](PlaceId tile) { return grid.distance(tile, job.places[0]) == 1; });
  if (stand == nullptr || *stand == unit.place) return {};
  Commands both{{kMove, {unit.id}, reach.route_to(*stand).tiles}, std::move(job)};
  Sketch trial = sketch;
  return trial.apply(both[0]) || trial.check(both[1]) ? Commands() : both;
}

void add_unit_options(const Sketch& sketch, const Unit& unit, PlaceId aim,
                      std::vector<Option>& options) {
  const HexGrid& grid = sketch.data().grid;
  const HexReach reach(grid, sketch.costs(unit), unit.place, unit.points);
  const std::vector<PlaceId> stands = landings(sketch.state(), unit, reach);
  for (const PlaceId tile : std::span(stands).subspan(1))
    options.push_back(step_option(unit, reach.route_to(tile)));
  for (const PlaceId target : enemies_in_sight(sketch)) {
    if (auto option = attack_option(sketch, unit, reach, target))
      options.push_back(std::move(*option));
  }
  add_trap_clearing(sketch, unit, options);
  add_landings(sketch, unit, options);
  if (grid.has(aim) && aim != unit.place && std::ranges::count(options, aim, &Option::target) == 0)
    options.push_back(journey_option(sketch, unit, aim));
  add_tasks(sketch, unit, options);
}

}  // namespace redoubt::frontier
