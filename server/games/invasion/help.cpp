// The rules page that players read in the client.
#include <fmt/format.h>

#include "proto/catalogue.pb.h"
#include "server/games/invasion/catalogue.hpp"

namespace redoubt::invasion {
namespace {

std::string help_on_winning(const Data& data) {
  if (data.sides.size() == 2) {
    return fmt::format(
        "# Winning\n\n"
        "{} wins by holding {} of the {} cities, in supply, when a round ends. {} wins by lasting "
        "until the end of round {}, or by wiping the invader out.\n\n",
        data.sides.back().name, data.cities_to_win, data.cities.size(), data.name(kDefender),
        data.rounds);
  }
  return fmt::format(
      "# Winning\n\n"
      "The invaders win together if they hold {} of the {} cities, in supply, when a round ends. "
      "They are then ranked by points: {} for a city, {} for a laser destroyed and {} for a "
      "resource. {} wins by lasting until the end of round {}, or by wiping the invaders out.\n\n",
      data.cities_to_win, data.cities.size(), data.city_points, data.laser_points,
      data.resource_points, data.name(kDefender), data.rounds);
}

std::string help_on_turns(const Data& data) {
  return fmt::format(
      "# A turn\n\n"
      "The defender starts with {0} units in each city. {7}\n\n"
      "- Reinforce. An invader lands a fixed wave of {1} units in its zones in round 1, and {2} of "
      "its choice in later rounds. The defender builds lasers ({3} a turn, one to a city) and "
      "draws "
      "cards ({4} a turn), plus {5} for each city that it retook last turn. You must place all "
      "that fits.\n"
      "- Move. Give each piece at most one order, then commit them all. Orders run in sequence.\n"
      "- Lasers fire, each at a different territory, and then the battles are fought.\n"
      "- Regroup. Choose up to {6} units to stay in each territory that you cleared. Bombers "
      "cannot "
      "stay alone. All other attackers go home, or to your nearest place with room, or are lost.\n"
      "- Supply. An invader now loses every territory, and the units in it, that no chain of its "
      "own territories joins to its zones.\n\n",
      data.setup_per_city, data.first_wave.units(), data.later_waves, data.lasers_a_turn,
      data.cards_a_turn, data.cards_a_city, data.stack_limit,
      data.together ? "In every round the invaders share a turn, and then the defender has one. "
                      "The invaders' lists "
                      "run one after another, with another first in each round. A unit stays "
                      "behind if an ally has "
                      "already taken or attacked its target."
                    : "In every round each invader has a turn, and the defender goes last.");
}

std::string help_on_moving(const Data& data) {
  return fmt::format(
      "# Moving\n\n"
      "- Ground units take the empty enemy territories that they enter, and cannot pass enemy "
      "units.\n"
      "- To attack, end a move among enemy units. Any number may join in.\n"
      "- When all your orders are done, none of your places may hold more than {} units.\n"
      "{}"
      "- A zone is closed to all but its invader, and nothing can harm the units in it.\n\n",
      data.stack_limit,
      data.sides.size() > 2 ? "- You may cross an ally's territory but not stop there.\n" : "");
}

std::string help_on_battles(const Data& data) {
  std::string text = fmt::format(
      "# Battles\n\n"
      "Every unit rolls once: air, then mechanized, then foot. The side under attack goes first, "
      "and the units that it hits do not shoot.\n\n"
      "- {} or more kills. Attackers of a city or mountain need {}, unless they still have all "
      "three classes.\n"
      "- A shot hits its own class first. After that, air and foot turn on mechanized units, and "
      "mechanized on foot. The largest die in the class falls first.\n",
      data.kills_on, data.kills_in_cover_on);
  if (data.drives_off_on > 0) {
    text += fmt::format(
        "- A roll of {}{} drives its target off. An attacker drops out; a unit under attack "
        "retreats next door, or is lost if it cannot.\n",
        data.drives_off_on, data.drives_off_on > 1 ? " or less" : "");
  }
  return text +
         "- Invaders' losses are gone for good. The defender's join its reserve, for cards to "
         "bring "
         "back.\n\n";
}

std::string help_on_fog(const Data& data) {
  if (!data.fog) {
    return "# Fog\n\nFog is off: players see every piece on the board. Cards and trays are "
           "secret.\n";
  }
  return fmt::format(
      "# Fog\n\n"
      "Everyone knows who owns what. You see pieces in and next to your own and your allies' "
      "places, and up to {} steps from your side's air units. Elsewhere you are shown what you "
      "last "
      "saw, and when. A move into enemy territory that you cannot see counts as an attack, and a "
      "ground unit that runs into hidden enemies stops and fights them.\n",
      data.air_sight);
}

}  // namespace

std::string help_page(const Data& data, const pb::Catalogue& catalogue) {
  std::string pieces = "# Pieces\n\n";
  for (const pb::Term& kind : catalogue.kinds()) {
    pieces += fmt::format("- {}. {}\n", kind.name(), kind.about());
  }
  return help_on_winning(data) + help_on_turns(data) + pieces + "\n" + help_on_moving(data) +
         help_on_battles(data) + help_on_fog(data);
}

}  // namespace redoubt::invasion
