// Knowledge as a View.
#pragma once

#include "server/games/frontier/knowledge.hpp"

namespace redoubt::frontier {

View view_of(const Data& data, const Knowledge& known);

}  // namespace redoubt::frontier
