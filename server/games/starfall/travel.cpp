#include "server/games/starfall/travel.hpp"

#include <utility>

#include "server/games/starfall/fleets.hpp"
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
    const auto away = [&](PlaceId star) {
      return squared_distance(data.galaxy.stars[fleet.place], data.galaxy.stars[star]);
    };
    for (const PlaceId star : unexplored) {
      if (fleet.goal == kNowhere || away(star) < away(fleet.goal)) fleet.goal = star;
    }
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

}  // namespace

int fuel_range(const Data& data, const Empire& empire) {
  return data.range.at(empire.levels[kRange]);
}

int fleet_speed(const Data& data, const Empire& empire) {
  return data.speed.at(empire.levels[kSpeed]);
}

bool is_in_range(const Data& data, const Empire& empire, PlaceId star) {
  const std::int64_t range = fuel_range(data, empire);
  return std::ranges::any_of(empire.yards, [&](const Yard& yard) {
    return squared_distance(data.galaxy.stars[yard.id], data.galaxy.stars[star]) <= range * range;
  });
}

PlaceSet stars_in_range(const Data& data, const Empire& empire) {
  PlaceSet stars(data.galaxy.stars.size());
  for (const Yard& yard : empire.yards) {
    data.near_stars.each_within(data.galaxy.stars[yard.id], fuel_range(data, empire),
                                [&](std::uint32_t star) { stars.add(PlaceId{star}); });
  }
  return stars;
}

int journey_length(const Data& data, PlaceId from, PlaceId to) {
  const StarPoint start = data.galaxy.stars[from];
  const StarPoint end = data.galaxy.stars[to];
  return light_years(start, end) +
         light_years_in_nebulae(data.galaxy, start, end) * (data.nebula_slowness - 1);
}

int turns_between(const Data& data, const Empire& empire, PlaceId from, PlaceId to) {
  const int speed = fleet_speed(data, empire);
  return (journey_length(data, from, to) + speed - 1) / speed;
}

int turns_left(const Data& data, const Empire& owner, const Fleet& fleet) {
  if (fleet.goal == kNowhere) return 0;
  const int speed = fleet_speed(data, owner);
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
      fleet.flown += fleet_speed(play.data, empire);
      if (fleet.flown >= journey_length(play.data, fleet.place, fleet.goal))
        arrive(play, seat, fleet);
    }
  }
}

}  // namespace redoubt::starfall
