#include <fmt/core.h>

#include "server/games/starfall/screens/wording.hpp"

namespace redoubt::starfall {
namespace {

std::string help_on_fleets(const Data& data) {
  return fmt::format(
      "# Fleets\n"
      "Select a fleet and then a star. It may go to any star within fuel range of one of your "
      "colonies: the blue outline, {} light years at first. It flies {} a turn, and cannot be "
      "recalled on "
      "the way. A light year of nebula counts as {}.\n"
      "- A visit shows a star's name and planets. Explore keeps a fleet doing that by itself.\n"
      "- Each ship with a colony pod settles the largest free planet, and is used up.\n"
      "- Armed ships invade by laying siege, which takes longer the more people there are.\n"
      "- You see other fleets within {} light years of your colonies and fleets: their size, "
      "their arms, whether they carry colony pods, and the stars that they fly between.\n\n",
      data.range.base, data.speed.base, data.nebula_slowness, data.sensor_range);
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
      "What is left of a hit goes on to the stack behind.", "Hits every ship in a stack.",
      "They strike one by one, and those left over go to the next ship."};
  std::string text = fmt::format(
      "# Battles\n"
      "Empires that meet at a star fight for up to {}. Ships of one design form a stack, and "
      "small ships stand in front and fire first. Damage is mended afterwards.\n",
      counted(data.ships.battle_rounds, "round"));
  for (std::size_t kind = 0; kind < kManners.size(); ++kind) {
    const Weapon& weapon = data.ships.weapons[kind];
    text += fmt::format("- {}: space {}, cost {}, {} of {} damage, {}% to hit. {}\n", weapon.name,
                        weapon.space, weapon.cost, counted(weapon.shots, "shot"), weapon.damage,
                        weapon.accuracy, kManners[kind]);
  }
  return text;
}

}  // namespace

std::string help_text(const Data& data) {
  return fmt::format(
      "Everyone gives orders at the same time, in secret, and may change them until the last "
      "empire is ready. Then fleets move, fight and settle, and colonies produce. Orders stand "
      "until you change them.\n\n"
      "# Winning\n"
      "Be the last empire, or have two thirds of all population once half of the planets are "
      "settled, or have the most population after round {}.\n\n{}{}{}",
      data.rounds, help_on_fleets(data), help_on_money(data), help_on_battles(data));
}

}  // namespace redoubt::starfall
