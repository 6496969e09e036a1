// The names, wording and help that a client is given.
#pragma once

#include "server/games/frontier/data.hpp"

namespace redoubt::frontier {

/// Fills in all but the sides and the settings.
void describe_game(const Data& data, pb::Catalogue& catalogue);

std::string help_text(const Data& data);

/// How a meeting or an assault is won.
std::string battle_goal(const Data& data);

}  // namespace redoubt::frontier
