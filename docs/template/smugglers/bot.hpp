// The bot. It sees only what a person in its seat would see.
#pragma once

#include "smugglers/turn.hpp"

namespace redoubt::smugglers {

/// The turn's commands so far, and then the bot's own.
Commands finish_turn(const Setup& setup, Turn turn, Random& random);

}  // namespace redoubt::smugglers
