// Whether a command is legal, and what it does to the empire that gives it.
#pragma once

#include "server/games/starfall/knowledge.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::starfall {

/// All but whether the empire can pay for it.
Verdict check_order(const Data& data, const Knowledge& known, const Command& command);

/// The command must be legal. Offers and acceptances change nothing here.
void apply_order(const Data& data, Empire& empire, const Command& command);

}  // namespace redoubt::starfall
