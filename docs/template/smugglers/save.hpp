// The State as tables of whole numbers.
#pragma once

#include "smugglers/setup.hpp"

namespace redoubt::smugglers {

Save save_of(const Setup& setup, const State& state);

/// Throws DamagedSave for a number that is out of range.
State state_of(const Setup& setup, const Save& save);

}  // namespace redoubt::smugglers
