#include "server/games/conquest/catalogue.hpp"

#include <fmt/core.h>

#include "server/games/conquest/battle.hpp"
#include "server/rules/bot_levels.hpp"
#include "server/rules/catalogue.hpp"

namespace redoubt::conquest {
namespace {

std::string help_for(const Data& data) {
  std::string help = fmt::format(
      "Hold {} of the {} places of land, or be the last side left. After round {}, the most land "
      "wins.\n\n"
      "# A round\n"
      "- You get {} new armies, and a bonus for each region that you hold whole. Regions have "
      "thick "
      "borders, and the Regions page lists them.\n"
      "- Pick a place of yours, and add armies to it.\n"
      "- Pick a place, then a neighbour, to send its armies there. A slider sets how many. An army "
      "moves once a round, and one stays behind.\n"
      "- Everyone plans at once. All new armies arrive first. Then the sides take turns, a move "
      "each, in the order that you gave yours.\n\n"
      "# Attacks\n"
      "Both sides fire at once. Each attacker kills on {} or more of a die, and each defender on "
      "{} "
      "or more. {} If no defender is left, the survivors move in; otherwise they stay home. It "
      "takes "
      "about {} armies to beat 10, and your enemy may have added more.",
      data.land_to_win, data.land.size(), data.rounds, data.income,
      kDieSides + 1 - data.attacker_faces, kDieSides + 1 - data.defender_faces,
      data.rolls_every_army
          ? fmt::format("Up to {} dice are rolled for a side, and further armies get the average.",
                        data.most_dice)
          : "Luck is steady: you get the average result, and only its fraction is rolled.",
      needed_against(data, 10));
  if (data.fog)
    help += "\n\n# Fog\nYou see your places and those next to them, and remember the rest.";
  if (data.team_size > 1) {
    help +=
        "\n\n# Teams\nA team shares its sight, adds up its land and wins together. Armies that you "
        "send to a teammate's place become theirs.";
  }
  return help;
}

void describe_events(pb::Catalogue& catalogue) {
  using Effect = pb::EventKind;
  add_event(catalogue, "dealt", Effect::NONE, "The places are dealt.");
  add_event(catalogue, "round", Effect::HEADING, "Round {0}");
  add_event(catalogue, "own_round", Effect::HEADING, "Round {0}: {1:side} gets {2}");
  add_event(catalogue, "goes_first", Effect::NONE, "{0:side} moves first.");
  add_event(catalogue, "deployed", Effect::NONE, "{0:side} adds {2} to {1:place}.");
  add_event(catalogue, "moved", Effect::MOVE, "{0:side} moves {2} to {1:place}.");
  add_event(catalogue, "occupied", Effect::CAPTURE, "{0:side} enters {1:place} with {2}.");
  add_event(catalogue, "captured", Effect::CAPTURE,
            "{0:side} takes {1:place}, {2} against {3}, and loses {4}.");
  add_event(catalogue, "lost", Effect::CAPTURE,
            "{0:side} takes {1:place} from you, {2} against {3}, and loses {4}.");
  catalogue.mutable_events()->rbegin()->set_is_notable(true);
  add_event(catalogue, "repelled", Effect::ATTACK,
            "{0:side} fails to take {1:place}, {2} against {3}. It loses {4} and kills {5}.");
  add_event(catalogue, "out", Effect::NONE, "{0:side} is out.");
}

}  // namespace

void describe_game(const Data& data, pb::Catalogue& catalogue) {
  catalogue.set_game("conquest");
  catalogue.set_name("Conquest");
  catalogue.set_about("Place armies, take land and win regions. Everyone plays at once.");
  catalogue.set_help(help_for(data));
  catalogue.set_takes_any_board(true);
  add_term(*catalogue.mutable_kinds(), "infantry", "Armies", "");
  add_terms(*catalogue.mutable_commands(), {{"deploy", "Add"}, {"move", "Move"}});
  catalogue.mutable_kinds(0)->set_is_counted(true);
  for (pb::Term& command : *catalogue.mutable_commands()) command.set_is_counted(true);
  add_terms(*catalogue.mutable_outcomes(),
            {{"done", "Done"}, {"cut_short", "Made with fewer"}, {"lapsed", "Not made"}});
  add_terms(*catalogue.mutable_purposes(), {{"deal", "The deal"},
                                            {"order", "The order of play"},
                                            {"attack", "Attack"},
                                            {"defence", "Defence"}});
  add_term(*catalogue.mutable_marks(), kSea, "Sea",
           "It can be held and crossed, but earns nothing.");
  add_term(*catalogue.mutable_marks(), kImpassable, "Impassable", "No army can enter.");
  add_decision(catalogue, "orders", "Orders", "Pick one of your places.");
  describe_events(catalogue);
  for (const char* level : kBotLevels) catalogue.add_levels(level);
}

}  // namespace redoubt::conquest
