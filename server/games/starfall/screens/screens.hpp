// Everything that a player is shown and offered, made from Knowledge alone.
#pragma once

#include "server/games/starfall/sketch.hpp"

namespace redoubt::starfall {

/// All of the catalogue but its sides and settings.
void describe_game(const Data& data, pb::Catalogue& catalogue);

View view_of(const Data& data, const Knowledge& known);

Options options_of(const Sketch& sketch, Selection selection);

/// A caption for each command, warnings, and a plain note if the turn will change the map.
std::vector<Note> notes_on(const Sketch& sketch);

}  // namespace redoubt::starfall
