#include "server/games/starfall/production.hpp"

#include <fmt/core.h>

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/play.hpp"
#include "server/games/starfall/technologies.hpp"

namespace redoubt::starfall {
namespace {

Effort production_within(const Data& data, const Empire& empire, const Yard& yard,
                         Credits credits) {
  if (yard.queue.empty()) return {};
  const std::int64_t factories = count_works(at_star(empire.colonies, yard.id), kFactories);
  return effort_within(credits,
                       std::min(factories * yard.pace / 100,
                                yard.repeats ? kMostCredits : points_wanted(data, empire, yard)),
                       factories, relief_of(data, empire));
}

void launch(Empire& empire, const Yard& yard, Stack ships) {
  const bool is_military = empire.designs[ships.design].is_military();
  const auto has_room = [&] { return empire.fleets.size() < kMostFleets; };
  for (; !is_military && ships.count > 0 && has_room(); --ships.count)
    add_ships(raise_fleet(empire, yard.id), {ships.design, 1});
  if (ships.count == 0) return;
  if (is_military && has_room() && with_id(empire.yards, yard.rally) != nullptr) {
    Fleet& fleet = raise_fleet(empire, yard.id);
    add_ships(fleet, ships);
    set_out(fleet, yard.rally, Mission::kRally);
    return;
  }
  add_ships(host_for(empire, yard.id, ships), ships);
}

/// A queue that repeats may be one entry longer than any other, while its first is half built.
void queue_again(Yard& yard, Stack ships) {
  if (!yard.queue.empty() && yard.queue.back().design == ships.design) {
    yard.queue.back().count = std::min(yard.queue.back().count + ships.count, kMostOrdered);
  } else if (yard.queue.size() <= kLongestQueue) {
    yard.queue.push_back(ships);
  }
}

void finish_ships(Play& play, Seat seat, Yard& yard) {
  Empire& empire = play.state.empires[seat];
  // Points that are left over wait for the next turn.
  for (std::size_t entry = 0; entry <= 2 * kLongestQueue && !yard.queue.empty(); ++entry) {
    Stack& first = yard.queue.front();
    const Design& design = empire.designs[first.design];
    const std::int64_t cost = ship_cost(play.data.ships, design);
    const auto built = static_cast<int>(std::min<std::int64_t>(
        yard.repeats && yard.queue.size() == 1 ? kMostOrdered : first.count, yard.points / cost));
    if (built == 0) return;
    yard.points -= built * cost;
    const Stack ships{first.design, built};
    launch(empire, yard, ships);
    Event& event = play.tell_at(yard.id, Audience::only(seat), News::kBuilt, seat, built);
    event.text = fmt::format("{} at {}", design.name, event.text);
    if (yard.repeats && yard.queue.size() == 1) return;
    first.count -= built;
    if (first.count == 0) yard.queue.erase(yard.queue.begin());
    if (yard.repeats) queue_again(yard, ships);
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
