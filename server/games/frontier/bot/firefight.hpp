// Who fires at what, and from where.
#pragma once

#include "server/games/frontier/bot/bands.hpp"

namespace redoubt::frontier::bot {

/// Has every soldier that can reach a target fire at one, sharing the shots out so that few are
/// wasted. True if any did.
bool open_fire(Orders& orders, const std::vector<Band>& bands);

}  // namespace redoubt::frontier::bot
