// What may be added to a draft, for clients that know no rules.
#pragma once

#include "server/games/invasion/sketch.hpp"

namespace redoubt::invasion {

Options options_of(const Sketch& sketch, Selection selection);

/// Whether any command at all could be added.
bool has_choice(const Sketch& sketch);

}  // namespace redoubt::invasion
