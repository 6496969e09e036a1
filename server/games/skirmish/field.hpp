// What Skirmish is played on and with, where the units stand, and who can see them.
#pragma once

#include <vector>

#include "server/rules/game_source.hpp"
#include "server/rules/graph.hpp"

namespace redoubt::skirmish {

/// All that is fixed for a match.
struct Field {
  Graph graph;
  IdVector<PlaceId, std::string> names;
  IdVector<PieceId, Seat> owners;  ///< Every seat uses the same ids for them.
  IdVector<PieceId, PlaceId> starts;
  IdVector<Seat, std::uint32_t> first_units;  ///< Each army's ids run on to the next one's first.
  std::uint32_t seats = 0;
  std::uint32_t rounds = 0;
  std::size_t moves_a_turn = 0;
  int stack_limit = 0;
};

/// Reads the data and the board, and describes them in the catalogue. Throws InputError.
Field read_field(const GameSource& source, pb::Catalogue& catalogue);

struct State {
  std::uint32_t turn = 0;  ///< How many have been played.
  IdVector<PieceId, PlaceId> at;
};

struct Knowledge {
  Seat viewer{};
  PlaceSet sight;
  State seen;  ///< A unit that is out of sight is at kNowhere.
};

inline bool is_over(const Field& field, const State& state) {
  return state.turn / field.seats >= field.rounds;
}

Knowledge knowledge_of(const Field& field, const State& state, Seat viewer);

/// The seats that see any of these places.
Audience onlookers(const Field& field, const State& state, const PlaceSet& places);

/// A territory belongs to the seat whose units stand on it.
IdVector<PlaceId, Seat> holders(const Field& field, const State& state);

}  // namespace redoubt::skirmish
