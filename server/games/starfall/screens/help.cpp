#include <fmt/core.h>

#include "server/games/starfall/screens/wording.hpp"
#include "server/games/starfall/victory.hpp"

namespace redoubt::starfall {
namespace {

std::string help_on_fleets(const Data& data) {
  return fmt::format(
      "# Fleets\n"
      "Select a fleet and then a star. It may go to any star within fuel range of one of your "
      "colonies: the blue outline, {} light years at first. It flies {} a turn, and cannot be "
      "recalled on the way. A light year of nebula counts as {}.\n"
      "- A visit shows a star's name and planets. Explore keeps a fleet doing that by itself.\n"
      "- Each ship with a colony pod settles the largest free planet, and is used up.\n"
      "- {}\n"
      "- You see other fleets within {} light years of your colonies and fleets: their size, "
      "their arms, whether they carry colony pods, and the stars that they fly between.\n\n",
      data.range.base, data.speed.base, data.nebula_slowness,
      data.has_troops()
          ? "Troops take a planet once no warship or missile base guards its star. Their ships are "
            "used up."
          : "Armed ships invade by laying siege, which takes longer the more people there are.",
      data.sensor_range);
}

std::string help_on_money(const Data& data) {
  return fmt::format(
      "# Colonies\n"
      "Select one of your stars to open it. Each unit of population pays {} a turn and eats one "
      "food, which must be grown at its own star. People leave full planets for those with room.\n"
      "The sliders share a planet's taxes among factories ({} credits each), laboratories ({}) "
      "and farms ({}). The rest goes to the reserve, as does a share that has nothing to build.\n\n"
      "# Ships and research\n"
      "A shipyard has the factories of its own star. Research has all of your laboratories. At a "
      "pace of 100% each makes one point a turn, for one credit. The next 100% costs 2 credits a "
      "point, the next 4, and so on. The extra is called overrun.\n\n"
      "# Money\n"
      "The reserve earns interest. You cannot order more than income and reserve will pay for. "
      "An empire that cannot meet its upkeep and loans scraps ships, and then sells planets.\n"
      "An offer of a loan or a trade arrives next round, and lapses unless it is accepted then. "
      "A loan of 200 is repaid as {}.\n\n",
      counted(data.tax, "credit"), data.works_cost[kFactories], data.works_cost[kLabs],
      data.works_cost[kFarms], repayment_in_words(data, 200));
}

std::string help_on_battles(const Data& data) {
  constexpr std::array<const char*, kWeaponKeys.size()> kManners{
      "Its mounts fire one by one, each at the top ship of a stack.",
      "What is left of a hit goes on to the stack behind.", "Hits many ships of a stack at once.",
      "They strike one by one, and those left over go to the next ship.",
      "It does more damage the more ships the stack has."};
  std::string text = fmt::format(
      "# Battles\n"
      "Empires at war that meet at a star fight for up to {}. Ships of one design form a stack, "
      "and "
      "damage is mended afterwards. {}\n",
      counted(data.ships.battle_rounds, "round"),
      data.ships.has_tactics
          ? fmt::format(
                "Every ship that begins a round fires in it. The range closes from {}, and a "
                "weapon loses {}% of its hits for each step beyond its own. A fleet's doctrine "
                "says what it fires at, the range that it keeps, and when it retreats. A fourth "
                "share of a planet's taxes builds missile bases, at {} each.",
                kLongRange, data.ships.range_penalty, data.works_cost[kBases])
          : "Small ships stand in front and fire first.");
  for (std::size_t kind = 0; kind < kManners.size(); ++kind) {
    const Weapon& weapon = data.ships.weapons[kind];
    if (weapon.name.empty()) continue;
    text += fmt::format("- {}: space {}, cost {}, {} of {} damage, {}% to hit at range {}. {}{}\n",
                        weapon.name, weapon.space, weapon.cost, counted(weapon.shots, "shot"),
                        weapon.damage, weapon.accuracy, weapon.range, kManners[kind],
                        weapon.rounds < data.ships.battle_rounds
                            ? " It is spent after " + counted(weapon.rounds, "round") + "."
                            : "");
  }
  return text;
}

std::string help_on_pacts(const Data& data) {
  if (!data.has_pacts) return "";
  return fmt::format(
      "\n# Pacts\n"
      "Empires at peace do not fight. A trade pact also pays both {}% of the smaller one's taxes. "
      "Allies also share sight and fuel range, and win together with {}% of all population once "
      "half the planets are settled. An "
      "empire has one ally at most. A pact holds for the round in which it is ended, and the "
      "next.\n",
      data.trade_percent, data.allies_percent);
}

}  // namespace

std::string help_text(const Data& data) {
  return fmt::format(
      "Everyone gives orders at the same time, in secret, and may change them until the last "
      "empire is ready. Then fleets move, fight and settle, and colonies produce. Orders stand "
      "until you change them.\n\n"
      "# Winning\n"
      "Be the last empire, or have {} of all population once half of the planets are "
      "settled, or have the most population after round {}.\n\n{}{}{}{}",
      winning_share(data), data.rounds, help_on_fleets(data), help_on_money(data),
      help_on_battles(data), help_on_pacts(data));
}

}  // namespace redoubt::starfall
