// What a bot's workers do: prospect, and build extractors and farms.
#pragma once

#include "server/games/frontier/bot/orders.hpp"

namespace redoubt::frontier::bot {

struct Job {
  enum class Task : std::uint8_t { kProspect, kExtractor, kFarm, kFinish };

  Task task{};
  PlaceId place{};
  int worth = 0;  ///< In move points that it is worth walking.
};

/// The work in the seat's regions that nobody has taken up.
std::vector<Job> open_jobs(const Orders& orders);

/// What the region's sites will still use.
Goods owed_to_sites(const Orders& orders, PlaceId centre);

void employ_workers(Orders& orders);

/// Sets a unit with nothing better to do to help on a site beside it. False if there is none.
bool help_nearby_site(Orders& orders, const Unit& unit);

}  // namespace redoubt::frontier::bot
