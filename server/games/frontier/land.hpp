// The ground of a match, with what the rules add to a map: copper, and the levels of deposits.
#pragma once

#include "server/games/frontier/state.hpp"

namespace redoubt::frontier {

/// `seed` is that of a generated map, or -1. Throws InputError for a deposit of an unknown kind.
std::shared_ptr<const Land> land_of(const Data& data, const HexMap& map, std::int64_t seed);

}  // namespace redoubt::frontier
