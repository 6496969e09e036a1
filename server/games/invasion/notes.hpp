// What a preview says about a draft: the odds of its attacks and shots, and supply warnings.
#pragma once

#include "server/games/invasion/sketch.hpp"

namespace redoubt::invasion {

/// The percent chance of taking the territory; nothing if it is out of sight.
std::optional<std::uint32_t> attack_odds(const Sketch& sketch, PlaceId place,
                                         const Force& attackers, bool with_laser);

/// The percent chance of a kill.
std::uint32_t shot_odds(Shot shot);

/// What an attack on a place in sight is expected to cost each side.
std::string losses_in_words(const Sketch& sketch, PlaceId place, const Force& attackers);

std::vector<Note> notes_on(const Sketch& sketch);

}  // namespace redoubt::invasion
