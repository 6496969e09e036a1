#include "server/games/skirmish/bot.hpp"

#include <algorithm>

namespace redoubt::skirmish {

Commands finish_turn(const Field& field, const Knowledge& known, Draft draft, bool spreads,
                     Random& random) {
  Commands list(draft.begin(), draft.end());
  Turn turn = Turn::after(field, known, draft).value();
  for (auto ready = turn.ready(); !ready.empty(); ready = turn.ready()) {
    const auto& at = turn.known().seen.at;
    const auto crowd = [&](PlaceId place) { return std::ranges::count(at, place); };
    std::tuple<std::int64_t, std::uint64_t, PieceId, PlaceId> best{-field.stack_limit, 0, {}, {}};
    for (const PieceId unit : ready) {
      for (const PlaceId to : field.graph.links(at[unit])) {
        if (!turn.has_room(to)) continue;
        best = std::max(best, {spreads ? crowd(at[unit]) - crowd(to) : 0, random.next(), unit, to});
      }
    }
    const auto [gain, luck, unit, to] = best;
    turn.move(unit, to);
    list.push_back(move_of(unit, to));
  }
  return list;
}

State guess_state(const Field& field, const Knowledge& known, Random& random) {
  std::vector<PlaceId> unseen;
  for (const PlaceId place : field.graph.places()) {
    if (!known.sight.has(place)) unseen.push_back(place);
  }
  random.shuffle(unseen);
  // Full stacks need no more territories than the real units stand on, so there are enough.
  State state = known.seen;
  std::size_t used = 0;
  Seat owner = kNobody;
  int room = 0;
  for (const PieceId unit : state.at.ids()) {
    if (state.at[unit] != kNowhere) continue;
    if (std::exchange(owner, field.owners[unit]) != field.owners[unit] || room == 0) {
      room = field.stack_limit;
      ++used;
    }
    state.at[unit] = unseen.at(used - 1);
    --room;
  }
  return state;
}

}  // namespace redoubt::skirmish
