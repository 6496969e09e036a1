// What one viewer sees and remembers. Everything that a seat is told is made from this.
#pragma once

#include "common/base/random.hpp"
#include "common/view/view.hpp"
#include "server/games/invasion/field.hpp"

namespace redoubt::invasion {

struct Knowledge : Standing {
  Seat viewer{};
  /// Out of sight, the enemy's stacks are as they were last seen.
  Field field;
  PlaceSet sight;
  IdVector<PlaceId, std::uint32_t> seen_round;  ///< Of places out of sight; 0 for never.
  std::vector<Piece> army;                      ///< Its own. A handle is an index plus one.
  IdVector<CardId, Pile> cards;                 ///< Empty for those who may not see them.
  PlaceSet vacant;  ///< The empty occupied territories that a card in hand could retake.

  /// Memories are left out.
  int foes_in_sight(PlaceId place) const {
    return sight.has(place) ? field.foes(viewer, place).units() : 0;
  }
  bool operator==(const Knowledge&) const = default;
};

PlaceSet sight_of(const Data& data, const Field& truth, Team team);

Knowledge knowledge_of(const Data& data, const State& state, Seat viewer);

inline PieceId own_handle(std::size_t index) { return static_cast<PieceId>(index + 1); }

/// The handle of another side's piece says where it is and nothing more, so no piece can be
/// followed from place to place.
PieceId foreign_handle(PlaceId place, Seat side, Kind kind, std::uint32_t ordinal);

/// Whether the viewer is shown another side's piece under this handle.
bool shows_foreign(const Data& data, const Knowledge& known, PieceId handle);

View view_of(const Data& data, const Knowledge& known);

State guess_state(const Data& data, const Knowledge& known, Random& random);

}  // namespace redoubt::invasion
