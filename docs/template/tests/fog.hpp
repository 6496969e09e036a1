// What Smugglers hides, read from the rulebook a second time and without the game's own code:
// nobody knows a card until they draw it or someone plays it.
#pragma once

#include "server/testing/secrecy.hpp"

namespace redoubt::smugglers {

/// A twin of the match in which two cards that the viewer does not know have changed places.
std::optional<Disguise> swap_hidden_cards(const Ruleset& ruleset, const Save& save, Seat viewer,
                                          const Submission& list, Random& random);

}  // namespace redoubt::smugglers
