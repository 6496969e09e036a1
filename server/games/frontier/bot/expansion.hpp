// A bot's scouts and settlers.
#pragma once

#include "server/games/frontier/bot/orders.hpp"

namespace redoubt::frontier::bot {

/// Whether nobody is known to hold the region, and a settler could get there.
bool is_free(const RegionSurvey& region);

void lead_settlers(Orders& orders);
void lead_scouts(Orders& orders);

/// Sends the unit towards unexplored land, away from the goals in `taken`, to which it adds its
/// own. With none left it patrols land that is out of sight and not its side's.
void explore(Orders& orders, const Unit& unit, std::vector<PlaceId>& taken);

/// Gives the unit a standing order to one of the tiles that is out of sight, by chance but
/// favouring those nearby. False if it can reach none.
bool search_among(Orders& orders, const Unit& unit, const std::vector<PlaceId>& tiles);

}  // namespace redoubt::frontier::bot
