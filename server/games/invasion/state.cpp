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
  if (data.together) state.deciding = 1U << index_of(kDefender);
  return state;
}

std::vector<Seat> sides_in_turn(const Data& data, const Standing& standing) {
  if (!is_shared_turn(data, standing)) return {standing.turn};
  const std::size_t invaders = data.sides.size() - 1;
  std::vector<Seat> sides;
  sides.reserve(invaders);
  for (std::size_t later = 0; later < invaders; ++later)
    sides.push_back(static_cast<Seat>(1 + (standing.round - 1 + later) % invaders));
  return sides;
}

}  // namespace redoubt::invasion
