// Skirmish's bot, and its guess at what the fog hides.
#pragma once

#include "server/games/skirmish/turn.hpp"

namespace redoubt::skirmish {

/// Adds moves to the draft until the turn is done: at random, or else to hold more territories.
Commands finish_turn(const Field& field, const Knowledge& known, Draft draft, bool spreads,
                     Random& random);

State guess_state(const Field& field, const Knowledge& known, Random& random);

}  // namespace redoubt::skirmish
