// What really happens, and who learns of it. Only this file and the saves touch the State.
#pragma once

#include "smugglers/setup.hpp"

namespace redoubt::smugglers {

inline std::uint32_t round_of(const Setup& setup, const State& state) {
  return state.turn / setup.seats() + 1;
}

inline bool is_over(const Setup& setup, const State& state) {
  return round_of(setup, state) > setup.rounds;
}

Resolution<State> deal(const Setup& setup, Dice& dice);

/// The list is one that Turn accepts.
Resolution<State> play_turn(const Setup& setup, const State& state, const Submission& list,
                            Dice& dice);

/// Everything is public but the hands and the order of the deck.
Knowledge knowledge_of(const Setup& setup, const State& state, Seat viewer);

}  // namespace redoubt::smugglers
