#include "server/games/frontier/standing_orders.hpp"

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/fire.hpp"
#include "server/games/frontier/march.hpp"
#include "server/games/frontier/movement.hpp"
#include "server/games/frontier/orders.hpp"
#include "server/games/frontier/spotting.hpp"
#include "server/games/frontier/victory.hpp"

namespace redoubt::frontier {
namespace {

/// True if it met a threat.
bool take_way(Play& play, Unit& unit, std::vector<PlaceId> way) {
  const PieceId id = unit.id;
  unit.set_route(std::move(way));
  const March done = march(play, unit.owner, id, !is_last_list(play.data, play.state));
  if (Unit* survivor = unit_of(play.state, play.state.seat, id)) survivor->route.clear();
  return done.met_threat;
}

/// To the unexplored tile that has most others around it for the least walking, clear of the
/// garrisons and soldiers that the side knows of. Empty if there is none.
std::vector<PlaceId> way_to_explore(const Data& data, const State& state, const Unit& unit) {
  constexpr int kMostWeighed = 60;
  const Memory& memory = state.memories[unit.owner];
  EntryCosts costs = known_costs(data, state, unit);
  const auto keep_clear = [&](const auto& enemy) {
    const int range =
        std::min(data.kinds[enemy.kind].range + 1, data.grid.distance(enemy.place, unit.place) - 1);
    for (const PlaceId tile : data.grid.within(enemy.place, std::max(range, 0)))
      costs[tile] = kClosedTile;
  };
  for (const Building& each : memory.buildings) {
    if (has_garrison(each.kind)) keep_clear(each);
  }
  for (const Unit& each : state.units) {
    if (each.owner != unit.owner && is_soldier(each.kind) && sees_unit(state, unit.owner, each))
      keep_clear(each);
  }
  const HexReach reach(data.grid, costs, unit.place);
  const auto is_unexplored = [&](PlaceId tile) { return !memory.explored.has(tile); };
  std::pair<std::ptrdiff_t, PlaceId> best{0, unit.place};
  int weighed = 0;
  for (const PlaceId tile : reach.tiles()) {
    if (!is_unexplored(tile)) continue;
    const auto around = std::ranges::count_if(data.grid.within(tile, 2), is_unexplored);
    best = std::max(best, {1000 * around / (4 + reach.cost_to(tile)), tile});
    if (++weighed == kMostWeighed) break;
  }
  return reach.route_to(best.second).tiles;
}

/// It chooses again after each step, since each shows more.
bool explore_on(Play& play, PieceId id) {
  State& state = play.state;
  for (Unit* unit = unit_of(state, state.seat, id); unit != nullptr && unit->points > 0;) {
    const PlaceId from = unit->place;
    unit->route = way_to_explore(play.data, state, *unit);
    if (unit->route.empty()) {
      unit->drop_orders();
      play.tell(only(state.seat), News::kExplored, {from}, unit->kind, from);
      return false;
    }
    unit->route.resize(next_hop(play.data, state, *unit).tiles);
    const bool met_threat = take_way(play, *unit, unit->route);
    unit = unit_of(state, state.seat, id);
    if (met_threat && unit != nullptr) unit->drop_orders();
    if (met_threat) return true;
    if (unit != nullptr && unit->place == from) break;
  }
  return false;
}

void stand_watch(const Data& data, Unit& unit) {
  unit.drop_orders();
  unit.is_watching = is_soldier(unit.kind) && data.kinds[unit.kind].damage > 0;
}

bool rally_on(Play& play, Unit& unit) {
  constexpr int kNearEnough = 2;
  const PieceId id = unit.id;
  std::vector<PlaceId> way = approach(play.data, play.state, unit, unit.target, 1);
  const bool is_stuck = way.empty() && unit.points == play.data.kinds[unit.kind].moves;
  const bool met_threat = take_way(play, unit, std::move(way));
  Unit* after = unit_of(play.state, play.state.seat, id);
  if (after != nullptr && after->task == Task::kRally &&
      (is_stuck || play.data.grid.distance(after->place, after->target) <= kNearEnough))
    stand_watch(play.data, *after);
  return met_threat;
}

/// The weakest soldier in range, or else the objective if a shot at it can do anything.
PlaceId target_on_the_march(const Data& data, const State& state, const Unit& unit) {
  std::pair best{std::numeric_limits<int>::max(), kNowhere};
  for (const Unit& enemy : state.units) {
    if ((is_soldier(enemy.kind) || enemy.place == unit.target) &&
        !check_attack(data, state, unit, enemy.place))
      best = std::min(best, {enemy.health, enemy.place});
  }
  if (best.second != kNowhere || check_attack(data, state, unit, unit.target)) return best.second;
  const Building* objective = building_at(state, unit.target);
  return can_capture(unit.kind) || objective->garrison > 0 ? unit.target : kNowhere;
}

bool march_on(Play& play, PieceId id) {
  const Data& data = play.data;
  State& state = play.state;
  Unit* unit = unit_of(state, state.seat, id);
  const Building* objective = known_objective(state, state.seat, unit->target);
  if (objective == nullptr) {
    stand_watch(data, *unit);
    return false;
  }
  if (target_on_the_march(data, state, *unit) == kNowhere) {
    // What is out of sight is found by walking into it.
    const bool is_seen = sees_enemy_at(state, state.seat, unit->target);
    std::vector<PlaceId> way =
        approach(data, state, *unit, unit->target,
                 is_seen ? data.kinds[unit->kind].range : int{objective->kind != Kind::kFlag});
    if (!is_seen && data.grid.distance(way.empty() ? unit->place : way.back(), unit->target) == 1)
      way.push_back(unit->target);
    if (take_way(play, *unit, std::move(way))) return true;
    unit = unit_of(state, state.seat, id);
  }
  const PlaceId target = unit != nullptr ? target_on_the_march(data, state, *unit) : kNowhere;
  return target != kNowhere && attack_and_look(play, unit->place, target);
}

bool follow_order(Play& play, PieceId id) {
  Unit& unit = *unit_of(play.state, play.state.seat, id);
  if (unit.task == Task::kNone) {
    if (!unit.route.empty() && knows_danger_at(play.state, unit, unit.route.back()))
      unit.route.pop_back();
    return march(play, unit.owner, id, !is_last_list(play.data, play.state)).met_threat;
  }
  if (unit.points == 0 || unit.morale >= Morale::kFallingBack) return false;
  if (unit.task == Task::kExplore) return explore_on(play, id);
  return unit.task == Task::kRally ? rally_on(play, unit) : march_on(play, id);
}

}  // namespace

const Building* known_objective(const State& state, Seat seat, PlaceId tile) {
  const Building* seen = entry_at(state.memories[seat].buildings, tile);
  return seen != nullptr && (has_garrison(seen->kind) || seen->kind == Kind::kFlag) ? seen
                                                                                    : nullptr;
}

bool attack_and_look(Play& play, PlaceId from, PlaceId target) {
  attack(play, from, target);
  const Province* taken = province_of(play.state, play.state.seat, target);
  return !play.state.is_over && taken != nullptr && taken->centre == target &&
         sights_threat(play, target);
}

bool follow_standing_orders(Play& play) {
  const HexGrid& grid = play.data.grid;
  // Of those with a task, guns go first to leave a capture to infantry, and then those in front.
  std::vector<std::tuple<int, int, PieceId>> queue;
  for (const Unit& unit : play.state.units) {
    if (unit.owner != play.state.seat) continue;
    if (unit.task != Task::kNone) {
      queue.emplace_back(unit.kind == Kind::kGun ? 1 : 2,
                         unit.target != kNowhere ? grid.distance(unit.place, unit.target) : 0,
                         unit.id);
    } else if (!unit.route.empty()) {
      queue.emplace_back(0, 0, unit.id);
    }
  }
  std::ranges::sort(queue);
  for (const auto& entry : queue) {
    const bool met_threat = follow_order(play, std::get<PieceId>(entry));
    end_battle_if_won(play);
    if (play.state.is_over || (met_threat && !is_last_list(play.data, play.state))) return false;
  }
  return true;
}

}  // namespace redoubt::frontier
