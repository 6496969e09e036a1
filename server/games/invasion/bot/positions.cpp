// Where a bot leaves its units: those that do not attack, and those that have won.
#include "server/games/invasion/bot/steps.hpp"
#include "server/games/invasion/movement.hpp"
#include "server/games/invasion/regroup.hpp"

namespace redoubt::invasion::bot {
namespace {

constexpr int kStarvation = 300;

/// How many of the side's units each place will hold if its attackers all come home.
IdVector<PlaceId, int> units_at_home(const Sketch& sketch) {
  IdVector<PlaceId, int> units(sketch.data.graph.size());
  for (const Piece& unit : sketch.known.army) {
    if (!can_move(sketch.data, unit)) continue;
    ++units[sketch.holds(unit.place) || unit.origin == kNowhere ? unit.place : unit.origin];
  }
  return units;
}

std::optional<PieceId> passenger_for(const Sketch& sketch, const Piece& carrier) {
  if (carrier.kind != Kind::kTransport) return std::nullopt;
  for (const PieceId handle : idle_units(sketch)) {
    if (can_carry(carrier, sketch.piece(handle))) return handle;
  }
  return std::nullopt;
}

void position_unit(Orders& orders, const Appraisal& appraisal, const PlaceSet& safe,
                   PieceId handle) {
  const Sketch& sketch = orders.sketch;
  const Piece& unit = sketch.piece(handle);
  const auto at_home = units_at_home(sketch);
  // Some attackers will stay where they win, so they count for half as guards of their homes.
  const auto value = [&](Kind kind, PlaceId place, int more) {
    const int guards = (at_home[place] + sketch.own(place).units()) / 2 + more;
    return appraisal.post_value(kind, place, guards) - (safe.has(place) ? 0 : kStarvation);
  };
  const auto fits = [&](PlaceId place, int more) {
    return sketch.holds(place) && at_home[place] + more <= sketch.data.stack_limit;
  };
  const Routes routes = routes_of(sketch, unit);
  Best<PlaceId> best{value(unit.kind, unit.place, 0)};
  for (const PlaceId place : routes.reached()) {
    if (fits(place, 1)) best.consider(place, value(unit.kind, place, 1));
  }
  if (!best.found) return;
  std::vector<PieceId> travellers = {handle};
  if (const auto passenger = passenger_for(sketch, unit); passenger && fits(*best.found, 2)) {
    const Kind kind = sketch.piece(*passenger).kind;
    if (value(kind, *best.found, 2) > value(kind, unit.place, -1)) travellers.push_back(*passenger);
  }
  orders.add(move_command(std::move(travellers), routes.to(*best.found)));
}

/// The cleared territories that would be in supply if all of them were taken.
PlaceSet worth_holding(const Sketch& sketch, const IdVector<PlaceId, Force>& survivors) {
  Sketch hoped = sketch;
  const PlaceSet cleared =
      sketch.data.graph.where([&](PlaceId place) { return !survivors[place].empty(); });
  for (const PlaceId place : cleared) hoped.take(place);
  return cleared & safe_ground(hoped);
}

void garrison(Orders& orders, const Appraisal& appraisal, const IdVector<PlaceId, Force>& survivors,
              PlaceId place, IdVector<PlaceId, int>& at_home) {
  const Sketch& sketch = orders.sketch;
  const PlaceSet safe = safe_ground(sketch);
  for (int held = staying_in(sketch, place).units(); held < sketch.data.stack_limit; ++held) {
    Best<PieceId> best{held == 0 ? kAnyScore : 0};
    for (const PieceId handle : idle_units(sketch)) {
      const Piece& unit = sketch.piece(handle);
      if (unit.place != place || !may_stay(survivors, unit)) continue;
      if (held == 0 && !takes_ground(unit.kind)) continue;
      const bool has_home =
          safe.has(unit.origin) && at_home[unit.origin] <= sketch.data.stack_limit;
      const int home =
          has_home ? appraisal.post_value(unit.kind, unit.origin, at_home[unit.origin]) : 0;
      best.consider(handle, appraisal.post_value(unit.kind, place, held + 1) - home);
    }
    if (!best.found) return;
    const PlaceId origin = sketch.piece(*best.found).origin;
    if (at_home.has(origin)) --at_home[origin];
    orders.add(stay_command(*best.found, place));
  }
}

}  // namespace

void hold_cities(Orders& orders, const Appraisal& appraisal) {
  if (appraisal.exposed().empty()) return;
  Sketch& sketch = orders.sketch;
  const PlaceSet at_risk =
      sketch.data.graph.where([&](PlaceId place) { return sketch.holds(place); }) &
      appraisal.exposed() & safe_ground(sketch);
  const auto cheapest = [&](const auto& qualifies) {
    Best<PieceId> best{kAnyScore};
    for (const PieceId handle : idle_units(sketch)) {
      const Piece& unit = sketch.piece(handle);
      if (qualifies(unit)) best.consider(handle, -appraisal.value_of(unit.kind, Team::kInvaders));
    }
    return best.found;
  };
  for (const PlaceId city : at_risk) {
    if (const auto guard = cheapest([&](const Piece& unit) { return unit.place == city; }))
      sketch.ordered.set(index_of(*guard) - 1);
  }
  for (const PlaceId city : at_risk) {
    if (sketch.own(city).units() > 0) continue;
    const auto guard = cheapest([&](const Piece& unit) {
      return takes_ground(unit.kind) && routes_of(sketch, unit).reached().has(city);
    });
    if (guard) orders.add(move_command({*guard}, routes_of(sketch, sketch.piece(*guard)).to(city)));
  }
}

void plan_positions(Orders& orders, const Appraisal& appraisal) {
  const Sketch& sketch = orders.sketch;
  const PlaceSet safe = safe_ground(sketch);
  std::vector<PieceId> units = idle_units(sketch);
  // Those in front go first and leave room; in each place transports go before their passengers.
  std::ranges::stable_sort(units, std::greater{}, [&](PieceId handle) {
    const Piece& unit = sketch.piece(handle);
    return std::pair(appraisal.outlook(Kind::kInfantry, unit.place),
                     sketch.data.kinds[unit.kind].move);
  });
  for (const PieceId unit : units) {
    if (sketch.is_free(unit)) position_unit(orders, appraisal, safe, unit);
  }
}

void plan_stays(Orders& orders, const Tuning& tuning, Random& random) {
  const Sketch& sketch = orders.sketch;
  const Appraisal appraisal(sketch, tuning, random);
  const auto survivors = survivors_of(sketch.data, sketch.known.field, sketch.known.army);
  auto at_home = units_at_home(sketch);
  for (const PlaceId place : worth_holding(sketch, survivors)) {
    garrison(orders, appraisal, survivors, place, at_home);
  }
}

}  // namespace redoubt::invasion::bot
