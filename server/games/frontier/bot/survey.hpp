// What a bot makes of the map as its list begins: regions, enemies, and where there is danger.
#pragma once

#include "server/games/frontier/sketch.hpp"

namespace redoubt::frontier::bot {

struct RegionSurvey {
  std::vector<PlaceId> tiles;  ///< Those that are explored.
  Seat holder = kNobody;
  PlaceId centre = kNowhere;  ///< If it is known.
  int deposits = 0;
  bool is_reachable = false;
  bool has_camp = false;
};

struct Survey {
  explicit Survey(const Sketch& sketch);

  /// Entry costs with nobody in the way, as enemies move or can be fought through.
  EntryCosts ground;
  /// From the nearest of the seat's centres.
  HexReach from_home;
  IdVector<RegionId, RegionSurvey> regions;
  std::vector<Unit> enemies;
  std::vector<Building> enemy_centres;  ///< With the pirates' camps.
  /// The damage that the enemies in sight could do to each tile in their next turn.
  IdVector<PlaceId, int> danger;
  bool has_land_to_explore = false;
};

/// A unit's worth in a fight: fresh infantry is about 15.
int strength_of(const Data& data, const Unit& unit);

}  // namespace redoubt::frontier::bot
