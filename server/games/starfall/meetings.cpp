#include "server/games/starfall/meetings.hpp"

namespace redoubt::starfall {

Meetings meetings_of(State& state, std::optional<Mission> mission) {
  Meetings meetings;
  for (const Seat seat : state.empires.ids()) {
    for (Fleet& fleet : state.empires[seat].fleets) {
      if (fleet.is_in_flight() || fleet.mission != mission.value_or(fleet.mission)) continue;
      std::vector<Presence>& present = meetings[fleet.place];
      if (present.empty() || present.back().seat != seat) present.push_back({seat});
      present.back().fleets.push_back(&fleet);
    }
  }
  return meetings;
}

}  // namespace redoubt::starfall
