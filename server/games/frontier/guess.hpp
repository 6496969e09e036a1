// A State that fits what one seat knows.
#pragma once

#include "server/games/frontier/knowledge.hpp"

namespace redoubt::frontier {

/// Unexplored ground is grass, and other sides have only what has been seen of them and a centre.
State guess_state(const Data& data, const Knowledge& known, Random& random);

}  // namespace redoubt::frontier
