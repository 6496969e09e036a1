// The pacts that a bot wants. Its reasons come from the census and the map, so a player can follow
// them.
#pragma once

#include "server/games/starfall/bot/orders.hpp"
#include "server/games/starfall/bot/survey.hpp"

namespace redoubt::starfall::bot {

/// Why it wants no such pact with that empire, if it wants none.
std::optional<Reason> objection_to(const Orders& orders, const Survey& survey, Seat other,
                                   PactKind kind);

/// Ends the pacts that it objects to, and now and then offers those that it would accept.
void tend_pacts(Orders& orders, const Survey& survey);

}  // namespace redoubt::starfall::bot
