#include <map>
#include <set>

#include <fmt/core.h>

#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/forecast.hpp"
#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/screens/menu.hpp"
#include "server/games/starfall/screens/wording.hpp"
#include "server/games/starfall/travel.hpp"

namespace redoubt::starfall {
namespace {

/// A lit star takes a click as an order, even with a fleet on it, so only the nearest are lit.
constexpr std::size_t kMostLitStars = 16;

bool offers_room(const KnownStar* star) {
  return star != nullptr && std::ranges::count(star->planets, kNobody, &KnownPlanet::owner) > 0;
}

bool shows_enemy(const Knowledge& known, const KnownStar* star) {
  return star != nullptr && std::ranges::any_of(star->planets, [&](const KnownPlanet& each) {
           return each.owner != kNobody && are_hostile(known.pacts, known.viewer, each.owner);
         });
}

/// Adds what the fleet may expect there.
Option with_forecast(const Menu& menu, const Fleet& fleet, PlaceId goal, Option option) {
  const Forecast forecast = forecast_attack(menu.data(), menu.known(), fleet, goal);
  if (forecast.has_battle) {
    option.odds = forecast.odds;
    option.about +=
        fmt::format(" You may lose {}{}.", counted(forecast.ships_lost, "ship"),
                    forecast.is_guesswork ? ", but you have not met their designs" : "");
  }
  if (forecast.troops_needed > 0) {
    option.about +=
        fmt::format(" The planets take about {} troops, and it has {}.", forecast.troops_needed,
                    troops_in(menu.data(), menu.own(), strength_of(menu.own(), fleet).bays));
  }
  return option;
}

Option journey_to(const Menu& menu, PlaceId goal, int turns, const char* label) {
  return {.target = goal,
          .label = label,
          .about = fmt::format("{}: {}.", star_name(menu.known(), goal), counted(turns, "turn")),
          .stops = std::vector<PlaceId>(static_cast<std::size_t>(turns), goal)};
}

std::vector<PlaceId> lit_stars(const Data& data, const Empire& own, PlaceId from, PlaceId aim) {
  const StarPoint centre = data.galaxy.stars[from];
  std::vector<std::pair<std::int64_t, PlaceId>> near;
  data.near_stars.each_within(centre, 2 * fuel_range(data, own), [&](std::uint32_t index) {
    const PlaceId star{index};
    if (star != from) near.emplace_back(squared_distance(centre, data.galaxy.stars[star]), star);
  });
  std::ranges::sort(near);
  std::vector<PlaceId> stars;
  for (const auto& [distance, star] : near) {
    if (stars.size() == kMostLitStars) break;
    if (is_in_range(data, own, star)) stars.push_back(star);
  }
  if (data.galaxy.stars.has(aim) && aim != from && std::ranges::count(stars, aim) == 0)
    stars.push_back(aim);
  return stars;
}

/// Settlers settle, troops invade and others move, each at one click.
Command errand_for(const Menu& menu, const Fleet& fleet, PlaceId goal) {
  const Strength strength = strength_of(menu.own(), fleet);
  const KnownStar* star = with_id(menu.known().stars, goal);
  if (can_invade(menu.data(), strength) && shows_enemy(menu.known(), star))
    return invade_order(fleet.id, goal);
  if (strength.pods > 0 && (star == nullptr || offers_room(star)))
    return settle_order(fleet.id, goal);
  return move_order(fleet.id, goal);
}

const char* label_of(const Command& errand) {
  return std::array{"Move", "Settle", "Invade"}[errand.kind];
}

void add_journey(Menu& menu, const Fleet& fleet, PlaceId goal) {
  const Command errand = errand_for(menu, fleet, goal);
  Option option = journey_to(menu, goal, turns_between(menu.data(), menu.own(), fleet.place, goal),
                             label_of(errand));
  if (strength_of(menu.own(), fleet).kind() == Kind::kWarfleet)
    option = with_forecast(menu, fleet, goal, std::move(option));
  menu.add(errand, std::move(option));
}

FormField retreat_field(int present) {
  FormField field{.label = "Retreat", .number = 2, .most = 99};
  for (const int percent : std::set{0, 25, 50, 75, present}) {
    field.choices.push_back(
        {percent == 0 ? "Never" : fmt::format("After losing {}% of its health", percent), percent});
  }
  return field;
}

void add_doctrine(Menu& menu, const Fleet& fleet) {
  menu.add(doctrine_order(fleet.id, fleet.doctrine),
           {.label = "Doctrine",
            .about = doctrine_in_words(fleet.doctrine) + ".",
            .keeps_selection = true,
            .fields = {{"Fire first at",
                        0,
                        0,
                        2,
                        {{"Small warships", 0}, {"Large warships", 1}, {"Unarmed ships", 2}}},
                       {"Range",
                        1,
                        0,
                        kLongRange,
                        {{"That of its main weapon", 0}, {"Short", 1}, {"Medium", 2}, {"Long", 3}}},
                       retreat_field(fleet.doctrine.retreat)}});
}

void add_split(Menu& menu, const Fleet& fleet) {
  Option option{.label = "Split", .about = "Choose the ships that leave as a new fleet."};
  option.fields.reserve(fleet.stacks.size());
  for (std::uint32_t index = 0; const Stack& stack : fleet.stacks) {
    option.fields.push_back(
        {.label = menu.own().designs[stack.design].name, .number = index++, .most = stack.count});
  }
  std::vector<std::int64_t> counts(fleet.stacks.size());
  counts[0] = (fleet.stacks[0].count + 1) / 2;
  menu.add(split_order(fleet.id, std::move(counts)), std::move(option));
}

void add_merge(Menu& menu, const Fleet& fleet) {
  std::vector<PieceId> fleets{fleet.id};
  std::string ships;
  for (const Fleet& other : menu.own().fleets) {
    if (other.id == fleet.id || other.place != fleet.place || !other.is_idle()) continue;
    fleets.push_back(other.id);
    add_phrase(ships, ships_in_words(menu.own(), other.stacks));
  }
  if (fleets.size() < 2) return;
  menu.add(merge_order(std::move(fleets)), {.label = "Merge",
                                            .about = "Take in the idle fleets here: " + ships,
                                            .keeps_selection = true});
}

/// The nearest star in range with a free planet that no other settlers are bound for.
PlaceId nearest_room(const Data& data, const Knowledge& known, const Fleet& fleet) {
  std::map<PlaceId, std::int64_t> pods;
  for (const Fleet& other : known.own.fleets) {
    if (other.mission != Mission::kSettle || other.id == fleet.id) continue;
    pods[other.bound_for()] += strength_of(known.own, other).pods;
  }
  const PlaceSet reach = stars_in_range(data, known.own);
  PlaceSet with_room(data.galaxy.stars.size());
  for (const KnownStar& star : known.stars) {
    if (reach.has(star.id) &&
        std::ranges::count(star.planets, kNobody, &KnownPlanet::owner) > pods[star.id])
      with_room.add(star.id);
  }
  return nearest_star(data, fleet.place, with_room);
}

void add_settling(Menu& menu, const Fleet& fleet) {
  const PlaceId goal = nearest_room(menu.data(), menu.known(), fleet);
  if (goal == kNowhere) return;
  const int turns = turns_between(menu.data(), menu.own(), fleet.place, goal);
  menu.add(
      settle_order(fleet.id, goal),
      {.label = goal == fleet.place ? "Settle here" : "Settle " + star_name(menu.known(), goal),
       .about = fmt::format("The nearest free planet that no other settlers are bound for: {}.",
                            counted(std::max(turns, 1), "turn"))});
}

void add_deeds(Menu& menu, const Fleet& fleet, const Strength& strength) {
  const KnownStar* star = with_id(menu.known().stars, fleet.place);
  if (strength.pods > 0) add_settling(menu, fleet);
  if (can_invade(menu.data(), strength) && shows_enemy(menu.known(), star)) {
    menu.add(invade_order(fleet.id, fleet.place),
             with_forecast(
                 menu, fleet, fleet.place,
                 {.label = "Invade here", .about = "Attack the enemy's planets until they fall."}));
  }
  if (menu.data().ships.has_tactics && strength.kind() == Kind::kWarfleet)
    add_doctrine(menu, fleet);
  menu.add(explore_order(fleet.id),
           {.label = "Explore", .about = "Keep flying to the nearest unexplored star in range."});
  if (!fleet.is_idle())
    menu.add(move_order(fleet.id, fleet.place), {.label = "Stay", .about = "Drop its orders."});
  if (strength.ships > 1) add_split(menu, fleet);
  add_merge(menu, fleet);
  Credits value = 0;
  for (const Stack& stack : fleet.stacks)
    value += scrap_value(menu.data(), menu.own().designs[stack.design]) * stack.count;
  menu.add_if_legal(
      scrap_order(fleet.id),
      {.label = "Scrap", .about = "Break it up for " + counted(value, "credit") + "."});
}

}  // namespace

void add_fleet_options(Menu& menu, const Fleet& fleet, PlaceId aim) {
  add_deeds(menu, fleet, strength_of(menu.own(), fleet));
  for (const PlaceId goal : lit_stars(menu.data(), menu.own(), fleet.place, aim))
    add_journey(menu, fleet, goal);
}

void add_group_options(Menu& menu, std::span<const Fleet* const> fleets, PlaceId aim) {
  std::vector<PieceId> ids;
  Fleet all{.doctrine = fleets[0]->doctrine};
  for (const Fleet* fleet : fleets) {
    ids.push_back(fleet->id);
    for (const Stack& stack : fleet->stacks) add_ships(all, stack);
  }
  menu.add_if_legal(merge_order(ids), {.label = "Merge", .about = "They become one fleet."});
  for (const PlaceId goal : lit_stars(menu.data(), menu.own(), fleets[0]->place, aim)) {
    Commands errands;
    int turns = 0;
    for (const Fleet* fleet : fleets) {
      if (Command errand = errand_for(menu, *fleet, goal); !menu.sketch().check(errand))
        errands.push_back(std::move(errand));
      turns = std::max(turns, turns_between(menu.data(), menu.own(), fleet->place, goal));
    }
    if (errands.size() < fleets.size() ||
        menu.sketch().commands().size() + errands.size() > kLongestList)
      continue;
    Option option =
        with_forecast(menu, all, goal, journey_to(menu, goal, turns, label_of(errands[0])));
    if (option.odds) option.about += " That is if all arrive together.";
    option.commands = std::move(errands);
    menu.add_independent(std::move(option));
  }
}

}  // namespace redoubt::starfall
