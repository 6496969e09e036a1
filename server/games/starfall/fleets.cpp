#include "server/games/starfall/fleets.hpp"

namespace redoubt::starfall {

Strength strength_of(const Empire& owner, const Fleet& fleet) {
  Strength strength;
  for (const Stack& stack : fleet.stacks) {
    const Design& design = owner.designs[stack.design];
    const std::int64_t tonnage = std::int64_t{stack.count} * design.size;
    strength.ships += stack.count;
    strength.tonnage += tonnage;
    if (design.has_pod) strength.pods += stack.count;
    if (design.is_armed()) strength.armed_tonnage += tonnage;
    strength.bays += std::int64_t{stack.count} * design.bays;
  }
  return strength;
}

Credits upkeep_of(const Data& data, const Empire& empire) {
  Credits upkeep = 0;
  for (const Fleet& fleet : empire.fleets) {
    for (const Stack& stack : fleet.stacks)
      upkeep += stack.count * ship_upkeep(data.ships, empire.designs[stack.design]);
  }
  return upkeep;
}

Credits scrap_value(const Data& data, const Design& design) {
  return ship_cost(data.ships, design) * data.scrap_percent / 100;
}

int ships_of(const Fleet& fleet, std::size_t design) {
  const auto found = std::ranges::find(fleet.stacks, design, &Stack::design);
  return found == fleet.stacks.end() ? 0 : found->count;
}

void add_ships(Fleet& fleet, Stack ships) {
  const auto at = std::ranges::lower_bound(fleet.stacks, ships.design, {}, &Stack::design);
  if (at != fleet.stacks.end() && at->design == ships.design) {
    at->count += ships.count;
  } else {
    fleet.stacks.insert(at, ships);
  }
}

Fleet& raise_fleet(Empire& empire, PlaceId star) {
  return empire.fleets.emplace_back(Fleet{PieceId{empire.fleets_raised++}, star});
}

Fleet& host_for(Empire& empire, PlaceId star, Stack ships) {
  const bool is_military = empire.designs[ships.design].is_military();
  const auto host = std::ranges::find_if(empire.fleets, [&](const Fleet& fleet) {
    return fleet.place == star && fleet.is_idle() &&
           ships_of(fleet, ships.design) + ships.count <= kMostShips &&
           (strength_of(empire, fleet).kind() == Kind::kWarfleet) == is_military;
  });
  return host == empire.fleets.end() ? raise_fleet(empire, star) : *host;
}

void set_out(Fleet& fleet, PlaceId goal, Mission mission) {
  fleet.goal = goal;
  fleet.flown = 1;
  fleet.mission = mission;
}

void tidy_fleets(const Data& data, Empire& empire) {
  for (Fleet& fleet : empire.fleets) {
    std::erase_if(fleet.stacks, [](const Stack& stack) { return stack.count == 0; });
    if (fleet.mission != Mission::kSettle && fleet.mission != Mission::kInvade) continue;
    const Strength strength = strength_of(empire, fleet);
    if (fleet.mission == Mission::kSettle ? strength.pods == 0 : !can_invade(data, strength))
      fleet.mission = Mission::kNone;
  }
  std::erase_if(empire.fleets, [](const Fleet& fleet) { return fleet.stacks.empty(); });
}

}  // namespace redoubt::starfall
