#include <map>

#include <fmt/core.h>

#include "server/games/starfall/fleets.hpp"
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

bool shows_rival(const KnownStar* star, Seat viewer) {
  return star != nullptr && std::ranges::any_of(star->planets, [&](const KnownPlanet& each) {
           return each.owner != kNobody && each.owner != viewer;
         });
}

std::vector<PlaceId> lit_stars(const Data& data, const Empire& own, PlaceId from) {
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
  return stars;
}

/// Settlers settle and others move at one click. Only warships are asked which is meant.
void add_journeys(Menu& menu, const Fleet& fleet, const Strength& strength, PlaceId goal) {
  const int turns = turns_between(menu.data(), menu.own(), fleet.place, goal);
  const auto journey = [&](const char* label) {
    return Option{
        .target = goal,
        .label = label,
        .about = fmt::format("{}: {}", star_name(menu.known(), goal), counted(turns, "turn")),
        .stops = std::vector<PlaceId>(static_cast<std::size_t>(turns), goal)};
  };
  const KnownStar* star = with_id(menu.known().stars, goal);
  const bool is_armed = strength.armed_tonnage > 0;
  const bool settles = strength.pods > 0 && (star == nullptr || offers_room(star)) &&
                       menu.add_if_legal(settle_order(fleet.id, goal), journey("Settle"));
  if (is_armed && shows_rival(star, menu.known().viewer))
    menu.add_if_legal(invade_order(fleet.id, goal), journey("Invade"));
  if (is_armed || !settles) menu.add(move_order(fleet.id, goal), journey("Move"));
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
    pods[other.goal == kNowhere ? other.place : other.goal] += strength_of(known.own, other).pods;
  }
  const PlaceSet reach = stars_in_range(data, known.own);
  const auto away = [&](PlaceId star) {
    return squared_distance(data.galaxy.stars[fleet.place], data.galaxy.stars[star]);
  };
  PlaceId nearest = kNowhere;
  for (const KnownStar& star : known.stars) {
    if (!reach.has(star.id) || (nearest != kNowhere && away(star.id) >= away(nearest))) continue;
    if (std::ranges::count(star.planets, kNobody, &KnownPlanet::owner) > pods[star.id])
      nearest = star.id;
  }
  return nearest;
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
  if (strength.armed_tonnage > 0 && shows_rival(star, menu.known().viewer)) {
    menu.add(invade_order(fleet.id, fleet.place),
             {.label = "Invade here", .about = "Besiege the planets of others until they fall."});
  }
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
  const Strength strength = strength_of(menu.own(), fleet);
  add_deeds(menu, fleet, strength);
  std::vector<PlaceId> goals = lit_stars(menu.data(), menu.own(), fleet.place);
  if (menu.data().galaxy.stars.has(aim) && aim != fleet.place &&
      std::ranges::count(goals, aim) == 0)
    goals.push_back(aim);
  for (const PlaceId goal : goals) add_journeys(menu, fleet, strength, goal);
}

}  // namespace redoubt::starfall
