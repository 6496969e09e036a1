// What a fleet is made of, and how fleets are raised, split and merged.
#pragma once

#include "server/games/starfall/state.hpp"

namespace redoubt::starfall {

struct Strength {
  std::int64_t ships = 0;
  std::int64_t pods = 0;
  std::int64_t tonnage = 0;
  std::int64_t armed_tonnage = 0;
  std::int64_t bays = 0;

  Kind kind() const {
    if (armed_tonnage > 0 || bays > 0) return Kind::kWarfleet;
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

/// An idle fleet of their sort at the star with room for the ships, or else a new one.
Fleet& host_for(Empire& empire, PlaceId star, Stack ships);

/// For a fleet that leaves after the round's flights are over.
void set_out(Fleet& fleet, PlaceId goal, Mission mission);

inline std::int64_t troops_in(const Data& data, const Empire& owner, std::int64_t bays) {
  return owner.boosts.raise(bays * data.ships.bay_troops, Boost::kTroops);
}

/// It takes troops, or in a match without them, arms.
inline bool can_invade(const Data& data, const Strength& strength) {
  return (data.has_troops() ? strength.bays : strength.armed_tonnage) > 0;
}

/// Removes empty stacks and fleets, and ends the missions that the ships left cannot carry out.
void tidy_fleets(const Data& data, Empire& empire);

}  // namespace redoubt::starfall
