#include "server/games/starfall/orders.hpp"

#include <numeric>

#include "common/base/text.hpp"
#include "server/games/starfall/fleet_orders.hpp"
#include "server/games/starfall/offers.hpp"
#include "server/games/starfall/technologies.hpp"

namespace redoubt::starfall {
namespace {

using OrderNumbers = std::span<const std::int64_t>;

constexpr std::array<CommandForm, kVerbs> kOrderForms{{
    {{1, 1}, {1, 1}, {}, "A move names a fleet and a star."},
    {{1, 1}, {1, 1}, {}, "An order to settle names a fleet and a star."},
    {{1, 1}, {1, 1}, {}, "An order to invade names a fleet and a star."},
    {{1, 1}, {}, {}, "An order to explore names a fleet."},
    {{1, 1}, {}, {1, kMostDesigns}, "A split names a fleet and a number for each stack."},
    {{2, kMostFleets}, {}, {}, "A merge names two fleets or more."},
    {{1, 1}, {}, {}, "An order to scrap names a fleet."},
    {{}, {1, 1}, {4, 5}, "Funding names a star, an orbit and three or four shares."},
    {{}, {}, {3, 4}, "Funding for all planets names three or four shares."},
    {{}, {1, 1}, {2, 2}, "An order to build names a star, a design and a count."},
    {{}, {1, 1}, {1, 1}, "An order to stop building names a star and a position in its queue."},
    {{}, {1, 1}, {1, 1}, "A pace names a star and a percentage."},
    {{}, {}, {6, 6}, "Research names a pace and five weights."},
    {{}, {}, {7, 8}, "A design has a name, and seven or eight numbers."},
    {{}, {}, {2, 2}, "A loan names a seat and credits."},
    {{}, {}, {7, 7}, "A trade names a seat, then credits, a field and a planet each way."},
    {{}, {}, {1, 1}, "An acceptance names a seat."},
    {{1, 1}, {}, {3, 3}, "A doctrine names a fleet, a target, a range and when to retreat."},
    {{}, {1, 1}, {1, 1}, "A rally point names a star, and another or -1."},
    {{}, {1, 1}, {1, 1}, "An order to repeat names a star, and 1 or 0."},
    {{}, {}, {3, 3}, "A choice of technology names a field, a level, and 0 or 1."},
    {{}, {}, {1, 1}, "A choice of race names its number."},
    {{}, {}, {2, 2}, "A pact names a seat and its kind."},
    {{}, {}, {2, 2}, "The end of a pact names a seat and a reason."},
    {{}, {}, {2, 2}, "A request for a loan names a seat and credits."},
    {{}, {}, {3, 3}, "A refusal names a seat, a reason and credits."},
}};

Verdict check_numbers(OrderNumbers numbers, std::int64_t least, std::int64_t most,
                      std::string_view what) {
  for (const std::int64_t number : numbers) {
    if (number < least || number > most)
      return refuse("bad_number", "{} must be from {} to {}, not {}.", what, least, most, number);
  }
  return std::nullopt;
}

/// The numbers must be known to fit. Those that are missing at the end are 0.
template <class Array>
Array array_from(OrderNumbers numbers) {
  Array array{};
  std::ranges::transform(numbers, array.begin(),
                         [](std::int64_t number) { return static_cast<int>(number); });
  return array;
}

Verdict check_shares(OrderNumbers shares) {
  if (Verdict refusal = check_numbers(shares, 0, 100, "A share")) return refusal;
  const std::int64_t sum = std::reduce(shares.begin(), shares.end());
  if (sum <= 100) return std::nullopt;
  return refuse("bad_shares", "The shares add up to {}%, and a planet has only 100%.", sum);
}

Design design_from(const Command& command) {
  const auto numbers = array_from<std::array<int, 8>>(command.numbers);
  return {std::string(trimmed(command.text)),
          numbers[0],
          {{{static_cast<WeaponKind>(numbers[1]), numbers[2]},
            {static_cast<WeaponKind>(numbers[3]), numbers[4]}}},
          numbers[5],
          numbers[6] != 0,
          numbers[7]};
}

Verdict check_design(const Data& data, const Empire& empire, const Command& command) {
  const OrderNumbers numbers(command.numbers);
  if (Verdict refusal = check_numbers(numbers, 0, Design::kMostMounts, "Each figure of a design"))
    return refusal;
  if (Verdict refusal = check_numbers(numbers.subspan(6, 1), 0, 1, "The number of pods"))
    return refusal;
  const Design design = design_from(command);
  if (auto fault = design_fault(data.ships, design))
    return Refusal{"bad_design", std::move(*fault)};
  for (const Design::Slot& slot : design.slots) {
    if (slot.mounts > 0 && !has_weapon(data, empire, slot.kind))
      return refuse("bad_design", "{} is a technology that you lack.",
                    data.ships.weapon(slot.kind).name);
  }
  if (empire.designs.size() >= kMostDesigns)
    return refuse("too_many_designs", "An empire has {} designs at most.", kMostDesigns);
  if (std::ranges::count(empire.designs, design.name, &Design::name) > 0)
    return refuse("bad_design", "You already have a design called {}.", design.name);
  return std::nullopt;
}

/// Ships that are ordered one at a time would otherwise soon fill the queue.
bool joins_last_entry(const Yard& yard, OrderNumbers numbers) {
  return !yard.queue.empty() && yard.queue.back().design == static_cast<std::size_t>(numbers[0]) &&
         yard.queue.back().count + numbers[1] <= kMostOrdered;
}

Verdict check_system_order(const Empire& empire, const Command& command) {
  const OrderNumbers numbers(command.numbers);
  const Yard* yard = with_id(empire.yards, command.places[0]);
  if (yard == nullptr) return refuse("no_colony", "You have no colony at that star.");
  if (command.kind == kPace) return check_numbers(numbers, 0, kMostPace, "A pace");
  if (command.kind == kRepeat) return check_numbers(numbers, 0, 1, "An order to repeat");
  if (command.kind == kRally) {
    const bool is_a_yard = std::ranges::any_of(
        empire.yards, [&](const Yard& each) { return index_of(each.id) == numbers[0]; });
    if (numbers[0] == -1 || is_a_yard) return std::nullopt;
    return refuse("no_colony", "A rally point is a star where you have a colony.");
  }
  if (command.kind == kUnqueue) {
    if (numbers[0] >= 0 && numbers[0] < std::ssize(yard->queue)) return std::nullopt;
    return refuse("bad_number", "The queue has no such entry.");
  }
  if (command.kind == kFund) {
    if (Verdict refusal = check_numbers(numbers.first(1), 0, kMostPlanets - 1, "An orbit"))
      return refusal;
    const PlanetId planet = planet_id(yard->id, static_cast<std::size_t>(numbers[0]));
    if (with_id(empire.colonies, planet) == nullptr)
      return refuse("no_colony", "You have no colony on that planet.");
    return check_shares(numbers.subspan(1));
  }
  if (numbers[0] < 0 || numbers[0] >= std::ssize(empire.designs))
    return refuse("bad_number", "You have no such design.");
  if (Verdict refusal = check_numbers(numbers.last(1), 1, kMostOrdered, "The number of ships"))
    return refusal;
  if (yard->queue.size() < kLongestQueue || joins_last_entry(*yard, numbers)) return std::nullopt;
  return refuse("queue_full", "A queue has {} entries at most.", kLongestQueue);
}

void apply_system_order(Empire& empire, const Command& command) {
  Yard& yard = *with_id(empire.yards, command.places[0]);
  const auto first = static_cast<std::size_t>(command.numbers[0]);
  if (command.kind == kPace) {
    yard.pace = static_cast<int>(first);
  } else if (command.kind == kUnqueue) {
    yard.queue.erase(yard.queue.begin() + command.numbers[0]);
  } else if (command.kind == kFund) {
    with_id(empire.colonies, planet_id(yard.id, first))->shares =
        array_from<Shares>(OrderNumbers(command.numbers).subspan(1));
  } else if (command.kind == kRepeat) {
    yard.repeats = first != 0;
  } else if (command.kind == kRally) {
    const auto goal = static_cast<PlaceId>(first);
    yard.rally = command.numbers[0] < 0 || goal == yard.id ? kNowhere : goal;
  } else if (joins_last_entry(yard, command.numbers)) {
    yard.queue.back().count += static_cast<int>(command.numbers[1]);
  } else {
    yard.queue.push_back({first, static_cast<int>(command.numbers[1])});
  }
}

}  // namespace

Verdict check_order(const Data& data, const Knowledge& known, const Command& command) {
  if (command.kind >= kVerbs) return refuse("unknown_command", "There is no such command.");
  const CommandForm& form = kOrderForms[command.kind];
  if (command.kind == kDesign) {
    const Command nameless{command.kind, command.pieces, command.places, command.numbers};
    if (Verdict refusal = check_form(nameless, form)) return refusal;
    return check_design(data, known.own, command);
  }
  if (Verdict refusal = check_form(command, form)) return refusal;
  if (!command.pieces.empty()) return check_fleet_order(data, known.own, command);
  if (!command.places.empty()) return check_system_order(known.own, command);
  const OrderNumbers numbers(command.numbers);
  if (command.kind == kFundAll) return check_shares(numbers);
  if (command.kind == kStudy) return check_study(data, known.own, numbers);
  if (command.kind == kChoose) {
    if (!may_choose_race(data, known.round, known.viewer))
      return refuse("race_is_set", "Your race can no longer be chosen.");
    return check_numbers(numbers, 1, std::ssize(data.races), "A race");
  }
  if (command.kind != kResearch) return check_dealing(data, known, command);
  if (Verdict refusal = check_numbers(numbers.first(1), 0, kMostPace, "A pace")) return refusal;
  return check_numbers(numbers.subspan(1), 0, 100, "A weight");
}

void apply_order(const Data& data, Empire& empire, const Command& command) {
  if (!command.pieces.empty()) {
    apply_fleet_order(data, empire, command);
  } else if (!command.places.empty()) {
    apply_system_order(empire, command);
  } else if (command.kind == kFundAll) {
    empire.usual_shares = array_from<Shares>(command.numbers);
    for (Colony& colony : empire.colonies) colony.shares = empire.usual_shares;
  } else if (command.kind == kResearch) {
    empire.research_pace = static_cast<int>(command.numbers[0]);
    empire.weights = array_from<Weights>(OrderNumbers(command.numbers).subspan(1));
  } else if (command.kind == kDesign) {
    empire.designs.push_back(design_from(command));
  } else if (command.kind == kStudy) {
    apply_study(empire, command.numbers);
  } else if (command.kind == kChoose) {
    empire.race = static_cast<int>(command.numbers[0]);
    add_up_boosts(data, empire);
  }
}

}  // namespace redoubt::starfall
