// The rules as a player reads them in the client, with the match's own numbers.
#include <fmt/core.h>

#include "server/games/frontier/catalogue.hpp"

namespace redoubt::frontier {
namespace {

std::string help_on_turns(const Data& data) {
  return fmt::format(
      "Take every other side's centres, or hold the most regions after round {}.\n\n"
      "# First steps\n\n"
      "- Send the scout far into the dark.\n"
      "- Walk the settler over a border, and found a centre there.\n"
      "- Have the worker build an extractor, and then a farm.\n"
      "- Choose your centre, and train more settlers and some infantry.\n\n"
      "# Turns\n\n"
      "A far goal becomes a standing order, which goes on as each turn ends. You can play part of "
      "your orders and see what comes of them before giving more, in up to {} lists a turn. A list "
      "stops when an enemy is newly sighted, and what is left of it comes back to you.\n\n"
      "A tile holds one unit, but friends may pass through.\n\n",
      data.rounds, data.lists_a_turn);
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
      "its turn. Nobody fires back. A unit on watch saves its shot for the first enemy that it "
      "sees move within range, and that enemy stops.\n\n"
      "A hit earns 1 experience, and a kill or a capture 2. Each {} make a rank, worth {}% "
      "accuracy and {} damage. In your own regions a supplied unit heals {} a turn.\n\n"
      "Shots at a centre hit the unit on it, and then its garrison. When infantry attacks and no "
      "garrison is left, the region is yours, with its stock and buildings.\n\n",
      data.experience_a_rank, data.rank_accuracy, data.rank_damage, data.healing);
}

std::string help_on_regions(const Data& data) {
  return fmt::format(
      "# Regions\n\n"
      "- Each region keeps its own stock. Its centre yields {} a turn, and each extractor {}. A "
      "worker can prospect a region for hidden deposits.\n"
      "- A region has {} supply, and more from farms up to its cap. Buildings are supplied first, "
      "then the units whose home it is, oldest first. What goes short is inactive. Shut something "
      "down to free its supply.\n"
      "- A site is built by the units on it or beside it, who pay as they work. An extractor needs "
      "a worker; anyone can help.\n"
      "- Upgrading a centre adds a barracks, then a workshop, then a depot. Fields raise the cap "
      "on farms, and roads how much the region can send.\n"
      "- An exchange sends timber or ore to another of your regions each turn.\n"
      "- A full garrison is {}, and one more for every {} supply.",
      in_words(data.centre_yield), data.extractor_yield, data.centre_supply, data.garrison_base,
      data.supply_a_guard);
}

}  // namespace

std::string help_text(const Data& data) {
  return help_on_turns(data) + help_on_sight(data) + help_on_fighting(data) + help_on_regions(data);
}

}  // namespace redoubt::frontier
