// What each empire's colonies and fleets see, and what it remembers.
#pragma once

#include "server/games/starfall/state.hpp"

namespace redoubt::starfall {

int sensor_range(const Data& data, const Empire& empire);

/// Makes the star explored, and in sight until the next sweep. Returns whether it is new.
bool chart_star(Memory& memory, PlaceId star);

Contact contact_of(const Data& data, const State& state, Seat owner, const Fleet& fleet);

/// Every fleet, in order.
std::vector<Contact> all_contacts(const Data& data, const State& state);

/// Brings every Memory up to date. A star that has just passed out of sight gets a last look.
void sweep_sensors(const Data& data, State& state);

}  // namespace redoubt::starfall
