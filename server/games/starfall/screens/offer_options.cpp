#include <fmt/core.h>

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/screens/menu.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/wording.hpp"

namespace redoubt::starfall {
namespace {

constexpr Credits kUsualOffer = 100;

/// These forms go with every preview, so their lists of planets are kept short.
constexpr std::size_t kMostListedPlanets = 60;

FormField choice_field(const char* label, std::uint32_t number,
                       std::vector<FormField::Choice> choices) {
  const auto [least, most] = std::ranges::minmax_element(choices, {}, &FormField::Choice::value);
  return {label, number, least->value, most->value, std::move(choices)};
}

std::vector<FormField::Choice> partner_choices(const Data& data, const Knowledge& known) {
  std::vector<FormField::Choice> choices;
  for (const Seat seat : rivals_of(known))
    choices.push_back({side_name(data, seat), index_of(seat)});
  return choices;
}

std::vector<FormField::Choice> tech_choices(const Empire& own, bool is_given) {
  std::vector<FormField::Choice> choices{{"None", -1}};
  for (const Tech tech : kAllTechs) {
    if (!is_given || own.levels[tech] > 0)
      choices.push_back(
          {fmt::format("{} (you have {})", kTechNames[tech], own.levels[tech]), tech});
  }
  return choices;
}

std::vector<FormField::Choice> own_planet_choices(const Data& data, const Knowledge& known) {
  std::vector<FormField::Choice> choices{{"None", -1}};
  for (const Colony& colony : known.own.colonies) {
    if (choices.size() > kMostListedPlanets) break;
    choices.push_back({fmt::format("{}, worth {}", planet_name(known, colony.id),
                                   with_commas(estate_value(data, colony))),
                       number_of(colony.id)});
  }
  return choices;
}

std::vector<FormField::Choice> foreign_planet_choices(const Data& data, const Knowledge& known,
                                                      Seat owner) {
  std::vector<FormField::Choice> choices{{"None", -1}};
  for (const KnownStar& star : known.stars) {
    for (std::size_t orbit = 0; orbit < star.planets.size(); ++orbit) {
      const KnownPlanet& seen = star.planets[orbit];
      if (seen.owner != owner) continue;
      if (choices.size() > kMostListedPlanets) return choices;
      const PlanetId planet = planet_id(star.id, orbit);
      choices.push_back(
          {fmt::format("{}, worth {} without its works", planet_name(star.name, planet),
                       with_commas(estate_value(data, {planet, seen.planet, seen.population}))),
           number_of(planet)});
    }
  }
  return choices;
}

/// A list with nothing in it but "None" is left out.
std::vector<FormField> trade_fields(const Data& data, const Knowledge& known, Seat partner) {
  std::vector<FormField> fields{
      {"Give credits", 1, 0, kMostOffered},
      choice_field("Give research", 2, tech_choices(known.own, true)),
      choice_field("Give a planet", 3, own_planet_choices(data, known)),
      {"Ask credits", 4, 0, kMostOffered},
      choice_field("Ask research", 5, tech_choices(known.own, false)),
      choice_field("Ask a planet", 6, foreign_planet_choices(data, known, partner))};
  std::erase_if(
      fields, [](const FormField& field) { return field.choices.size() == 1 && field.least < 0; });
  return fields;
}

void add_pact_options(Menu& menu, Seat rival, std::uint32_t row) {
  constexpr std::array kAbouts{"", "Neither attacks the other.",
                               "Peace, and credits for both each turn.",
                               "Trade, shared sight and fuel range, and a victory together."};
  for (const PactKind kind : {PactKind::kPeace, PactKind::kTrade, PactKind::kAlliance}) {
    menu.add_if_legal(pact_order(rival, kind), {.label = kPactNames[index_of(kind)],
                                                .about = kAbouts[index_of(kind)],
                                                .panel = kRivalsPage,
                                                .row = row});
  }
  menu.add_if_legal(end_pact_order(rival), {.label = "End the pact",
                                            .about = "It holds for this round and the next.",
                                            .panel = kRivalsPage,
                                            .row = row});
}

}  // namespace

void add_offer_options(Menu& menu) {
  const Knowledge& known = menu.known();
  const std::vector<const Offer*> offers = offers_to_viewer(known);
  for (std::uint32_t row = 0; row < offers.size(); ++row) {
    const Seat from = offers[row]->from;
    if (known.has_answered(from)) continue;
    menu.add(accept_order(from), {.label = "Accept", .panel = kOffersPage, .row = row});
    menu.add(decline_order(from), {.label = "Decline", .panel = kOffersPage, .row = row});
  }
  std::vector<FormField::Choice> partners = partner_choices(menu.data(), known);
  if (partners.empty()) return;
  const auto first = static_cast<Seat>(partners[0].value);
  const FormField partner = choice_field("Empire", 0, std::move(partners));
  const Credits sum = std::min(known.own.reserve, kUsualOffer);
  menu.add(lend_order(first, std::max<Credits>(sum, 1)),
           {.label = "Offer a loan",
            .about = "The credits leave your reserve when it is accepted.",
            .panel = kOffersPage,
            .fields = {partner, {"Credits", 1, 1, kMostOffered}}});
  menu.add(borrow_order(first, kUsualOffer),
           {.label = "Ask for a loan",
            .about = "It is repaid by itself, with interest.",
            .panel = kOffersPage,
            .fields = {partner, {"Credits", 1, 1, kMostOffered}}});
  for (std::uint32_t row = 0; const Seat rival : rivals_of(known)) {
    add_pact_options(menu, rival, row);
    menu.add(
        trade_order(rival, {.credits = sum}, {.credits = sum > 0 ? 0 : kUsualOffer}),
        {.label = "Trade with " + side_name(menu.data(), rival),
         .about = "Whoever is given research rises to the giver's level, and the giver keeps it.",
         .panel = kRivalsPage,
         .row = row++,
         .fields = trade_fields(menu.data(), known, rival)});
  }
}

}  // namespace redoubt::starfall
