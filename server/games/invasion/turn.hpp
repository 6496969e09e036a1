// The order of play: what each decision sets off, and which decision comes next.
#pragma once

#include "server/games/invasion/state.hpp"
#include "server/rules/game.hpp"

namespace redoubt::invasion {

Resolution<State> set_up_match(const Data& data, Dice& dice);

/// Carries out a valid list, and plays on until someone has something to decide.
Resolution<State> resolve_list(const Data& data, const State& state, Draft commands, Dice& dice);

}  // namespace redoubt::invasion
