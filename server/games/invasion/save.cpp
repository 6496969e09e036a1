// A State as tables. Each thing keeps its row for the whole match.
//   standing  round, turn, phase, winner, cities retaken
//   sides     lasers destroyed
//   deciding  a bit for each side that has a decision open; only where the invaders move together
//   places    owner
//   pieces    kind, side, place, origin (or -1), driven off
//   cards     pile
//   memory    for each team, for each place: round, side (or -1), a count of each kind
#include "server/games/invasion/state.hpp"
#include "server/rules/saved_row.hpp"

namespace redoubt::invasion {
namespace {

constexpr std::int64_t kLargestTally = 1'000'000;

SavedRow saved_row(const Data& data, const Table& table, std::size_t row) {
  return {table, row, data.sides.size(), data.graph.size()};
}

void decode_standing(const Data& data, const Save& save, State& state) {
  SavedRow cells = saved_row(data, save.table("standing"), 0);
  state.round = static_cast<std::uint32_t>(cells.within(1, data.rounds));
  state.turn = cells.seat();
  state.phase = cells.below<Phase>(index_of(Phase::kOver) + 1);
  state.winner = cells.below<Team>(kTeams.size());
  state.cities_retaken = cells.below<int>(kLargestTally);
  if (data.together)
    state.deciding =
        save.table("deciding").below<std::uint32_t>(0, 0, std::size_t{1} << data.sides.size());
  for (std::size_t side = 0; side < kMostSides; ++side) {
    state.lasers_destroyed[side] = save.table("sides").below<int>(side, 0, kLargestTally);
  }
}

void decode_pieces(const Data& data, const Table& table, State& state) {
  for (std::size_t row = 0; row < state.pieces.size(); ++row) {
    Piece& piece = state.pieces[row];
    SavedRow cells = saved_row(data, table, row);
    cells.within(index_of(piece.kind), index_of(piece.kind));
    cells.within(index_of(piece.side), index_of(piece.side));
    piece.place = cells.below<PlaceId>(data.places_and_trays());
    piece.origin = cells.place_or_none();
    piece.driven_off = cells.flag();
  }
}

void decode_memory(const Data& data, const Table& table, State& state) {
  std::size_t row = 0;
  for (const Team team : kTeams) {
    for (auto& [stack, round] : state.memory[team]) {
      SavedRow cells = saved_row(data, table, row++);
      round = static_cast<std::uint32_t>(cells.within(0, data.rounds));
      stack.side = cells.seat_or_none();
      for (std::size_t kind = 0; kind < kKinds; ++kind) {
        stack.force.values[kind] = cells.below<std::uint8_t>(kMostOfAKind + 1);
      }
    }
  }
}

}  // namespace

Save save_of(const State& state) {
  Save save;
  save.tables["standing"].add(state.round, state.turn, state.phase, state.winner,
                              state.cities_retaken);
  if (state.deciding != 0) save.tables["deciding"].add(state.deciding);
  Table& sides = save.tables["sides"];
  for (const int lasers : state.lasers_destroyed) sides.add(lasers);
  Table& places = save.tables["places"].for_rows(state.owners.size());
  for (const Seat owner : state.owners) places.add(owner);
  Table& pieces = save.tables["pieces"].for_rows(state.pieces.size());
  for (const Piece& piece : state.pieces) {
    pieces.add(piece.kind, piece.side, piece.place, cell_of(piece.origin), piece.driven_off);
  }
  Table& cards = save.tables["cards"].for_rows(state.cards.size());
  for (const Pile pile : state.cards) cards.add(pile);
  Table& memory = save.tables["memory"].for_rows(kTeams.size() * state.owners.size());
  for (const Team team : kTeams) {
    for (const auto& [stack, round] : state.memory[team]) {
      const auto& count = stack.force.values;
      memory.add(round, cell_of(stack.side), count[0], count[1], count[2], count[3], count[4],
                 count[5], count[6]);
    }
  }
  return save;
}

State state_of(const Data& data, const Save& save) {
  State state = opening_state(data);
  decode_standing(data, save, state);
  const Table& places = save.table("places");
  for (const PlaceId place : data.graph.places()) {
    state.owners[place] = places.below<Seat>(index_of(place), 0, data.sides.size());
  }
  decode_pieces(data, save.table("pieces"), state);
  for (const CardId card : data.cards.ids()) {
    state.cards[card] =
        save.table("cards").below<Pile>(index_of(card), 0, index_of(Pile::kDiscards) + 1);
  }
  decode_memory(data, save.table("memory"), state);
  return state;
}

}  // namespace redoubt::invasion
