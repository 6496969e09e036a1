#include "server/games/starfall/screens/wording.hpp"

#include <fmt/core.h>

#include "server/games/starfall/travel.hpp"
#include "server/games/starfall/treasury.hpp"

namespace redoubt::starfall {

void add_phrase(std::string& list, std::string_view phrase, std::string_view between) {
  if (!list.empty()) list += between;
  list += phrase;
}

std::string side_name(const Data& data, Seat seat) { return data.side_names[seat]; }

std::string star_name(const Knowledge& known, PlaceId star) {
  const KnownStar* explored = with_id(known.stars, star);
  return explored != nullptr ? explored->name : fmt::format("Star {}", index_of(star) + 1);
}

std::string planet_name(const Knowledge& known, PlanetId planet) {
  if (const KnownStar* star = with_id(known.stars, star_of(planet)))
    return planet_name(star->name, planet);
  return fmt::format("planet {} of {}", orbit_of(planet) + 1, star_name(known, star_of(planet)));
}

std::string fleet_name(PieceId fleet) { return fmt::format("Fleet {}", index_of(fleet) + 1); }

std::string ships_in_words(const Empire& owner, std::span<const Stack> stacks) {
  std::string words;
  for (const Stack& stack : stacks)
    add_phrase(words,
               fmt::format("{} × {}", with_commas(stack.count), owner.designs[stack.design].name));
  return words;
}

std::string mission_in_words(const Data& data, const Knowledge& known, const Fleet& fleet) {
  constexpr std::array<const char*, 5> kHere{"Idle at", "Settling", "Invading", "Exploring from",
                                             "Rallying at"};
  constexpr std::array<const char*, 5> kThere{"To", "To settle", "To invade", "Exploring",
                                              "Rallying to"};
  const std::size_t mission = index_of(fleet.mission);
  if (fleet.goal == kNowhere)
    return fmt::format("{} {}", kHere[mission], star_name(known, fleet.place));
  return fmt::format("{} {}, {}", kThere[mission], star_name(known, fleet.goal),
                     counted(turns_left(data, known.own, fleet), "turn"));
}

std::string design_in_words(const Data& data, const Empire& owner, const Design& design) {
  const ShipRules& rules = data.ships;
  return fmt::format(
      "Size {}: {}. Health {}, firepower {}. Costs {}, and {} a turn.", design.size,
      describe_fittings(rules, design),
      owner.boosts.raise(ship_health(rules, design), Boost::kHull),
      ship_firepower(rules, design, owner.levels[kWeapons], owner.boosts[Boost::kDamage]),
      counted(ship_cost(rules, design), "point"), counted(ship_upkeep(rules, design), "credit"));
}

std::string goods_in_words(const Knowledge& known, const Goods& goods) {
  std::string words;
  if (goods.credits > 0) words = counted(goods.credits, "credit");
  if (goods.tech >= 0)
    add_phrase(words, fmt::format("{} research", kTechKeys[static_cast<std::size_t>(goods.tech)]));
  if (goods.planet != kNoPlanet) add_phrase(words, planet_name(known, goods.planet));
  return words.empty() ? "nothing" : words;
}

std::string repayment_in_words(const Data& data, Credits lent) {
  return fmt::format("{} of {}", counted(data.loan_payments, "payment"),
                     with_commas(loan_payment(data, lent)));
}

std::string boosts_in_words(const Data& data, const Boosts& boosts) {
  // In the order of Boost, up to the weapons.
  constexpr auto kWordings =
      std::to_array<const char*>({"{} light years of fuel range",
                                  "{} speed",
                                  "{} light years of sensor range",
                                  "One turn between any two of your colonies",
                                  "{}% slowing of enemies bound for your stars",
                                  "{}% damage",
                                  "{}% to hit",
                                  "{}% health for ships",
                                  "{} shielding against each hit",
                                  "{}% of beams' damage reflected",
                                  "{}% of missiles and torpedoes shot down",
                                  "{}% troops",
                                  "{}% militia against invaders",
                                  "{}% health for bases",
                                  "{}% growth",
                                  "{}% income from taxes",
                                  "{}% research",
                                  "{}% off the overrun",
                                  "{} thousandths of interest",
                                  "{}% of loan payments refunded"});
  std::string words;
  for (std::size_t boost = 0; boost < boosts.amounts.size(); ++boost) {
    const int amount = boosts.amounts[boost];
    if (amount == 0) continue;
    const std::string phrase =
        boost < kWordings.size()
            ? fmt::format(fmt::runtime(kWordings[boost]),
                          fmt::format("{}{}", amount < 0 ? "−" : "+", std::abs(amount)))
            : "A new weapon: " + data.ships.weapons[boost - kWordings.size() + 1].name;
    add_phrase(words, phrase + ".", " ");
  }
  return words;
}

std::string doctrine_in_words(Doctrine doctrine) {
  constexpr std::array kTargets{"small warships", "large warships", "unarmed ships"};
  return fmt::format(
      "Fires at {} first, {}, and {}", kTargets[index_of(doctrine.target)],
      doctrine.range == 0 ? "keeps its best range" : fmt::format("keeps range {}", doctrine.range),
      doctrine.retreat == 0 ? "never retreats"
                            : fmt::format("retreats at {}% lost", doctrine.retreat));
}

std::string benefit_in_words(const Data& data, Tech tech, int level) {
  switch (tech) {
    case kRange:
      return fmt::format("{} light years", data.range.at(level));
    case kSpeed:
      return fmt::format("{} light years a turn", data.speed.at(level));
    case kWeapons:
      return fmt::format("{}% damage", 100 + data.ships.damage_percent_per_level * level);
    case kOverrun:
      return fmt::format("{}% off", data.relief.at(level));
    case kInterest:
      break;
  }
  const int thousandths = data.interest.at(level);
  return fmt::format("{}.{}% a turn", thousandths / 10, thousandths % 10);
}

}  // namespace redoubt::starfall
