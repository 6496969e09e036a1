#include <fmt/core.h>

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/offers.hpp"
#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/population.hpp"
#include "server/games/starfall/production.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/screens.hpp"
#include "server/games/starfall/screens/wording.hpp"

namespace redoubt::starfall {
namespace {

/// Warnings stand above the orders, and must not push them out of sight.
constexpr std::size_t kMostWarnings = 4;

std::string fleet_caption(const Sketch& sketch, const Command& command) {
  const std::string name = fleet_name(command.pieces[0]);
  const Fleet* fleet = with_id(sketch.own().fleets, command.pieces[0]);
  if (command.kind == kExplore) return name + " explores";
  if (command.kind == kScrap) return name + " is scrapped";
  if (command.kind == kDoctrine) {
    return fmt::format("{}: {}", name, doctrine_in_words(doctrine_of(command)));
  }
  if (command.kind == kMerge)
    return fmt::format("{} takes in {}", name, counted(std::ssize(command.pieces) - 1, "fleet"));
  if (command.kind == kSplit) {
    std::int64_t ships = 0;
    for (const std::int64_t count : command.numbers) ships += count;
    return fmt::format("{} splits off {}", name, counted(ships, "ship"));
  }
  const bool stays = fleet != nullptr && fleet->place == command.places[0];
  const char* deed = stays ? "stays at" : "flies to";
  if (command.kind != kMove) deed = command.kind == kSettle ? "settles" : "invades";
  return fmt::format("{} {} {}", name, deed, star_name(sketch.known(), command.places[0]));
}

std::string shares_caption(std::string_view planets, std::span<const std::int64_t> shares) {
  const bool has_bases = shares.size() > kBases && shares[kBases] > 0;
  return fmt::format("{}: {}% factories, {}% laboratories, {}% farms{}", planets,
                     shares[kFactories], shares[kLabs], shares[kFarms],
                     has_bases ? fmt::format(", {}% bases", shares[kBases]) : "");
}

std::string system_caption(const Sketch& sketch, const Command& command) {
  const std::string star = star_name(sketch.known(), command.places[0]);
  const auto first = static_cast<std::size_t>(command.numbers[0]);
  if (command.kind == kPace) return fmt::format("{} builds at {}%", star, first);
  if (command.kind == kRepeat)
    return star + (first != 0 ? " repeats its queue" : " stops repeating");
  if (command.kind == kRally) {
    return fmt::format(
        "{} rallies at {}", star,
        command.numbers[0] < 0 ? star : star_name(sketch.known(), static_cast<PlaceId>(first)));
  }
  if (command.kind == kUnqueue)
    return fmt::format("{} drops entry {} of its queue", star, first + 1);
  if (command.kind == kFund) {
    return shares_caption(planet_name(star, planet_id(command.places[0], first)),
                          std::span(command.numbers).subspan(1));
  }
  const Design& design = sketch.own().designs[first];
  return fmt::format("{} builds {} {} ({})", star, command.numbers[1], design.name,
                     counted(ship_cost(sketch.data().ships, design) * command.numbers[1], "point"));
}

std::string research_caption(const Command& command) {
  std::string fields;
  for (const Tech tech : kAllTechs) {
    if (const std::int64_t weight = command.numbers[1U + tech]; weight > 0)
      add_phrase(fields, fmt::format("{} {}", kTechKeys[tech], weight));
  }
  return fmt::format("Research at {}%: {}", command.numbers[0],
                     fields.empty() ? "nothing" : fields);
}

std::string design_caption(const Sketch& sketch, const Design& design) {
  const ShipRules& rules = sketch.data().ships;
  return fmt::format("{} fills {} of {} space. {}", design.name, space_used(rules, design),
                     hull_space(rules, design),
                     design_in_words(sketch.data(), sketch.own(), design));
}

std::string offer_caption(const Sketch& sketch, const Command& command) {
  const std::vector<std::int64_t>& numbers = command.numbers;
  const std::string partner = side_name(sketch.data(), static_cast<Seat>(numbers[0]));
  if (command.kind == kAccept) return "Accept the offer from " + partner;
  if (command.kind == kDecline) return "Decline the offer from " + partner;
  if (command.kind == kEndPact) return "End the pact with " + partner;
  if (command.kind == kPact)
    return fmt::format("Offer {}: {}", partner, kPactNames[static_cast<std::size_t>(numbers[1])]);
  if (command.kind != kTrade) {
    return fmt::format("{} {} {} loan of {}, for {}", command.kind == kLend ? "Offer" : "Ask",
                       partner, command.kind == kLend ? "a" : "for a", with_commas(numbers[1]),
                       repayment_in_words(sketch.data(), numbers[1]));
  }
  const auto goods = [&](std::size_t at) {
    return goods_in_words(sketch.known(), goods_from(std::span(numbers).subspan(at)));
  };
  return fmt::format("Offer {} {} for {}", partner, goods(1), goods(4));
}

std::string choice_caption(const Data& data, const Command& command) {
  const auto number = [&](std::size_t at) { return static_cast<std::size_t>(command.numbers[at]); };
  if (command.kind == kChoose) return "Lead the " + data.races[number(0) - 1].name;
  return fmt::format("{} {}: {}", kTechNames[number(0)], number(1),
                     data.technologies[number(0)][number(1) - 1][number(2)].name);
}

void add_captions(const Sketch& sketch, std::vector<Note>& notes) {
  const Commands& commands = sketch.commands();
  // The draft's designs are the last ones, in its order.
  auto design = sketch.own().designs.end() - std::ranges::count(commands, kDesign, &Command::kind);
  const auto caption = [&](const Command& command) {
    if (!command.pieces.empty()) return fleet_caption(sketch, command);
    if (!command.places.empty()) return system_caption(sketch, command);
    if (command.kind == kFundAll) return shares_caption("All planets", command.numbers);
    if (command.kind == kResearch) return research_caption(command);
    if (command.kind == kDesign) return design_caption(sketch, *design++);
    if (command.kind == kStudy || command.kind == kChoose)
      return choice_caption(sketch.data(), command);
    return offer_caption(sketch, command);
  };
  notes.reserve(notes.size() + commands.size());
  for (std::uint32_t index = 0; index < commands.size(); ++index)
    notes.push_back({.text = caption(commands[index]), .caption_of = index});
}

/// The most pressing come first.
std::vector<Note> warnings_on(const Sketch& sketch) {
  const Knowledge& known = sketch.known();
  std::vector<Note> notes;
  const auto warn = [&](PlaceId star, std::string text) {
    notes.push_back({true, star, std::move(text)});
  };
  if (const Credits shortfall = sketch.budget().shortfall(); shortfall > 0)
    warn(kNowhere, fmt::format("You are short by {}.", counted(shortfall, "credit")));
  if (offers_to_viewer(known).size() > known.accepted.size() + known.declined.size())
    warn(kNowhere, "An offer awaits you, under Rivals.");
  for (const Colony& colony : known.own.colonies) {
    if (colony.siege > 0)
      warn(star_of(colony.id), planet_name(known, colony.id) + " is under siege.");
  }
  PlaceSet threatened(sketch.data().galaxy.stars.size());
  for (const Contact& contact : known.contacts) {
    if (contact.kind == Kind::kWarfleet && are_hostile(known.pacts, known.viewer, contact.owner))
      threatened.add(contact.bound_for());
  }
  for (const Yard& yard : known.own.yards) {
    const auto colonies = at_star(known.own.colonies, yard.id);
    if (threatened.has(yard.id))
      warn(yard.id, "A warfleet threatens " + star_name(known, yard.id) + ".");
    if (food_of(sketch.data(), colonies) < population_of(colonies))
      warn(yard.id, star_name(known, yard.id) + " is short of food.");
  }
  for (const Fleet& fleet : known.own.fleets) {
    if (!fleet.is_in_flight() && threatened.has(fleet.goal))
      warn(fleet.goal, fleet_name(fleet.id) + " may meet a warfleet.");
  }
  if (notes.size() > kMostWarnings) notes.resize(kMostWarnings);
  return notes;
}

bool will_change_the_map(const Sketch& sketch) {
  const Knowledge& known = sketch.known();
  const auto launches = [&](const Yard& yard) {
    return !yard.queue.empty() &&
           yard.points + production_of(sketch.data(), known.own, yard).points >=
               ship_cost(sketch.data().ships, known.own.designs[yard.queue[0].design]);
  };
  const auto trades_a_planet = [](const Offer& offer) {
    return offer.given.planet != kNoPlanet || offer.asked.planet != kNoPlanet;
  };
  return !std::ranges::all_of(known.own.fleets, &Fleet::is_idle) ||
         std::ranges::any_of(known.own.yards, launches) ||
         std::ranges::any_of(known.offers, trades_a_planet) || !known.contacts.empty();
}

}  // namespace

std::vector<Note> notes_on(const Sketch& sketch) {
  std::vector<Note> notes = warnings_on(sketch);
  if (will_change_the_map(sketch))
    notes.push_back({.text = "Nothing flies or is launched until everyone is ready."});
  add_captions(sketch, notes);
  return notes;
}

}  // namespace redoubt::starfall
