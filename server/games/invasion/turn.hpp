// The order of play: what each decision sets off, and which decision comes next.
#pragma once

#include "server/games/invasion/state.hpp"
#include "server/rules/game.hpp"

namespace redoubt::invasion {

Resolution<State> set_up_match(const Data& data, Dice& dice);

/// Carries out a valid list for each open decision, and plays on until someone has another.
Resolution<State> resolve_lists(const Data& data, const State& state,
                                std::span<const Submission> lists, Dice& dice);

}  // namespace redoubt::invasion
