#include "server/games/starfall/travel.hpp"

#include <utility>

#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/play.hpp"
#include "server/games/starfall/sensors.hpp"

namespace redoubt::starfall {
namespace {

/// Gives each explorer that waits at a star a goal that no other fleet of the empire has.
void aim_explorers(const Data& data, Empire& empire, const Memory& memory) {
  const auto is_waiting = [](const Fleet& fleet) {
    return fleet.mission == Mission::kExplore && fleet.goal == kNowhere;
  };
  if (std::ranges::none_of(empire.fleets, is_waiting)) return;
  PlaceSet unexplored = stars_in_range(data, empire);
  for (const Memory::Visit& visit : memory.explored) unexplored.remove(visit.id);
  for (const Fleet& fleet : empire.fleets) {
    if (fleet.goal != kNowhere) unexplored.remove(fleet.goal);
  }
  for (Fleet& fleet : empire.fleets) {
    if (!is_waiting(fleet)) continue;
    fleet.goal = nearest_star(data, fleet.place, unexplored);
    if (fleet.goal == kNowhere) return;
    unexplored.remove(fleet.goal);
  }
}

void arrive(Play& play, Seat seat, Fleet& fleet) {
  const PlaceId from = std::exchange(fleet.place, fleet.goal);
  fleet.goal = kNowhere;
  fleet.flown = 0;
  const Strength strength = strength_of(play.state.empires[seat], fleet);
  const Audience owner = Audience::only(seat);
  play.tell_at(fleet.place, owner, News::kArrived, seat, strength.kind(), strength.ships).places = {
      from, fleet.place};
  if (chart_star(play.state.memories[seat], fleet.place)) {
    play.tell_at(fleet.place, owner, News::kExplored, seat,
                 play.state.universe->systems[fleet.place].planets.size());
  }
}

/// Light years a turn, as far as the owner knows.
int speed_between(const Data& data, const Empire& empire, PlaceId from, PlaceId to) {
  const bool has_gates = empire.boosts[Boost::kGates] > 0 &&
                         with_id(empire.yards, from) != nullptr &&
                         with_id(empire.yards, to) != nullptr;
  return has_gates ? std::max(journey_length(data, from, to), 1) : fleet_speed(data, empire);
}

/// The strongest slowing field at its goal counts, unless the fleet's owner has a colony there.
int flight_of(const Play& play, Seat seat, const Fleet& fleet) {
  const State& state = play.state;
  const int speed = speed_between(play.data, state.empires[seat], fleet.place, fleet.goal);
  int slowing = 0;
  for (const Seat other : state.empires.ids()) {
    const Empire& holder = state.empires[other];
    if (holder.boosts[Boost::kSlowing] > slowing && with_id(holder.yards, fleet.goal) != nullptr &&
        are_hostile(state.pacts, seat, other) &&
        with_id(state.empires[seat].yards, fleet.goal) == nullptr)
      slowing = holder.boosts[Boost::kSlowing];
  }
  return std::max(speed * (100 - slowing) / 100, 1);
}

void gather_at_rally_points(const Data& data, Empire& empire) {
  const std::size_t count = empire.fleets.size();
  for (std::size_t at = 0; at < count; ++at) {
    if (empire.fleets[at].mission != Mission::kRally || empire.fleets[at].is_in_flight()) continue;
    const PlaceId star = empire.fleets[at].place;
    for (const Stack& stack : std::exchange(empire.fleets[at].stacks, {}))
      add_ships(host_for(empire, star, stack), stack);
  }
  tidy_fleets(data, empire);
}

}  // namespace

int fuel_range(const Data& data, const Empire& empire) {
  return std::max(data.range.at(empire.levels[kRange]) + empire.boosts[Boost::kRange], 1);
}

int fleet_speed(const Data& data, const Empire& empire) {
  return std::max(data.speed.at(empire.levels[kSpeed]) + empire.boosts[Boost::kSpeed], 1);
}

bool is_in_range(const Data& data, const Empire& empire, PlaceId star) {
  const std::int64_t range = fuel_range(data, empire);
  const auto is_near = [&](PlaceId base) {
    return squared_distance(data.galaxy.stars[base], data.galaxy.stars[star]) <= range * range;
  };
  return std::ranges::any_of(empire.yards, is_near, &Yard::id) ||
         std::ranges::any_of(empire.ally_stars, is_near);
}

PlaceSet stars_in_range(const Data& data, const Empire& empire) {
  PlaceSet stars(data.galaxy.stars.size());
  const auto add_around = [&](PlaceId base) {
    data.near_stars.each_within(data.galaxy.stars[base], fuel_range(data, empire),
                                [&](std::uint32_t star) { stars.add(PlaceId{star}); });
  };
  std::ranges::for_each(empire.yards, add_around, &Yard::id);
  std::ranges::for_each(empire.ally_stars, add_around);
  return stars;
}

PlaceId nearest_star(const Data& data, PlaceId from, const PlaceSet& candidates) {
  std::pair best{std::numeric_limits<std::int64_t>::max(), kNowhere};
  for (const PlaceId star : candidates)
    best =
        std::min(best, {squared_distance(data.galaxy.stars[from], data.galaxy.stars[star]), star});
  return best.second;
}

int journey_length(const Data& data, PlaceId from, PlaceId to) {
  const StarPoint start = data.galaxy.stars[from];
  const StarPoint end = data.galaxy.stars[to];
  return light_years(start, end) +
         light_years_in_nebulae(data.galaxy, start, end) * (data.nebula_slowness - 1);
}

int turns_between(const Data& data, const Empire& empire, PlaceId from, PlaceId to) {
  const int speed = speed_between(data, empire, from, to);
  return (journey_length(data, from, to) + speed - 1) / speed;
}

int turns_left(const Data& data, const Empire& owner, const Fleet& fleet) {
  if (fleet.goal == kNowhere) return 0;
  const int speed = speed_between(data, owner, fleet.place, fleet.goal);
  return (journey_length(data, fleet.place, fleet.goal) - fleet.flown + speed - 1) / speed;
}

int thousandths_flown(const Data& data, const Fleet& fleet) {
  if (!fleet.is_in_flight()) return 0;
  return fleet.flown * 1000 / journey_length(data, fleet.place, fleet.goal);
}

void move_fleets(Play& play) {
  for (const Seat seat : play.state.empires.ids()) {
    Empire& empire = play.state.empires[seat];
    aim_explorers(play.data, empire, play.state.memories[seat]);
    for (Fleet& fleet : empire.fleets) {
      if (fleet.goal == kNowhere) continue;
      fleet.flown += flight_of(play, seat, fleet);
      if (fleet.flown >= journey_length(play.data, fleet.place, fleet.goal))
        arrive(play, seat, fleet);
    }
    gather_at_rally_points(play.data, empire);
  }
}

}  // namespace redoubt::starfall
