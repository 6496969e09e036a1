// A State as tables. Each thing keeps its row for the whole match.
//   standing  round, turn, phase, winner, cities retaken
//   sides     lasers destroyed
//   places    owner
//   pieces    kind, side, place, origin (or -1), driven off
//   cards     pile
//   memory    for each team, for each place: round, side (or -1), a count of each kind
#include "server/games/invasion/state.hpp"

namespace redoubt::invasion {
namespace {

constexpr std::int64_t kLargestTally = 1'000'000;

template <class Id>
std::int64_t cell_of(Id id, Id none) {
  return id == none ? -1 : std::int64_t{index_of(id)};
}

template <class Id>
Id id_or(Id none, const Table& table, std::size_t row, std::size_t column, std::size_t count) {
  const std::int64_t cell = table.cell(row, column, -1, static_cast<std::int64_t>(count) - 1);
  return cell < 0 ? none : static_cast<Id>(cell);
}

void decode_standing(const Data& data, const Save& save, State& state) {
  const Table& standing = save.table("standing");
  state.round = static_cast<std::uint32_t>(standing.cell(0, 0, 1, data.rounds));
  state.turn = standing.below<Seat>(0, 1, data.sides.size());
  state.phase = standing.below<Phase>(0, 2, index_of(Phase::kOver) + 1);
  state.winner = standing.below<Team>(0, 3, kTeams.size());
  state.cities_retaken = standing.below<int>(0, 4, kLargestTally);
  for (std::size_t side = 0; side < kMostSides; ++side) {
    state.lasers_destroyed[side] = save.table("sides").below<int>(side, 0, kLargestTally);
  }
}

void decode_pieces(const Data& data, const Table& table, State& state) {
  for (std::size_t row = 0; row < state.pieces.size(); ++row) {
    Piece& piece = state.pieces[row];
    table.cell(row, 0, index_of(piece.kind), index_of(piece.kind));
    table.cell(row, 1, index_of(piece.side), index_of(piece.side));
    piece.place = table.below<PlaceId>(row, 2, data.places_and_trays());
    piece.origin = id_or(kNowhere, table, row, 3, data.graph.size());
    piece.driven_off = table.below<bool>(row, 4, 2);
  }
}

void decode_memory(const Data& data, const Table& table, State& state) {
  std::size_t row = 0;
  for (const Team team : kTeams) {
    for (auto& [stack, round] : state.memory[team]) {
      round = static_cast<std::uint32_t>(table.cell(row, 0, 0, data.rounds));
      stack.side = id_or(kNobody, table, row, 1, data.sides.size());
      for (std::size_t kind = 0; kind < kKinds; ++kind) {
        stack.force.values[kind] = table.below<std::uint8_t>(row, 2 + kind, kMostOfAKind + 1);
      }
      ++row;
    }
  }
}

}  // namespace

Save encode_state(const State& state) {
  Save save;
  save.tables["standing"].add(state.round, state.turn, state.phase, state.winner,
                              state.cities_retaken);
  Table& sides = save.tables["sides"];
  for (const int lasers : state.lasers_destroyed) sides.add(lasers);
  Table& places = save.tables["places"].for_rows(state.owners.size());
  for (const Seat owner : state.owners) places.add(owner);
  Table& pieces = save.tables["pieces"].for_rows(state.pieces.size());
  for (const Piece& piece : state.pieces) {
    pieces.add(piece.kind, piece.side, piece.place, cell_of(piece.origin, kNowhere),
               piece.driven_off);
  }
  Table& cards = save.tables["cards"].for_rows(state.cards.size());
  for (const Pile pile : state.cards) cards.add(pile);
  Table& memory = save.tables["memory"].for_rows(kTeams.size() * state.owners.size());
  for (const Team team : kTeams) {
    for (const auto& [stack, round] : state.memory[team]) {
      const auto& count = stack.force.values;
      memory.add(round, cell_of(stack.side, kNobody), count[0], count[1], count[2], count[3],
                 count[4], count[5], count[6]);
    }
  }
  return save;
}

State decode_state(const Data& data, const Save& save) {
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
