// Whose fleets are at which stars.
#pragma once

#include <map>

#include "server/games/starfall/state.hpp"

namespace redoubt::starfall {

/// One empire's fleets at one star.
struct Presence {
  Seat seat{};
  std::vector<Fleet*> fleets;
};

using Meetings = std::map<PlaceId, std::vector<Presence>>;

/// The fleets that are at stars; with a mission, only those that have it.
Meetings meetings_of(State& state, std::optional<Mission> mission = std::nullopt);

}  // namespace redoubt::starfall
