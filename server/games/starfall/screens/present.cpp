#include <fmt/core.h>

#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/screens.hpp"
#include "server/games/starfall/screens/wording.hpp"
#include "server/games/starfall/travel.hpp"

namespace redoubt::starfall {
namespace {

/// It leaves out population, so that a star's entry changes only when a planet changes hands.
void add_planet_traits(const Data& data, const KnownStar& star, std::vector<Trait>& traits) {
  std::array<int, kMaxSeats> held{};
  int free = 0;
  std::int64_t bases = 0;
  Planet best;
  for (const KnownPlanet& each : star.planets) {
    ++(each.owner == kNobody ? free : held[index_of(each.owner)]);
    bases += each.bases;
    if (each.owner == kNobody && each.planet.size > best.size) best = each.planet;
  }
  std::string words;
  for (const Seat seat : IdRange<Seat>(data.seats)) {
    if (const int count = held[index_of(seat)]; count > 0)
      add_phrase(words, fmt::format("{} has {}", side_name(data, seat), counted(count, "planet")));
  }
  if (bases > 0) add_phrase(words, counted(bases, "missile base"), ". ");
  if (free > 0) {
    add_phrase(words,
               fmt::format("{}{} size {}, soil {}", counted(free, "free planet"),
                           free > 1 ? "; the largest:" : ":", best.size, best.soil),
               ". ");
    traits.push_back({"mark", kFreePlanetMark});
  }
  traits.push_back({"planets", std::ssize(star.planets), words.empty() ? "No planets" : words});
}

PlaceView star_view(const Data& data, const Knowledge& known, const KnownStar& star) {
  std::vector<Trait> traits;
  traits.reserve(4);
  traits.push_back({"name", 0, star.name});
  add_planet_traits(data, star, traits);
  if (with_id(known.own.yards, star.id) != nullptr ||
      std::ranges::count(known.own.ally_stars, star.id) > 0)
    traits.push_back(
        {"range", std::int64_t{fuel_range(data, known.own)} * kBoardUnitsPerLightYear});
  return {.id = star.id,
          .owner = star.holder(),
          .sight = star.seen_round == 0 ? Sight::kInSight : Sight::kRemembered,
          .seen_round = star.seen_round,
          .traits = Traits(std::move(traits))};
}

PieceView fleet_view(const Data& data, const Knowledge& known, const Fleet& fleet) {
  const Strength strength = strength_of(known.own, fleet);
  PieceView piece{fleet.id, static_cast<KindId>(strength.kind()), known.viewer, fleet.place};
  piece.traits.push_back(
      {"ships", 0, fleet_name(fleet.id) + ": " + ships_in_words(known.own, fleet.stacks)});
  piece.traits.push_back({"errand", 0, mission_in_words(data, known, fleet)});
  if (data.ships.has_tactics && strength.armed_tonnage > 0)
    piece.traits.push_back({"doctrine", 0, doctrine_in_words(fleet.doctrine)});
  if (strength.ships > 1) piece.traits.push_back({"badge", strength.ships});
  for (int turn = turns_left(data, known.own, fleet); turn > 0; --turn)
    piece.traits.push_back({"waypoint", index_of(fleet.goal)});
  if (fleet.is_in_flight()) piece.traits.push_back({"along", thousandths_flown(data, fleet)});
  return piece;
}

PieceView contact_view(const Knowledge& known, std::uint32_t index) {
  const Contact& contact = known.contacts[index];
  PieceView piece{PieceId{kFirstContact + index}, static_cast<KindId>(contact.kind), contact.owner,
                  contact.place};
  piece.traits.push_back(
      {"ships", 0,
       fmt::format("{} of size {} in all, {} of it armed", counted(contact.ships, "ship"),
                   with_commas(contact.tonnage), with_commas(contact.armed_tonnage))});
  if (contact.ships > 1) piece.traits.push_back({"badge", contact.ships});
  if (contact.goal == kNowhere) return piece;
  piece.traits.push_back({"errand", 0, "To " + star_name(known, contact.goal)});
  piece.traits.push_back({"waypoint", index_of(contact.goal)});
  piece.traits.push_back({"along", contact.along});
  return piece;
}

std::vector<Counter> census_counters(const Data& data, const Knowledge& known) {
  const Census& census = known.census;
  std::vector<Counter> counters{{0, "Round", known.round, data.rounds},
                                {1, "Settled", census.settled, census.planets}};
  counters.reserve(counters.size() + census.populations.size());
  for (const Seat seat : census.populations.ids()) {
    const std::int64_t people = census.populations[seat];
    counters.push_back(
        {2 + index_of(seat), "Population", people, 0, seat, people == 0 ? "Out" : ""});
  }
  return counters;
}

}  // namespace

View view_of(const Data& data, const Knowledge& known) {
  View view;
  view.places.reserve(known.stars.size());
  for (const KnownStar& star : known.stars) view.places.push_back(star_view(data, known, star));
  view.pieces.reserve(known.own.fleets.size() + known.contacts.size());
  for (const Fleet& fleet : known.own.fleets) view.pieces.push_back(fleet_view(data, known, fleet));
  for (const Yard& yard : known.own.yards) {
    if (is_idle(known.own, yard))
      view.pieces.push_back(
          {yard_handle(yard.id), static_cast<KindId>(Kind::kIdleYard), known.viewer, yard.id});
  }
  for (std::uint32_t index = 0; index < known.contacts.size(); ++index)
    view.pieces.push_back(contact_view(known, index));
  view.counters = census_counters(data, known);
  if (!known.own.is_out()) {
    add_empire_panels(data, known, view.panels);
    add_deal_panels(data, known, view.panels);
    add_choice_panels(data, known, view.panels);
    add_system_panels(data, known, view.panels);
  }
  return view;
}

}  // namespace redoubt::starfall
