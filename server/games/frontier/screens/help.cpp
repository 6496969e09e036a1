// The rules as a player reads them in the client, with the match's own numbers.
#include <fmt/core.h>

#include "server/games/frontier/muster.hpp"
#include "server/games/frontier/screens/catalogue.hpp"
#include "server/games/frontier/screens/wording.hpp"

namespace redoubt::frontier {
namespace {

std::string help_on_campaigns(const Data& data) {
  return fmt::format(
      "Take every other side's centres, or hold the most regions after round {}.\n\n"
      "# First steps\n\n"
      "- Tell the scout to explore.\n"
      "- Walk the settler over a border, and found a centre there.\n"
      "- Have the worker build an extractor, and then a farm.\n"
      "- Choose your centre, and train more settlers and some infantry.\n\n",
      data.rounds);
}

std::string help_on_battles(const Data& data, const BattleRules& rules) {
  return fmt::format(
      "{} There is no economy. First each side buys a squad{} and sets it up around its flag. The "
      "weather that the battle begins in is the likeliest in each round.\n\n",
      battle_goal(data),
      rules.traps > 0 ? fmt::format(", the defender lays {},", counted(rules.traps, "trap")) : "");
}

std::string help_on_turns(const Data& data) {
  return fmt::format(
      "# Turns\n\n"
      "A far goal becomes a standing order, which goes on as each turn ends. You can play part of "
      "your orders and see what comes of them before giving more, in up to {} lists a turn. A list "
      "stops when a new threat is sighted, and what is left of it comes back to you.\n\n"
      "A tile holds one unit, but friends may pass through. Select a soldier and press Select "
      "group to send many to one goal. Units told to explore or to march on a centre go on by "
      "themselves, and those on a march fire as they can.\n\n",
      data.lists_a_turn);
}

std::string help_on_sight(const Data& data) {
  std::string ranges;
  for (const WeatherSpec& each : data.weathers)
    ranges += fmt::format("{}{} {}", ranges.empty() ? "" : ", ", each.name, each.range);
  return fmt::format(
      "# Sight\n\n"
      "Units and centres see as far as the round's weather allows: {}. Whatever you see in your "
      "turn stays in sight until it ends.\n\n"
      "Forests and mountains hide what stands on them, and what lies behind. From a forest you see "
      "along that wood and out of it. From a mountain you see other mountains too. To find what a "
      "tile hides, walk into it: if an enemy is there, your unit stops and sees it.\n\n",
      ranges);
}

std::string help_on_fighting(const Data& data) {
  return fmt::format(
      "# Fighting\n\n"
      "A supplied unit with move points left may fire at an enemy that your side sees, which ends "
      "its turn. No unit fires back. A unit on watch saves its shot for the first enemy that it "
      "sees move within range, and that enemy stops.\n\n"
      "A hit earns 1 experience, and a kill or a capture 2. Each {} make a rank, worth {}% "
      "accuracy and {} damage.\n\n",
      data.experience_a_rank, data.rank_accuracy, data.rank_damage);
}

std::string help_on_regions(const Data& data) {
  return fmt::format(
      "# Regions\n\n"
      "- Shots at a centre hit the unit on it, and then its garrison. When infantry attacks and no "
      "garrison is left, the region is yours, with its stock and buildings.\n"
      "- In your own regions a supplied unit heals {} a turn.\n"
      "- Each region keeps its own stock. Its centre yields {} a turn, and a new extractor {}. A "
      "worker can prospect a region for hidden deposits.\n"
      "- A region has {} supply, and more from farms up to its cap. As your turn begins it goes to "
      "buildings, and then to the units whose home it is, oldest first. What goes short is "
      "inactive. Shut something down to free its supply for the next turn.\n"
      "- A site is built by the units on it or beside it, who pay as they work. An extractor needs "
      "a worker; anyone can help.\n"
      "- Upgrading a centre adds a barracks, then a workshop, then a depot. Fields raise the cap "
      "on farms, and roads how much the region can send.\n"
      "- An exchange sends a resource to another of your regions each turn.\n"
      "- A full garrison is {}, and one more for every {} supply.\n",
      data.healing, in_words(data.centre_yield), data.extractor_yield, data.centre_supply,
      data.garrison_base, data.supply_a_guard);
}

std::string help_on_growth(const Data& data) {
  std::string help;
  if (data.supply) {
    help += fmt::format(
        "- A region's cap on farms depends on its grass, so rich regions must feed poor ones: an "
        "exchange can send supply too. Workers and settlers get theirs first, and cannot work "
        "without it.\n"
        "- Each upgrade of a centre gives your faction {} skilled manpower, which guns, dirigibles "
        "and improved extractors need.\n",
        data.supply->skilled_a_level);
  }
  if (data.deposits) {
    help += fmt::format(
        "- An extractor can be improved up to its deposit's level, for {} more a turn each time.\n",
        data.deposits->step);
  }
  if (data.has_copper) help += "- Copper is always hidden. Kits, guns and dirigibles need it.\n";
  if (data.settler_rise != Goods{}) {
    help +=
        fmt::format("- A settler costs {} more for each further centre or settler that you have.\n",
                    in_words(data.settler_rise));
  }
  if (data.pirates) {
    help += fmt::format(
        "- Pirates camp in the richest regions. From round {} they attack units and rob extractors "
        "within {} of their camp. Destroy it to win {}, and to settle there.\n",
        data.pirates->first_round, counted(data.pirates->range, "tile"),
        in_words(data.pirates->loot));
  }
  return help;
}

std::string help_on_morale(const Data& data) {
  std::string help;
  if (const KindSpec& centre = data.kinds[Kind::kCentre]; centre.damage > 0 && !data.battle) {
    help += fmt::format(
        "A garrison fires once a round, at the first enemy that moves or fires within {}, and "
        "gives {}% cover to friends beside it. Guns reach farther.\n\n",
        counted(centre.range, "tile"), data.protection);
  }
  if (data.hearing > 0) {
    help += fmt::format("A shot that you cannot see is heard within {}, and marked roughly.\n\n",
                        counted(data.hearing, "tile"));
  }
  if (!data.morale) return help;
  const MoraleRules& rules = *data.morale;
  help += fmt::format(
      "# Morale\n\n"
      "A hit adds {} stress, a miss {}, and a friend's death nearby {}. Crossfire, a second shot "
      "from another direction, adds {} more. As a unit's turn begins, cover takes {} from its "
      "stress, each rank {}, and each soldier beside it 1, up to {}. With what is left it is:\n\n"
      "- Pinned, from {}: it has half its moves, and loses {}% accuracy.\n"
      "- Falling back, from {}: it steps away, and cannot fire or work.\n"
      "- Routed, from {}: it runs, and can do nothing else.\n\n"
      "Then it loses {} stress.\n\n",
      rules.hit, rules.miss, rules.death, rules.crossfire, rules.cover, rules.rank, rules.friends,
      rules.thresholds[1], rules.pinned_accuracy, rules.thresholds[2], rules.thresholds[3],
      rules.recovery);
  return help;
}

std::string help_on_units(const Data& data) {
  std::string help = "# Units\n\n";
  for (const Recruit recruit : data.recruits()) {
    if (data.battle && price_of(data, recruit) == 0) continue;
    help += fmt::format("- {}. {} {}\n", name_of(data, recruit), figures_of(data, recruit),
                        about_kit(data, recruit.kit));
  }
  return help + "\n";
}

}  // namespace

std::string battle_goal(const Data& data) {
  if (data.mode == Mode::kMeeting) {
    return fmt::format(
        "The last side with an armed unit wins, or after round {} the one whose squad is worth "
        "more.",
        data.rounds);
  }
  return fmt::format("The attacker, who moves first, must reach the other flag in {} rounds.",
                     data.rounds);
}

std::string help_text(const Data& data) {
  const std::string fighting = help_on_turns(data) + help_on_sight(data) + help_on_fighting(data) +
                               help_on_morale(data) + help_on_units(data);
  if (data.battle) return help_on_battles(data, *data.battle) + fighting;
  return help_on_campaigns(data) + fighting + help_on_regions(data) + help_on_growth(data);
}

}  // namespace redoubt::frontier
