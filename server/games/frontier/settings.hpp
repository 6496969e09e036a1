// What the creator of a match may choose. Each function lists its settings in the catalogue, and
// throws InputError.
#pragma once

#include "server/games/frontier/data.hpp"

namespace redoubt::frontier {

/// The recipe of a generated map, but for its seed.
HexRecipe read_recipe(const GameSource& source, pb::Catalogue& catalogue);

/// The map, the number of sides and of rounds, and the mode.
void read_map_settings(const GameSource& source, Data& data, pb::Catalogue& catalogue);

/// The data's factions must have been read.
void read_faction_settings(const GameSource& source, Data& data, pb::Catalogue& catalogue);

}  // namespace redoubt::frontier
