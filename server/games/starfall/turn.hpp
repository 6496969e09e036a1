// A round: every empire's sealed orders, resolved together in stages.
#pragma once

#include "server/games/starfall/state.hpp"
#include "server/rules/game.hpp"

namespace redoubt::starfall {

/// Orders, deals, flight, battles, sieges and settling, and then the economy.
Resolution<State> resolve_lists(const Data& data, const State& state,
                                std::span<const Submission> lists, Dice& dice);

}  // namespace redoubt::starfall
