#include "server/games/frontier/bot/orders.hpp"

namespace redoubt::frontier::bot {
namespace {

template <class Test>
int count_where(const State& state, Seat seat, Test test) {
  std::ptrdiff_t found = 0;
  for_each_unit(state, seat, [&](const Unit& unit) { found += test(unit) ? 1 : 0; });
  for (const Province& each : state.provinces) found += std::ranges::count_if(each.queue, test);
  return static_cast<int>(found);
}

}  // namespace

Orders::Orders(Sketch sketch, const Level& level, Random& random)
    : sketch_(std::move(sketch)), level_(&level), random_(&random), survey_(sketch_) {
  for (const Command& command : commands()) {
    drafted_.insert(drafted_.end(), command.pieces.begin(), command.pieces.end());
    if (command.kind == kExchange) {
      drafted_.push_back(building_handle(static_cast<PlaceId>(command.numbers[0])));
    }
  }
}

bool Orders::is_drafted(PieceId piece) const {
  return std::ranges::find(drafted_, piece) != drafted_.end();
}

std::vector<Unit> Orders::free_units(Kind kind) const {
  std::vector<Unit> units;
  for (const Unit& unit : state().units) {
    if (unit.owner == seat() && unit.kind == kind && !is_drafted(unit.id)) units.push_back(unit);
  }
  return units;
}

std::vector<PlaceId> Orders::centres() const {
  std::vector<PlaceId> centres;
  for (const Province& each : state().provinces) {
    if (each.owner == seat()) centres.push_back(each.centre);
  }
  return centres;
}

int Orders::count(Kind kind) const {
  return count_where(state(), seat(), [&](const auto& each) { return each.kind == kind; });
}

int Orders::count(Kit kit) const {
  return count_where(state(), seat(), [&](const auto& each) { return each.kit == kit; });
}

bool Orders::may_train(Recruit recruit) const {
  const std::optional<Recruit>& without = level().without;
  const bool is_left_out = without && without->kind == recruit.kind &&
                           (without->kit == Kit::kNone || without->kit == recruit.kit);
  return data().has(recruit) && !is_left_out;
}

bool Orders::pause() { return state().lists + 1 < level().looks && add(pause_order()); }

HexReach Orders::reach_of(const Unit& unit, int kept) const {
  return {grid(), sketch_.costs(unit), unit.place, unit.points - kept};
}

bool Orders::has_room(const Unit& unit, PlaceId tile) const {
  return tile == unit.place || unit_at(state(), tile) == nullptr;
}

bool Orders::walk(const Unit& unit, const HexReach& reach, PlaceId tile) {
  return tile == unit.place || add({kMove, {unit.id}, reach.route_to(tile).tiles});
}

void Orders::walk_to_best(const Unit& unit, int kept, const std::function<int(PlaceId)>& score) {
  const HexReach reach = reach_of(unit, kept);
  Best<PlaceId> best;
  for (const PlaceId tile : reach.tiles()) {
    if (has_room(unit, tile)) best.offer(score(tile), tile);
  }
  const PlaceId tile = best.value().value_or(unit.place);
  if (tile == unit.place && !unit.route.empty()) add(order(kCancel, unit.id));
  walk(unit, reach, tile);
}

bool flee(Orders& orders, const Unit& unit) {
  const Survey& survey = orders.survey();
  if (!orders.level().avoids_danger || survey.danger[unit.place] < unit.health) return false;
  orders.walk_to_best(unit, 0, [&](PlaceId tile) {
    const int from_home = survey.from_home.has(tile) ? survey.from_home.cost_to(tile) : 0;
    return -4 * survey.danger[tile] - from_home;
  });
  return true;
}

}  // namespace redoubt::frontier::bot
