#include "server/games/invasion/state.hpp"

namespace redoubt::invasion {

State opening_state(const Data& data) {
  State state;
  state.owners.assign(data.graph.size(), kDefender);
  for (const Seat seat : data.sides.ids()) {
    const SideData& side = data.sides[seat];
    for (const PlaceId zone : side.zones) state.owners[zone] = seat;
    for (const Kind kind : IdRange<Kind>(kKinds)) {
      const bool in_reserve = kind == Kind::kPartisan || kind == Kind::kLaser;
      state.pieces.insert(
          state.pieces.end(), side.army[kind],
          {.kind = kind, .side = seat, .place = in_reserve ? side.fallen : side.staging});
    }
  }
  state.cards.assign(data.cards.size(), Pile::kDeck);
  for (const Team team : kTeams) state.memory[team].resize(data.graph.size());
  return state;
}

}  // namespace redoubt::invasion
