// Checking and carrying out one command of the seat whose turn it is. A draft and the match itself
// both go through here, the one on Knowledge and the other on the real State.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::frontier {

/// All but whether a move's goal or a site can be reached.
Verdict check_order(const Data& data, const State& state, const Command& command);

/// Does the part of a legal command that needs no step, no dice and no new sight.
void apply_order(const Data& data, State& state, const Command& command);

/// Until its first turn ends, unless the match's creator has chosen for it.
inline bool may_choose_faction(const Data& data, const State& state, Seat seat) {
  return data.factions.size() > 1 && data.chosen_factions[index_of(seat)] == 0 &&
         state.round == 1 && state.seat <= seat && !state.is_over;
}

inline bool is_last_list(const Data& data, const State& state) {
  return state.lists + 1 >= data.lists_a_turn;
}

}  // namespace redoubt::frontier
