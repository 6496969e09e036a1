#include "server/games/starfall/fleet_orders.hpp"

#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/travel.hpp"
#include "server/games/starfall/treasury.hpp"

namespace redoubt::starfall {
namespace {

Verdict check_journey(const Data& data, const Empire& empire, const Fleet& fleet,
                      const Command& command) {
  const PlaceId goal = command.places[0];
  if (!data.galaxy.stars.has(goal)) return refuse("unknown_place", "There is no such star.");
  const Strength strength = strength_of(empire, fleet);
  if (command.kind == kSettle && strength.pods == 0)
    return refuse("no_pod", "Only a ship with a colony pod can settle a planet.");
  if (command.kind == kInvade && !can_invade(data, strength))
    return refuse("unarmed", "Only {} can invade.",
                  data.has_troops() ? "ships with troops" : "armed ships");
  if (goal == fleet.place || is_in_range(data, empire, goal)) return std::nullopt;
  return refuse("out_of_range",
                "That star is beyond your fuel range: {} light years from any of your colonies.",
                fuel_range(data, empire));
}

Verdict check_split(const Empire& empire, const Fleet& fleet,
                    std::span<const std::int64_t> counts) {
  if (counts.size() != fleet.stacks.size()) {
    return refuse("malformed_command", "A split of this fleet needs {} numbers, one a stack.",
                  fleet.stacks.size());
  }
  std::int64_t leaving = 0;
  for (std::size_t at = 0; at < counts.size(); ++at) {
    const Stack& stack = fleet.stacks[at];
    if (counts[at] < 0 || counts[at] > stack.count) {
      return refuse("bad_number", "From 0 to {} of {} can leave.", stack.count,
                    empire.designs[stack.design].name);
    }
    leaving += counts[at];
  }
  if (leaving == 0 || leaving == strength_of(empire, fleet).ships)
    return refuse("bad_split", "A split must leave a ship in each fleet.");
  if (empire.fleets.size() >= kMostFleets)
    return refuse("too_many_fleets", "No fleet can split while you have {}.", kMostFleets);
  return std::nullopt;
}

Verdict check_merge(const Empire& empire, std::vector<PieceId> ids) {
  std::ranges::sort(ids);
  if (std::ranges::adjacent_find(ids) != ids.end())
    return refuse("bad_merge", "A fleet cannot merge with itself.");
  Fleet merged{.place = with_id(empire.fleets, ids[0])->place};
  for (const PieceId id : ids) {
    const Fleet& fleet = *with_id(empire.fleets, id);
    if (fleet.place != merged.place) return refuse("bad_merge", "Fleets merge only at one star.");
    for (const Stack& stack : fleet.stacks) {
      add_ships(merged, stack);
      if (ships_of(merged, stack.design) > kMostShips)
        return refuse("bad_merge", "A stack has {} ships at most.", kMostShips);
    }
  }
  return std::nullopt;
}

void split_fleet(Empire& empire, Fleet& fleet, std::span<const std::int64_t> counts) {
  std::vector<Stack> leaving = fleet.stacks;
  for (std::size_t at = 0; at < counts.size(); ++at) {
    leaving[at].count = static_cast<int>(counts[at]);
    fleet.stacks[at].count -= leaving[at].count;
  }
  const Doctrine doctrine = fleet.doctrine;
  Fleet& part = raise_fleet(empire, fleet.place);
  part.stacks = std::move(leaving);
  part.doctrine = doctrine;
}

Verdict check_doctrine(const Data& data, std::span<const std::int64_t> numbers) {
  if (!data.ships.has_tactics) return refuse("no_doctrines", "This match has no doctrines.");
  const auto is_within = [&](std::size_t at, int most) {
    return numbers[at] >= 0 && numbers[at] <= most;
  };
  if (is_within(0, index_of(Doctrine::Target::kUnarmed)) && is_within(1, kLongRange) &&
      is_within(2, 99))
    return std::nullopt;
  return refuse("bad_number",
                "A doctrine has a target of 0 to 2, a range of 0 to {}, and a retreat of 0 to 99.",
                kLongRange);
}

Mission mission_of_verb(std::uint32_t verb) {
  if (verb == kSettle) return Mission::kSettle;
  if (verb == kInvade) return Mission::kInvade;
  return verb == kExplore ? Mission::kExplore : Mission::kNone;
}

}  // namespace

Verdict check_fleet_order(const Data& data, const Empire& empire, const Command& command) {
  for (const PieceId id : command.pieces) {
    const Fleet* fleet = with_id(empire.fleets, id);
    if (fleet == nullptr) return refuse("unknown_piece", "You have no such fleet.");
    if (fleet->is_in_flight())
      return refuse("in_flight", "A fleet in flight takes no orders until it arrives.");
  }
  const Fleet& fleet = *with_id(empire.fleets, command.pieces[0]);
  if (command.kind == kSplit) return check_split(empire, fleet, command.numbers);
  if (command.kind == kDoctrine) return check_doctrine(data, command.numbers);
  if (command.kind == kMerge) return check_merge(empire, command.pieces);
  if (command.kind == kScrap && with_id(empire.yards, fleet.place) == nullptr)
    return refuse("no_colony", "Ships can be scrapped only at one of your colonies.");
  return command.places.empty() ? std::nullopt : check_journey(data, empire, fleet, command);
}

void apply_fleet_order(const Data& data, Empire& empire, const Command& command) {
  Fleet& fleet = *with_id(empire.fleets, command.pieces[0]);
  if (command.kind == kSplit) {
    split_fleet(empire, fleet, command.numbers);
  } else if (command.kind == kMerge) {
    for (const PieceId id : std::span(command.pieces).subspan(1)) {
      Fleet& other = *with_id(empire.fleets, id);
      for (const Stack& stack : other.stacks) add_ships(fleet, stack);
      other.stacks.clear();
    }
  } else if (command.kind == kDoctrine) {
    fleet.doctrine = doctrine_of(command);
  } else if (command.kind == kScrap) {
    for (const Stack& stack : fleet.stacks)
      deposit(empire, stack.count * scrap_value(data, empire.designs[stack.design]));
    fleet.stacks.clear();
  } else {
    const bool stays = command.places.empty() || command.places[0] == fleet.place;
    fleet.goal = stays ? kNowhere : command.places[0];
    fleet.mission = mission_of_verb(command.kind);
    return;
  }
  tidy_fleets(data, empire);
}

}  // namespace redoubt::starfall
