#include "server/games/starfall/production.hpp"

#include <fmt/core.h>

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/play.hpp"

namespace redoubt::starfall {
namespace {

Effort production_within(const Data& data, const Empire& empire, const Yard& yard,
                         Credits credits) {
  if (yard.queue.empty()) return {};
  const std::int64_t factories = count_works(at_star(empire.colonies, yard.id), kFactories);
  return effort_within(credits,
                       std::min(factories * yard.pace / 100, points_wanted(data, empire, yard)),
                       factories, data.relief.at(empire.levels[kOverrun]));
}

void launch(Empire& empire, PlaceId star, Stack ships) {
  const bool is_armed = empire.designs[ships.design].is_armed();
  for (; !is_armed && ships.count > 0 && empire.fleets.size() < kMostFleets; --ships.count)
    add_ships(raise_fleet(empire, star), {ships.design, 1});
  if (ships.count == 0) return;
  const auto host = std::ranges::find_if(empire.fleets, [&](const Fleet& fleet) {
    return fleet.place == star && fleet.is_idle() &&
           ships_of(fleet, ships.design) + ships.count <= kMostShips &&
           (strength_of(empire, fleet).armed_tonnage > 0) == is_armed;
  });
  add_ships(host == empire.fleets.end() ? raise_fleet(empire, star) : *host, ships);
}

void finish_ships(Play& play, Seat seat, Yard& yard) {
  Empire& empire = play.state.empires[seat];
  while (!yard.queue.empty()) {
    Stack& first = yard.queue.front();
    const Design& design = empire.designs[first.design];
    const std::int64_t cost = ship_cost(play.data.ships, design);
    const auto built = static_cast<int>(std::min<std::int64_t>(first.count, yard.points / cost));
    if (built == 0) return;
    yard.points -= built * cost;
    launch(empire, yard.id, {first.design, built});
    Event& event = play.tell_at(yard.id, Audience::only(seat), News::kBuilt, seat, built);
    event.text = fmt::format("{} at {}", design.name, event.text);
    first.count -= built;
    if (first.count == 0) yard.queue.erase(yard.queue.begin());
  }
}

}  // namespace

std::int64_t points_wanted(const Data& data, const Empire& empire, const Yard& yard) {
  std::int64_t points = -yard.points;
  for (const Stack& entry : yard.queue)
    points += entry.count * ship_cost(data.ships, empire.designs[entry.design]);
  return std::max<std::int64_t>(points, 0);
}

Effort production_of(const Data& data, const Empire& empire, const Yard& yard) {
  return production_within(data, empire, yard, kMostCredits);
}

void build_ships(Play& play, Seat seat) {
  Empire& empire = play.state.empires[seat];
  for (Yard& yard : empire.yards) {
    const Effort effort = production_within(play.data, empire, yard, empire.reserve);
    empire.reserve -= effort.cost;
    yard.points += effort.points;
    finish_ships(play, seat, yard);
  }
}

}  // namespace redoubt::starfall
