#include "server/games/frontier/settings.hpp"

#include "common/hex/hex_starts.hpp"
#include "proto/board.pb.h"
#include "server/games/frontier/screens/wording.hpp"
#include "server/games/frontier/setup.hpp"
#include "server/rules/catalogue.hpp"
#include "server/rules/data_reading.hpp"

namespace redoubt::frontier {
namespace {

Mode offer_mode(const GameSource& source, pb::Catalogue& catalogue) {
  if (!source.board().secret().empty() || !optional_section(source, "battle"))
    return Mode::kCampaign;
  const std::int64_t mode = source.offer(
      {.key = "mode",
       .name = "Mode",
       .about = "A meeting and an assault are short battles between two squads, with no economy. "
                "In an assault the first seat attacks.",
       .most = 2,
       .choices = {"Campaign", "Meeting", "Assault"}},
      catalogue);
  catalogue.mutable_settings()->rbegin()->set_comes_first(true);
  return static_cast<Mode>(mode);
}

bool is_a_battle(const GameSource& source) {
  pb::Catalogue unused;
  return offer_mode(source, unused) != Mode::kCampaign;
}

}  // namespace

HexRecipe read_recipe(const GameSource& source, pb::Catalogue& catalogue) {
  const bool is_battle = is_a_battle(source);
  HexRecipe recipe;
  const auto offer = [&](int value, SettingSpec spec, bool is_advanced = true) {
    spec.usual = value;
    spec.is_advanced = is_advanced;
    spec.is_unused = is_battle;
    return static_cast<int>(source.offer(spec, catalogue));
  };
  constexpr int kLeast = HexRecipe::kLeastSide;
  constexpr int kMost = HexRecipe::kMostSide;
  recipe.factions = offer(
      recipe.factions, {"factions", "Factions", "How many sides play.", 2, kMostFactions}, false);
  recipe.form = static_cast<HexRecipe::Form>(offer(static_cast<int>(recipe.form),
                                                   {"shape",
                                                    "Shape",
                                                    "The outline of the land.",
                                                    0,
                                                    2,
                                                    0,
                                                    {"Rectangle", "Continents", "Hexagon"}},
                                                   false));
  recipe.columns =
      offer(recipe.columns, {"columns", "Columns", "The map's width in tiles.", kLeast, kMost});
  recipe.rows = offer(recipe.rows, {"rows", "Rows", "The map's height in tiles.", kLeast, kMost});
  recipe.least_region = offer(recipe.least_region, {"least_region", "Least region",
                                                    "The fewest tiles in a region.", 7, 200});
  recipe.most_region = offer(recipe.most_region, {"most_region", "Greatest region",
                                                  "The most tiles in a region.", 11, 600});
  recipe.raggedness = offer(recipe.raggedness,
                            {"raggedness", "Raggedness", "How far region borders wander.", 0, 100});
  if (is_battle) {
    const TomlTable battle = section(source, "battle");
    recipe = {.columns = read_number(battle, "columns", kLeast, kMost),
              .rows = read_number(battle, "rows", kLeast, kMost),
              .form = HexRecipe::Form::kRectangle,
              .factions = 2,
              .deposit_kinds = {}};
  }
  check_recipe(recipe);
  return recipe;
}

void read_map_settings(const GameSource& source, Data& data, pb::Catalogue& catalogue) {
  if (source.board().secret().empty()) {
    data.recipe = read_recipe(source, catalogue);
    data.grid = HexGrid(data.recipe.columns, data.recipe.rows);
    data.seats = static_cast<std::size_t>(data.recipe.factions);
    add_map_sizes(source, {"columns", "rows"}, catalogue);
  } else {
    data.edited = std::make_shared<const HexMap>(hex_map_of(source.board()));
    data.grid = data.edited->grid;
    data.seats = count_factions(*data.edited, kMostFactions);
  }
  if (source.holder_of("allow_open_map").flag_or("allow_open_map", true)) {
    data.is_open_map = source.offer({"open_map", "Open map",
                                     "Everyone knows the terrain and the regions from the start."},
                                    catalogue) != 0;
  }
  if (!data.edited) {
    data.recipe.seed = static_cast<std::uint64_t>(
        source.offer({.key = "seed",
                      .name = "Seed",
                      .about = "Which map is made, if it is open. A secret map has a secret seed.",
                      .most = kSeeds - 1,
                      .usual = 1,
                      .is_seed = true,
                      .is_unused = !data.is_open_map},
                     catalogue));
  }
  data.rounds = static_cast<std::uint32_t>(
      source.offer({.key = "rounds",
                    .name = "Rounds",
                    .about = "After this many, the side with the most regions wins.",
                    .least = 1,
                    .most = kMostFigure,
                    .usual = top_number(source, "rounds", 1, kMostFigure),
                    .is_advanced = !data.edited,
                    .is_unused = is_a_battle(source)},
                   catalogue));
  data.mode = offer_mode(source, catalogue);
}

void read_faction_settings(const GameSource& source, Data& data, pb::Catalogue& catalogue) {
  std::vector<SeatOption> options;
  for (const FactionSpec& faction : std::span(data.factions).subspan(1))
    options.push_back({faction.name, about_faction(faction)});
  if (!options.empty()) {
    data.chosen_factions =
        offer_to_each_seat(source,
                           {.key = "faction",
                            .name = "Faction",
                            .about = "Its player chooses, in the lobby or in the first turn.",
                            .is_unused = data.battle.has_value()},
                           options, kChoose, catalogue);
  }
  if (data.battle) {
    data.factions.resize(1);
    data.chosen_factions.clear();
  }
  data.chosen_factions.resize(data.seats);
}

}  // namespace redoubt::frontier
