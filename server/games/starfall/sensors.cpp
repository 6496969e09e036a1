#include "server/games/starfall/sensors.hpp"

#include <utility>

#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/travel.hpp"
#include "server/rules/game.hpp"

namespace redoubt::starfall {
namespace {

StarPoint point_of_contact(const Data& data, const Contact& contact) {
  const StarPoint from = data.galaxy.stars[contact.place];
  if (contact.goal == kNowhere) return from;
  const StarPoint to = data.galaxy.stars[contact.goal];
  const auto nearest = [&](int start, int end) {
    return (start * (1000 - contact.along) + end * contact.along + 500) / 1000;
  };
  return {nearest(from.x, to.x), nearest(from.y, to.y)};
}

/// Every empire's colonies and fleets, by where they are.
class Sensors {
 public:
  Sensors(const Data& data, const State& state, std::span<const Contact> fleets) {
    for (const Seat seat : state.empires.ids()) {
      ranges_.push_back(sensor_range(data, state.empires[seat]));
      const Seat ally = ally_of(state.pacts, seat);
      audiences_.push_back(Audience::only(seat) | Audience::only(ally == kNobody ? seat : ally));
    }
    const auto add = [&](Seat owner, StarPoint point) {
      if (!points_.empty() && points_.back() == point && owners_.back() == owner) return;
      points_.push_back(point);
      owners_.push_back(owner);
    };
    for (const Contact& fleet : fleets) add(fleet.owner, point_of_contact(data, fleet));
    for (const Seat seat : state.empires.ids()) {
      for (const Yard& yard : state.empires[seat].yards) add(seat, data.galaxy.stars[yard.id]);
    }
    vicinity_ = PointGrid(data.galaxy, points_);
  }

  Audience watchers_of(StarPoint point) const {
    Audience watchers;
    vicinity_.each_within(point, std::ranges::max(ranges_), [&](std::uint32_t sensor) {
      const std::int64_t range = ranges_[owners_[sensor]];
      if (squared_distance(point, points_[sensor]) <= range * range)
        watchers = watchers | audiences_[owners_[sensor]];
    });
    return watchers;
  }

 private:
  IdVector<Seat, int> ranges_;
  IdVector<Seat, Audience> audiences_;  ///< Each empire with its ally.
  std::vector<StarPoint> points_;
  std::vector<Seat> owners_;
  PointGrid vicinity_;
};

std::vector<Holding> all_holdings(const State& state) {
  std::vector<Holding> holdings;
  for (const Seat seat : state.empires.ids()) {
    for (const Colony& colony : state.empires[seat].colonies)
      holdings.push_back({colony.id, seat, colony.population, colony.works[kBases]});
  }
  std::ranges::sort(holdings, {}, &Holding::id);
  return holdings;
}

void look_at_stars(State& state, Seat seat, const IdVector<PlaceId, Audience>& watchers,
                   const std::vector<Holding>& truth) {
  Memory& memory = state.memories[seat];
  const std::vector<Holding> remembered = std::exchange(memory.holdings, {});
  for (Memory::Visit& visit : memory.explored) {
    const bool is_in_sight = watchers[visit.id].has(seat);
    const bool is_looked_at = is_in_sight || visit.seen_round == 0;
    for (const Holding& holding : at_star(is_looked_at ? truth : remembered, visit.id)) {
      if (holding.owner != seat && !state.empires[holding.owner].is_out())
        memory.holdings.push_back(holding);
    }
    if (is_looked_at) visit.seen_round = is_in_sight ? 0 : state.round;
  }
}

}  // namespace

int sensor_range(const Data& data, const Empire& empire) {
  return std::max(data.sensor_range + empire.boosts[Boost::kSensors], 0);
}

bool chart_star(Memory& memory, PlaceId star) {
  const auto at = std::ranges::lower_bound(memory.explored, star, {}, &Memory::Visit::id);
  if (at != memory.explored.end() && at->id == star) {
    at->seen_round = 0;
    return false;
  }
  memory.explored.insert(at, {star});
  return true;
}

Contact contact_of(const Data& data, const State& state, Seat owner, const Fleet& fleet) {
  const Strength strength = strength_of(state.empires[owner], fleet);
  return {.owner = owner,
          .place = fleet.place,
          .goal = fleet.is_in_flight() ? fleet.goal : kNowhere,
          .along = thousandths_flown(data, fleet),
          .kind = strength.kind(),
          .ships = strength.ships,
          .tonnage = strength.tonnage,
          .armed_tonnage = strength.armed_tonnage};
}

std::vector<Contact> all_contacts(const Data& data, const State& state) {
  std::vector<Contact> contacts;
  for (const Seat seat : state.empires.ids()) {
    for (const Fleet& fleet : state.empires[seat].fleets)
      contacts.push_back(contact_of(data, state, seat, fleet));
  }
  std::ranges::sort(contacts);
  return contacts;
}

void sweep_sensors(const Data& data, State& state) {
  const std::vector<Contact> fleets = all_contacts(data, state);
  const Sensors sensors(data, state, fleets);
  const std::vector<Holding> holdings = all_holdings(state);
  IdVector<PlaceId, Audience> star_watchers;
  star_watchers.reserve(data.galaxy.stars.size());
  for (const StarPoint star : data.galaxy.stars) star_watchers.push_back(sensors.watchers_of(star));
  for (const Seat seat : state.empires.ids()) {
    look_at_stars(state, seat, star_watchers, holdings);
    state.memories[seat].contacts.clear();
  }
  for (const Contact& fleet : fleets) {
    const Audience watchers = sensors.watchers_of(point_of_contact(data, fleet));
    for (const Seat seat : state.empires.ids()) {
      if (seat != fleet.owner && watchers.has(seat)) state.memories[seat].contacts.push_back(fleet);
    }
  }
}

}  // namespace redoubt::starfall
