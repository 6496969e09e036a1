// Invasion's names and wording for clients.
#pragma once

#include "server/games/invasion/data.hpp"

namespace redoubt::invasion {

/// Fills in all but the game's name and its settings.
void describe_game(const Data& data, pb::Catalogue& catalogue);

/// The rules page, with this match's numbers. The catalogue must have its kinds.
std::string help_page(const Data& data, const pb::Catalogue& catalogue);

}  // namespace redoubt::invasion
