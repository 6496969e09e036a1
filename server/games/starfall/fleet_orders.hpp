// The commands that name fleets, once their form is known to be right.
#pragma once

#include "server/games/starfall/state.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::starfall {

Verdict check_fleet_order(const Data& data, const Empire& empire, const Command& command);
void apply_fleet_order(const Data& data, Empire& empire, const Command& command);

}  // namespace redoubt::starfall
