#include "server/games/frontier/screens/catalogue.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/screens/panels.hpp"
#include "server/games/frontier/screens/wording.hpp"
#include "server/rules/bot_levels.hpp"
#include "server/rules/catalogue.hpp"

namespace redoubt::frontier {
namespace {

std::string about_kind(const Data& data, Kind kind) {
  const KindSpec& spec = data.kinds[kind];
  const std::string garrison =
      spec.damage == 0 ? ""
                       : fmt::format(" Its garrison fires once a round, for {} damage at up to {}.",
                                     spec.damage, counted(spec.range, "tile"));
  const std::array<std::string, kKindKeys.size()> uses{
      data.traps.damage > 0 ? "Goes far and fast, and spots traps and camouflage."
                            : "Goes far and fast.",
      "Builds and prospects.",
      "Founds a centre.",
      "Fights, and alone can take a centre.",
      "Fires from afar at what its side sees.",
      "Holds its region, keeps the stock and trains units." + garrison,
      "Takes a resource from its deposit each turn.",
      "Gives supply, up to the region's cap.",
      fmt::format("Its centre trains {} times as fast{}.", data.barracks_pace,
                  data.has({Kind::kInfantry, Kit::kArmour}) ? ", and can give kits" : ""),
      data.has({Kind::kDirigible}) ? "Its centre can train guns and dirigibles."
                                   : "Its centre can train guns.",
      fmt::format("Its region can send {} more a turn.", data.depot_capacity),
      fmt::format("Carries {} over anything, and sees far. It has no weapon.",
                  counted(spec.passengers, "unit")),
      "Attacks units and robs extractors near its camp.",
      "Sends out pirates, and nobody can settle its region until it is destroyed." + garrison,
      fmt::format("Does {} damage to the first enemy that steps on it, and stops it.",
                  data.traps.damage),
      "Its side sets up around it. In an assault the attacker must reach the defender's.",
      "Somebody out of sight has fired within two tiles of here."};
  return uses[index_of(kind)];
}

void add_kinds(const Data& data, pb::Catalogue& catalogue) {
  std::size_t count = data.kinds.size();
  while (data.kinds[static_cast<Kind>(count - 1)].name.empty()) --count;
  for (const Kind kind : IdRange<Kind>(count)) {
    const std::string& name = data.kinds[kind].name;
    add_term(*catalogue.mutable_kinds(), key_of(kind), name.empty() ? key_of(kind) : name,
             name.empty() ? "This match has none." : about_kind(data, kind));
    catalogue.mutable_kinds()->rbegin()->set_structure(!is_unit(kind) && kind != Kind::kGunfire);
  }
}

std::string about_terrain(const TerrainSpec& spec) {
  if (spec.cost == 0) return "Impassable.";
  std::string about = fmt::format("Costs {}.", counted(spec.cost, "move point"));
  if (spec.cover > 0) about += fmt::format(" Shots at it lose {}% accuracy.", spec.cover);
  if (spec.farm_supply > 0) about += fmt::format(" A farm gives {} supply.", spec.farm_supply);
  return about;
}

/// The terrains come first, then the resources, and then the kits.
void add_marks(const Data& data, pb::Catalogue& catalogue) {
  struct Look {
    const char* name;
    const char* colour;
    const char* sight = "";
  };
  constexpr std::array<Look, kTerrainKeys.size()> kGrounds{
      {{"Grass", "#9cc069"},
       {"Arid land", "#dfc88a"},
       {"Forest", "#4f8f55", " Hides whatever stands in it."},
       {"Mountain", "#a39684", " Can be seen into only from a mountain."},
       {"High mountain", "#7d8089", " Blocks every view."},
       {"Water", "#4a86b3"}}};
  constexpr std::array<Look, kResources.size()> kDeposits{
      {{"Timber", "#a8703a"}, {"Ore", "#6b7fa0"}, {"Copper", "#d9642b"}}};
  const auto add = [&](std::string_view key, const Look& look, const std::string& about) {
    add_term(*catalogue.mutable_marks(), key, look.name, about + look.sight);
    catalogue.mutable_marks()->rbegin()->set_colour(look.colour);
  };
  for (const Terrain terrain : data.terrains.ids()) {
    add(kTerrainKeys[index_of(terrain)], kGrounds[index_of(terrain)],
        about_terrain(data.terrains[terrain]));
  }
  for (const Resource resource : kResources) {
    add(key_of(resource), kDeposits[index_of(resource)],
        fmt::format("A new extractor here yields {} a turn.", yield_of(data, resource, 1)));
  }
  for (const Kit kit : kKits)
    add_term(*catalogue.mutable_marks(), kKitKeys[index_of(kit)], data.kits[kit].name,
             about_kit(data, kit));
}

/// In the order of News.
void add_news(pb::Catalogue& catalogue) {
  using Shown = pb::EventKind;
  const auto add = [&](const char* key, Shown::Effect effect, const char* wording) {
    add_event(catalogue, key, effect, wording);
  };
  const auto add_shot = [&](const char* key, Shown::Effect effect, std::uint32_t damage,
                            const char* wording) {
    add(key, effect, wording);
    catalogue.mutable_events()->rbegin()->set_damage(damage);
  };
  add("map_rolled", Shown::NONE, "The map's seed is rolled.");
  add("map_revealed", Shown::NONE, "The map's seed was {0}.");
  add("round", Shown::HEADING, "Round {0}: {1:term}, sight {2}");
  add("moved", Shown::MOVE, "{0:side} {1:kind} moves to {2:place}.");
  add("moved_out_of_sight", Shown::MOVE, "{0:side} {1:kind} moves out of sight at {2:place}.");
  add("sighted", Shown::NONE, "{0:side} {1:kind} is sighted at {2:place}.");
  add("ambushed", Shown::NONE, "{0:side} {1:kind} bars the way at {2:place}.");
  add("no_way", Shown::NONE, "{0:kind} at {1:place} halts. {text}");
  add("failed", Shown::NONE, "An order lapses. {text}");
  add_shot("missed", Shown::SHOT, 5, "{0:side} {1:kind} misses {2:side} {3:kind} at {4:place}.");
  add_shot("hit", Shown::HIT, 5,
           "{0:side} {1:kind} hits {2:side} {3:kind} at {4:place}. Damage: {5}.");
  add_shot("missed_by_unseen", Shown::SHOT, 3,
           "A shot out of hiding misses the {1:kind} at {2:place}.");
  add_shot("hit_by_unseen", Shown::HIT, 3,
           "A shot out of hiding hits the {1:kind} at {2:place}. Damage: {3}.");
  add("fired_at_unseen", Shown::NONE, "{0:side} {1:kind} at {2:place} fires at something unseen.");
  add("reacted", Shown::NONE, "{0:side} {1:kind} on watch at {2:place} opens fire.");
  add("destroyed", Shown::NONE, "{0:side} {1:kind} at {2:place} is destroyed.");
  add("promoted", Shown::NONE, "{0:kind} at {1:place} reaches rank {2}.");
  add("captured", Shown::CAPTURE, "{0:side} takes {text} from {1:side}.");
  add("founded", Shown::CAPTURE, "{0:side} founds a centre in {text}.");
  add("built", Shown::NONE, "{0:kind} at {1:place} is finished.");
  add("trained", Shown::NONE, "{0:kind} is ready at {1:place}.");
  add("prospected", Shown::NONE, "Hidden deposits found in {text}: {0}.");
  add("out", Shown::NONE, "{0:side} has lost its last centre, and is out.");
  add("heard", Shown::NONE, "Firing is heard, and marked on the map.");
  add("trap_spotted", Shown::NONE, "A trap of {0:side} is spotted at {1:place}.");
  add_shot("trap_sprung", Shown::HIT, 3, "{1:kind} springs a trap at {2:place}. Damage: {3}.");
  add("trap_gone", Shown::NONE, "A trap at {0:place} has been sprung or cleared.");
  add("shaken", Shown::NONE, "{0:side} {1:kind} at {2:place} is {3:term}.");
  add("landed", Shown::NONE, "{0:side} {1:kind} lands at {2:place}.");
  add("lost_aboard", Shown::NONE, "{0:side} {1:kind} is lost with its dirigible at {2:place}.");
  add("plundered", Shown::NONE, "Pirates take {0} {text} from {1:place}.");
  add("camp_cleared", Shown::NONE,
      "{0:side} destroys the pirate camp at {1:place}, and takes its loot.");
  add("faction_chosen", Shown::NONE, "{0:side} leads the {1:term}.");
  add("explored", Shown::NONE, "{0:kind} at {1:place} finds nothing more that it can explore.");
  add("mustered", Shown::NONE, "{0:side} has set up its squad.");
  add("flag_reached", Shown::NONE, "{0:side} {1:kind} reaches the flag.");
  add("pirate_moved", Shown::MOVE, "{1:kind} moves to {2:place}.");
  add("pirate_moved_out_of_sight", Shown::MOVE, "{1:kind} moves out of sight at {2:place}.");
  add("pirate_sighted", Shown::NONE, "{1:kind} is sighted at {2:place}.");
  add("pirate_ambushed", Shown::NONE, "{1:kind} bars the way at {2:place}.");
  add_shot("pirate_missed", Shown::SHOT, 5, "{1:kind} misses {2:side} {3:kind} at {4:place}.");
  add_shot("pirate_hit", Shown::HIT, 5,
           "{1:kind} hits {2:side} {3:kind} at {4:place}. Damage: {5}.");
  add("pirate_fired_at_unseen", Shown::NONE, "{1:kind} at {2:place} fires at something unseen.");
  add("pirate_reacted", Shown::NONE, "{1:kind} at {2:place} opens fire.");
  add("pirate_destroyed", Shown::NONE, "{1:kind} at {2:place} is destroyed.");
  add_shot("missed_pirate", Shown::SHOT, 5, "{0:side} {1:kind} misses {3:kind} at {4:place}.");
  add_shot("hit_pirate", Shown::HIT, 5,
           "{0:side} {1:kind} hits {3:kind} at {4:place}. Damage: {5}.");
}

}  // namespace

void describe_game(const Data& data, pb::Catalogue& catalogue) {
  catalogue.set_game("frontier");
  catalogue.set_name("Frontier");
  catalogue.set_about("Scout an unknown land, settle its regions, and take your rivals' centres.");
  catalogue.set_help(help_text(data));
  catalogue.set_standing_orders(true);
  catalogue.set_plans_ahead(true);
  catalogue.set_teaches(data.guide_settles != kNowhere);
  if (catalogue.teaches()) catalogue.set_guide_panel(kGuidePanel);
  catalogue.set_secret_map(!data.is_open_map);
  add_kinds(data, catalogue);
  add_marks(data, catalogue);
  add_news(catalogue);
  add_terms(*catalogue.mutable_commands(), {{"move", "Move"},
                                            {"attack", "Attack"},
                                            {"watch", "Watch"},
                                            {"found", "Found a centre"},
                                            {"build", "Build"},
                                            {"help", "Help build"},
                                            {"prospect", "Prospect"},
                                            {"rehome", "Change home"},
                                            {"cancel", "Cancel"},
                                            {"train", "Train"},
                                            {"upgrade", "Upgrade"},
                                            {"shut_down", "Shut down"},
                                            {"reopen", "Reopen"},
                                            {"exchange", "Exchange"},
                                            {"pause", "Pause"},
                                            {"board", "Board"},
                                            {"land", "Land"},
                                            {"lay_trap", "Lay a trap"},
                                            {"clear_trap", "Clear a trap"},
                                            {"explore", "Explore"},
                                            {"march", "March"},
                                            {"rally", "Rally"},
                                            {"improve", "Improve"},
                                            {"choose", "Choose a faction"}});
  add_terms(*catalogue.mutable_outcomes(), {{"done", "Done"},
                                            {"cut_short", "Cut short"},
                                            {"failed", "No longer possible"},
                                            {"returned", "Not begun"}});
  add_terms(*catalogue.mutable_purposes(), {{"map", "Map"},
                                            {"weather", "Weather"},
                                            {"shot", "Shot"},
                                            {"raid", "Pirates' shot"},
                                            {"faction", "Faction"}});
  for (const Weather weather : data.weathers.ids()) {
    add_term(*catalogue.mutable_terms(), kWeatherKeys[index_of(weather)],
             data.weathers[weather].name, "");
  }
  for (const Morale morale : IdRange<Morale>(kMoraleKeys.size())) {
    add_term(*catalogue.mutable_terms(), kMoraleKeys[index_of(morale)],
             lower_case(std::string(in_words(morale))), "");
  }
  for (const FactionSpec& faction : std::span(data.factions).subspan(1))
    add_term(*catalogue.mutable_terms(), name_key(faction.name), faction.name,
             about_faction(faction));
  pb::DecisionKind& turn = add_decision(
      catalogue, "turn", "Orders",
      data.battle ? battle_goal(data) : "Give orders to your units and regions, and end the turn.");
  turn.set_pause(kPause);
  turn.set_returned(kReturned);
  add_decision(catalogue, "muster", "Squad",
               "Buy units on the Squad page. To place one, select it and then a bright tile.");
  for (const char* level : kBotLevels) catalogue.add_levels(level);
}

}  // namespace redoubt::frontier
