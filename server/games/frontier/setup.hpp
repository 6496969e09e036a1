// The first State of a match, from a generated or an edited map.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"

namespace redoubt::frontier {

/// Throws InputError unless there are from two to `most`.
std::size_t count_factions(const HexMap& map, int most);

/// Throws InputError if what an edited map has on it breaks the rules.
void check_starts(const Data& data, const HexMap& map);

Resolution<State> set_up_match(const Data& data, Dice& dice);

}  // namespace redoubt::frontier
