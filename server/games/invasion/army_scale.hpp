// Fits the armies in the game's data to a board that states none of its own.
#pragma once

#include "server/games/invasion/data.hpp"

namespace redoubt::invasion {

/// In thousandths of the armies in the data.
struct ArmyScale {
  int defender = 1000;
  int invader = 1000;
};

/// The board must have been surveyed. Throws InputError.
ArmyScale army_scale(const GameSource& source, const Data& data);

/// At least 1, and no more than an army can have of a kind.
int scaled(int count, int thousandths);

/// A kind that it had, it still has.
Force scaled(const Force& force, int thousandths);

}  // namespace redoubt::invasion
