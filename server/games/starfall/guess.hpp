// A whole State that fits what one seat knows, for bots that look ahead.
#pragma once

#include "common/base/random.hpp"
#include "server/games/starfall/knowledge.hpp"

namespace redoubt::starfall {

State guess_state(const Data& data, const Knowledge& known, Random& random);

}  // namespace redoubt::starfall
