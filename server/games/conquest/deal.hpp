// Gives each seat its first places.
#pragma once

#include "server/games/conquest/state.hpp"

namespace redoubt::conquest {

/// The places are spread apart, and each wave of them, one for each seat, is of similar worth. The
/// rolls give the deal away.
Holdings deal_places(const Data& data, Dice& dice, std::vector<Roll>& rolls);

}  // namespace redoubt::conquest
