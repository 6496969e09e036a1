// What a client shows and offers.
#pragma once

#include "server/games/conquest/orders.hpp"

namespace redoubt::conquest {

View view_of(const Data& data, const Knowledge& known);

/// Each of the seat's places has the armies that stay there. The notes give the odds of attacks.
Plan<Knowledge> plan_of(const Orders& orders);

/// Moves are offered once all the new armies are placed, so that no tap is taken for the other.
Options options_for(const Orders& orders, Selection selection);

}  // namespace redoubt::conquest
