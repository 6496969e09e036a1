// The board as owners and counts. Rules read a Field, whether it is the real one or what a seat
// knows.
#pragma once

#include "server/games/invasion/state.hpp"

namespace redoubt::invasion {

struct Field {
  IdVector<PlaceId, Seat> owners;
  ByTeam<IdVector<PlaceId, Stack>> stacks;  ///< Trays too.

  const Force& friends(Seat side, PlaceId place) const {
    return stacks[team_of(side)][place].force;
  }
  const Force& foes(Seat side, PlaceId place) const {
    return stacks[foe_of(team_of(side))][place].force;
  }
  bool is_hostile(Seat side, PlaceId place) const {
    return team_of(owners[place]) != team_of(side);
  }

  /// Moves the piece, and its count with it.
  void shift(Piece& piece, PlaceId to) {
    Stack& left = stacks[team_of(piece.side)][piece.place];
    --left.force[piece.kind];
    if (left.force.empty()) left.side = kNobody;
    piece.place = to;
    count(piece);
  }
  void count(const Piece& piece) {
    Stack& stack = stacks[team_of(piece.side)][piece.place];
    ++stack.force[piece.kind];
    stack.side = piece.side;
  }

  bool operator==(const Field&) const = default;
};

inline Field field_of(const Data& data, const State& state) {
  Field field{state.owners};
  for (const Team team : kTeams) field.stacks[team].resize(data.places_and_trays());
  for (const Piece& piece : state.pieces) field.count(piece);
  return field;
}

inline PlaceSet held_by(const Data& data, const Field& field, Seat side) {
  return data.graph.where([&](PlaceId place) { return field.owners[place] == side; });
}

}  // namespace redoubt::invasion
