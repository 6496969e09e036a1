// What a fleet is made of, and how fleets are raised, split and merged.
#pragma once

#include "server/games/starfall/state.hpp"

namespace redoubt::starfall {

struct Strength {
  std::int64_t ships = 0;
  std::int64_t pods = 0;
  std::int64_t tonnage = 0;
  std::int64_t armed_tonnage = 0;

  Kind kind() const {
    if (armed_tonnage > 0) return Kind::kWarfleet;
    return pods > 0 ? Kind::kSettlers : Kind::kScouts;
  }
};

Strength strength_of(const Empire& owner, const Fleet& fleet);

Credits upkeep_of(const Data& data, const Empire& empire);
Credits scrap_value(const Data& data, const Design& design);

/// How many ships of the design the fleet has.
int ships_of(const Fleet& fleet, std::size_t design);
void add_ships(Fleet& fleet, Stack ships);
Fleet& raise_fleet(Empire& empire, PlaceId star);

/// Removes empty stacks and fleets, and ends the missions that the ships left cannot carry out.
void tidy_fleets(Empire& empire);

}  // namespace redoubt::starfall
