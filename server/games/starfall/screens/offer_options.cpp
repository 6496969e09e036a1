#include <fmt/core.h>

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/screens/menu.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/wording.hpp"

namespace redoubt::starfall {
namespace {

constexpr Credits kUsualOffer = 100;

/// These forms go with every preview, so their lists of planets are kept short.
constexpr std::size_t kMostListedPlanets = 200;

FormField choice_field(const char* label, std::uint32_t number,
                       std::vector<FormField::Choice> choices) {
  const auto [least, most] = std::ranges::minmax_element(choices, {}, &FormField::Choice::value);
  return {label, number, least->value, most->value, std::move(choices)};
}

std::vector<FormField::Choice> partner_choices(const Data& data, const Knowledge& known) {
  std::vector<FormField::Choice> choices;
  for (const Seat seat : known.census.populations.ids()) {
    if (seat != known.viewer && known.census.populations[seat] > 0)
      choices.push_back({side_name(data, seat), index_of(seat)});
  }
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

std::vector<FormField::Choice> foreign_planet_choices(const Data& data, const Knowledge& known) {
  std::vector<FormField::Choice> choices{{"None", -1}};
  for (const KnownStar& star : known.stars) {
    for (std::size_t orbit = 0; orbit < star.planets.size(); ++orbit) {
      const Seat owner = star.planets[orbit].owner;
      if (owner == kNobody || owner == known.viewer) continue;
      if (choices.size() > kMostListedPlanets) return choices;
      const PlanetId planet = planet_id(star.id, orbit);
      choices.push_back(
          {fmt::format("{} ({})", planet_name(star.name, planet), side_name(data, owner)),
           number_of(planet)});
    }
  }
  return choices;
}

/// A list with nothing in it but "None" is left out.
std::vector<FormField> trade_fields(const Data& data, const Knowledge& known, FormField partner) {
  std::vector<FormField> fields{
      std::move(partner),
      {"Give credits", 1, 0, kMostOffered},
      choice_field("Give research", 2, tech_choices(known.own, true)),
      choice_field("Give a planet", 3, own_planet_choices(data, known)),
      {"Ask credits", 4, 0, kMostOffered},
      choice_field("Ask research", 5, tech_choices(known.own, false)),
      choice_field("Ask a planet", 6, foreign_planet_choices(data, known))};
  std::erase_if(
      fields, [](const FormField& field) { return field.choices.size() == 1 && field.least < 0; });
  return fields;
}

}  // namespace

void add_offer_options(Menu& menu) {
  const Knowledge& known = menu.known();
  const std::vector<const Offer*> offers = offers_to_viewer(known);
  for (std::uint32_t row = 0; row < offers.size(); ++row) {
    if (std::ranges::count(known.accepted, offers[row]->from) == 0)
      menu.add(accept_order(offers[row]->from),
               {.label = "Accept", .panel = kOffersPage, .row = row});
  }
  std::vector<FormField::Choice> partners = partner_choices(menu.data(), known);
  if (partners.empty()) return;
  const auto first = static_cast<Seat>(partners[0].value);
  const FormField partner = choice_field("To", 0, std::move(partners));
  const Credits sum = std::min(known.own.reserve, kUsualOffer);
  menu.add(lend_order(first, std::max<Credits>(sum, 1)),
           {.label = "Offer a loan",
            .about = "The credits leave your reserve when it is accepted.",
            .panel = kOffersPage,
            .fields = {partner, {"Credits", 1, 1, kMostOffered}}});
  menu.add(
      trade_order(first, {.credits = sum}, {.credits = sum > 0 ? 0 : kUsualOffer}),
      {.label = "Offer a trade",
       .about = "Whoever is given research rises to the giver's level, and the giver keeps it.",
       .panel = kOffersPage,
       .fields = trade_fields(menu.data(), known, partner)});
}

}  // namespace redoubt::starfall
