// What happens in a round, who learns of it, and how a match ends.
#pragma once

#include "server/games/conquest/state.hpp"

namespace redoubt::conquest {

Resolution<State> begin_match(const Data& data, Dice& dice);
Resolution<State> play_round(const Data& data, const State& state,
                             std::span<const Submission> lists, Dice& dice);

/// Of a match that is over.
Result result_of(const Data& data, const State& state, const pb::Catalogue& catalogue);

}  // namespace redoubt::conquest
