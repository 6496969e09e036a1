// A draft tried command by command on what the seat knows. No dice are rolled and nothing new is
// seen: a target stays as it was, and standing orders wait for the end of the turn.
#pragma once

#include "server/games/frontier/knowledge.hpp"
#include "server/rules/hex_routes.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::frontier {

class Sketch {
 public:
  /// It must be the viewer's turn.
  Sketch(const Data& data, Knowledge known);

  /// The sketch after the draft's commands, or why one of them is illegal.
  static OrRefusal<Sketch> after(const Data& data, const Knowledge& known, Draft draft);

  /// Why the command may not come next, if it may not.
  Verdict check(const Command& command) const;

  /// Plays the command, or refuses it and changes nothing. Pointers into `state` do not outlive it.
  Verdict apply(const Command& command);

  const Data& data() const { return *data_; }
  const Knowledge& known() const { return known_; }
  const State& state() const { return known_.seen; }
  Seat seat() const { return known_.viewer; }
  const Commands& commands() const { return commands_; }
  /// What the unit expects each tile to cost.
  const EntryCosts& costs(const Unit& unit) const { return flies(unit.kind) ? air_costs_ : costs_; }

  /// Whether nothing can be added, as the list is full or ends with a pause.
  bool is_closed() const;
  bool is_paused() const { return !commands_.empty() && commands_.back().kind == kPause; }

  /// Whether a move may end elsewhere than it is shown to, even if no enemy is sighted.
  bool has_moved_blind() const { return has_moved_blind_; }

 private:
  /// If the command is legal, the route that it gives its unit, which may be empty.
  OrRefusal<std::vector<PlaceId>> checked_route(const Command& command) const;
  void walk(Unit& unit);
  void work_out_costs();

  const Data* data_;
  Knowledge known_;
  EntryCosts costs_;
  EntryCosts air_costs_;  ///< Empty unless the seat has a dirigible.
  Commands commands_;
  bool has_moved_blind_ = false;
};

}  // namespace redoubt::frontier
