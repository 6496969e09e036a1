#include "server/rules/catalogue.hpp"

#include <fmt/core.h>

#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/screens.hpp"
#include "server/games/starfall/screens/wording.hpp"
#include "server/rules/bot_levels.hpp"

namespace redoubt::starfall {
namespace {

/// In the order that kFreePlanetMark and `planet_mark` expect.
void add_marks(pb::Catalogue& catalogue) {
  const auto add = [&](const char* key, const char* name, const char* about, const char* colour) {
    add_term(*catalogue.mutable_marks(), key, name, about);
    catalogue.mutable_marks()->rbegin()->set_colour(colour);
  };
  add("free_planet", "Free planet", "There is room to settle.", "#7fd69a");
  add("barren_planet", "Barren planet", "Its soil is 2 or less.", "#a9a49c");
  add("desert_planet", "Desert planet", "Its soil is 3.", "#e0a85c");
  add("steppe_planet", "Steppe planet", "Its soil is 4.", "#b9c46a");
  add("ocean_planet", "Ocean planet", "Its soil is 5.", "#58aee8");
  add("garden_planet", "Garden planet", "Its soil is 6 or more.", "#5fcf82");
}

/// In the order of News.
void add_news(pb::Catalogue& catalogue) {
  using Shown = pb::EventKind;
  const auto add = [&](const char* key, Shown::Effect effect, const char* wording) {
    add_event(catalogue, key, effect, wording);
  };
  add("galaxy_rolled", Shown::NONE, "The seed of the planets is rolled.");
  add("lots_drawn", Shown::NONE, "Lots are drawn for who comes first.");
  add("round", Shown::HEADING, "Round {0}");
  add("arrived", Shown::MOVE, "{0:side} {1:kind} arrived at {text}.");
  add("explored", Shown::NONE, "{text} is explored. Planets: {1}.");
  add("battle", Shown::BATTLE, "Battle at {text}. Ships destroyed: {0}.");
  add("losses", Shown::NONE, "{0:side} at {text}: {1} lost, {2} left.");
  add("settled", Shown::CAPTURE, "{0:side} settles {text}.");
  add("no_room", Shown::NONE, "The settlers find no free planet at {text}.");
  add("besieged", Shown::NONE, "{0:side} besieges {1:side} at {text}: {2}%.");
  add("captured", Shown::CAPTURE, "{0:side} takes {text} from {1:side}.");
  add("built", Shown::NONE, "Launched: {1} × {text}.");
  add("discovered", Shown::NONE, "Research into {text} reaches level {1}.");
  add("starved", Shown::NONE, "Hunger at {text} costs {1} population.");
  add("cut_back", Shown::NONE, "Spending is cut by {1} for want of credits.");
  add("offered", Shown::NONE, "{0:side} makes {1:side} an offer.");
  add("lent", Shown::NONE, "{0:side} lends {1:side} {2} credits, for {3} payments of {4}.");
  add("traded", Shown::NONE, "{1:side} accepts the trade with {0:side}.");
  add("deal_failed", Shown::NONE, "The deal between {0:side} and {1:side} falls through.");
  add("repaid", Shown::NONE, "{0:side} has repaid its loan from {1:side}.");
  add("scrapped", Shown::NONE, "To pay its debts, {0:side} scraps {1} of its ships for {2}.");
  add("sold", Shown::NONE, "To pay its debts, {0:side} sells {text} for {1}.");
  add("out", Shown::NONE, "{0:side} has no planet left, and is out.");
  add("learnt", Shown::NONE, "New technology: {text}.");
  add("retreated", Shown::NONE, "{0:side} retreats from {text}.");
  add("landed", Shown::NONE, "{0:side} lands {2} troops on {1:side}'s {text}: {3}% is overcome.");
  add("peace_made", Shown::NONE, "{0:side} and {1:side} make peace.");
  add("trade_made", Shown::NONE, "{0:side} and {1:side} make a trade pact.");
  add("alliance_made", Shown::NONE, "{0:side} and {1:side} become allies.");
  add("pact_ended", Shown::NONE, "The pact between {0:side} and {1:side} has ended.");
  constexpr std::array<const char*, kReasons> kKeys{"",          "_price", "_no_need",
                                                    "_no_money", "_room",  "_leader"};
  const auto add_each = [&](const std::string& key, const std::string& deed, const char* price) {
    const std::array<const char*, kReasons> reasons{
        "",
        price,
        " It has no use for it.",
        " It cannot spare the credits.",
        " It needs room, and {1:side} is its weakest neighbour.",
        " {1:side} is too near to winning."};
    for (std::size_t reason = 0; reason < reasons.size(); ++reason)
      add_event(catalogue, key + kKeys[reason], Shown::NONE, deed + reasons[reason]);
  };
  add_each("declined", "{0:side} declines the offer from {1:side}.",
           " It would want {2} credits more.");
  add_each("notice", "{0:side} ends its pact with {1:side} after the next round.",
           " It gains too little.");
}

}  // namespace

void describe_game(const Data& data, pb::Catalogue& catalogue) {
  catalogue.set_game("starfall");
  catalogue.set_standing_orders(true);
  catalogue.set_name("Starfall");
  catalogue.set_about("Explore a galaxy and build an empire in it. Everyone moves at once.");
  catalogue.set_help(help_text(data));
  auto& kinds = *catalogue.mutable_kinds();
  add_term(kinds, "scout_ship", "Scouts", "Unarmed ships, for exploring.");
  add_term(kinds, "colony_ship", "Settlers", "Each colony pod settles one planet.");
  add_term(kinds, "warship", "Warfleet", "Ships with arms or troops.");
  add_term(kinds, "workshop", "Idle shipyard", "Give it ships to build, or set its pace to 0%.");
  kinds.rbegin()->set_structure(true);
  catalogue.set_teaches(data.is_guided);
  if (data.is_guided) catalogue.set_guide_panel(kGuidePage);
  add_marks(catalogue);
  for (const WeaponKind kind : kWeaponKinds) {
    if (const std::string& name = data.ships.weapon(kind).name; !name.empty())
      add_term(*catalogue.mutable_terms(), kWeaponKeys[index_of(kind)], name, "");
  }
  add_news(catalogue);
  add_terms(*catalogue.mutable_commands(), {{"move", "Move"},
                                            {"settle", "Settle"},
                                            {"invade", "Invade"},
                                            {"explore", "Explore"},
                                            {"split", "Split"},
                                            {"merge", "Merge"},
                                            {"scrap", "Scrap"},
                                            {"fund", "Fund"},
                                            {"fund_all", "Fund all"},
                                            {"build", "Build"},
                                            {"unqueue", "Cancel building"},
                                            {"pace", "Set pace"},
                                            {"research", "Research"},
                                            {"design", "Design"},
                                            {"lend", "Offer a loan"},
                                            {"trade", "Offer a trade"},
                                            {"accept", "Accept"},
                                            {"doctrine", "Set doctrine"},
                                            {"rally", "Set rally point"},
                                            {"repeat", "Repeat"},
                                            {"study", "Choose technology"},
                                            {"choose", "Choose race"},
                                            {"pact", "Offer a pact"},
                                            {"end_pact", "End a pact"},
                                            {"borrow", "Ask for a loan"},
                                            {"decline", "Decline"}});
  add_terms(*catalogue.mutable_outcomes(), {{"done", "Done"}, {"cut_short", "Fell through"}});
  add_terms(*catalogue.mutable_purposes(),
            {{"galaxy", "Galaxy"}, {"battle", "Battle"}, {"precedence", "Precedence"}});
  add_decision(catalogue, "orders", "Orders",
               "Send fleets, and open your stars to build. All move at once.");
  for (const char* level : kBotLevels) catalogue.add_levels(level);
}

}  // namespace redoubt::starfall
