// The secret half of a galaxy (names, planets and homes) and what each empire starts with.
#pragma once

#include "server/games/starfall/state.hpp"
#include "server/rules/game.hpp"

namespace redoubt::starfall {

/// Names and planets at random, with no regard to homes.
Universe random_universe(const Data& data, Random& random);

/// With its reserve and designs, and as yet no colony or fleet.
Empire new_empire(const Data& data);

Resolution<State> set_up_match(const Data& data, Dice& dice);

}  // namespace redoubt::starfall
