// The rules of a turn, tried move by move on what the seat knows.
#pragma once

#include "server/games/skirmish/field.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::skirmish {

inline Command move_of(PieceId unit, PlaceId to) { return {0, {unit}, {to}}; }

class Turn {
 public:
  /// The turn after the draft's moves, or why one of them is illegal.
  static OrRefusal<Turn> after(const Field& field, const Knowledge& known, Draft draft);

  const Knowledge& known() const { return known_; }
  bool may_move(PieceId unit) const;
  bool has_room(PlaceId place) const { return room_[place] > 0; }

  /// The units that still have a move, in order.
  std::vector<PieceId> ready() const;

  /// Why the turn may not end yet, if it may not.
  Verdict unfinished() const;

  /// The move must be legal.
  void move(PieceId unit, PlaceId to);

 private:
  Turn(const Field& field, Knowledge known);
  Verdict check(const Command& command) const;

  const Field* field_;
  Knowledge known_;
  IdVector<PlaceId, std::int8_t> room_;
  std::vector<PieceId> moved_;
};

}  // namespace redoubt::skirmish
