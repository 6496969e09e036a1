#include "server/games/frontier/catalogue.hpp"

#include <fmt/core.h>

#include "server/games/frontier/wording.hpp"
#include "server/rules/bot_levels.hpp"
#include "server/rules/catalogue.hpp"

namespace redoubt::frontier {
namespace {

std::string about_unit(const KindSpec& spec, std::string_view use) {
  std::string about = fmt::format("{} Health {}, moves {}", use, spec.health, spec.moves);
  if (spec.damage > 0) {
    about +=
        fmt::format(", damage {}, range {}, accuracy {}%", spec.damage, spec.range, spec.accuracy);
  }
  return about + ".";
}

void add_kinds(const Data& data, pb::Catalogue& catalogue) {
  const std::array<std::string, kKindKeys.size()> uses{
      "Goes far and fast.",
      "Builds and prospects.",
      "Founds a centre.",
      "Fights, and alone can take a centre.",
      "Fires from afar at what its side sees.",
      "Holds its region, keeps the stock and trains units.",
      fmt::format("Yields {} a turn from its deposit.", data.extractor_yield),
      "Gives supply, up to the region's cap.",
      fmt::format("Its centre trains {} times as fast.", data.barracks_pace),
      "Its centre can train guns.",
      fmt::format("Its region can send {} more a turn.", data.depot_capacity)};
  for (const Kind kind : data.kinds.ids()) {
    const KindSpec& spec = data.kinds[kind];
    const std::string& use = uses[index_of(kind)];
    add_term(*catalogue.mutable_kinds(), key_of(kind), spec.name,
             is_unit(kind) ? about_unit(spec, use) : use);
    catalogue.mutable_kinds()->rbegin()->set_structure(!is_unit(kind));
  }
}

std::string about_terrain(const TerrainSpec& spec) {
  if (spec.cost == 0) return "Impassable.";
  std::string about = fmt::format("Costs {}.", counted(spec.cost, "move point"));
  if (spec.cover > 0) about += fmt::format(" Shots at it lose {}% accuracy.", spec.cover);
  if (spec.farm_supply > 0) about += fmt::format(" A farm gives {} supply.", spec.farm_supply);
  return about;
}

/// The terrains come first, and then the resources.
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
      {{"Timber", "#a8703a"}, {"Ore", "#6b7fa0"}}};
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
        fmt::format("An extractor here yields {} a turn.", data.extractor_yield));
  }
}

/// In the order of News.
void add_news(pb::Catalogue& catalogue) {
  using Shown = pb::EventKind;
  const auto add = [&](const char* key, Shown::Effect effect, const char* wording) {
    add_event(catalogue, key, effect, wording);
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
  add("missed", Shown::SHOT, "{0:side} {1:kind} misses {2:side} {3:kind} at {4:place}.");
  add("hit", Shown::HIT, "{0:side} {1:kind} hits {2:side} {3:kind} at {4:place}. Damage: {5}.");
  add("missed_by_unseen", Shown::SHOT, "A shot out of hiding misses the {1:kind} at {2:place}.");
  add("hit_by_unseen", Shown::HIT,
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
}

}  // namespace

void describe_game(const Data& data, pb::Catalogue& catalogue) {
  catalogue.set_game("frontier");
  catalogue.set_name("Frontier");
  catalogue.set_about("Scout an unknown land, settle its regions, and take your rivals' centres.");
  catalogue.set_help(help_text(data));
  catalogue.set_standing_orders(true);
  catalogue.set_plans_ahead(true);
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
                                            {"pause", "Pause"}});
  add_terms(*catalogue.mutable_outcomes(), {{"done", "Done"},
                                            {"cut_short", "Cut short"},
                                            {"failed", "No longer possible"},
                                            {"returned", "Not begun"}});
  add_terms(*catalogue.mutable_purposes(),
            {{"map", "Map"}, {"weather", "Weather"}, {"shot", "Shot"}});
  for (const Weather weather : data.weathers.ids()) {
    add_term(*catalogue.mutable_terms(), kWeatherKeys[index_of(weather)],
             data.weathers[weather].name, "");
  }
  pb::DecisionKind& turn = add_decision(catalogue, "turn", "Orders",
                                        "Give orders to your units and regions, and end the turn.");
  turn.set_pause(kPause);
  turn.set_returned(kReturned);
  for (const char* level : kBotLevels) catalogue.add_levels(level);
}

}  // namespace redoubt::frontier
