#include "server/games/frontier/data.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "proto/board.pb.h"
#include "server/games/frontier/setup.hpp"
#include "server/rules/catalogue.hpp"
#include "server/rules/hex_sight.hpp"

namespace redoubt::frontier {
namespace {

constexpr int kMostFactions = 6;
constexpr int kMostFigure = 1000;

int figure(const TomlTable& table, std::string_view key, int least = 0, int most = kMostFigure) {
  return static_cast<int>(table.integer(key, least, most));
}

TomlTable section(const GameSource& source, std::string_view key) {
  return source.holder_of(key).table(key);
}

void allow_keys(const TomlTable& table, std::span<const std::string_view> keys) {
  table.allow_only(std::vector<std::string>(keys.begin(), keys.end()));
}

Goods read_goods(const TomlTable& holder, std::string_view key) {
  const TomlTable table = holder.table(key);
  allow_keys(table, kResourceKeys);
  Goods goods;
  for (const Resource resource : kResources) {
    const std::string_view name = kResourceKeys[index_of(resource)];
    if (table.has(name)) goods[resource] = figure(table, name);
  }
  return goods;
}

KindSpec read_unit(const TomlTable& table, int dearest_ground) {
  table.allow_only({"name", "cost", "turns", "draw", "health", "moves", "labour", "weapon"});
  KindSpec spec{.name = table.text("name"),
                .cost = read_goods(table, "cost"),
                .work = figure(table, "turns", 1),
                .draw = figure(table, "draw"),
                .health = figure(table, "health", 1),
                .moves = figure(table, "moves", dearest_ground, 100),
                .labour = figure(table, "labour", 1)};
  if (!table.has("weapon")) return spec;
  const TomlTable weapon = table.table("weapon");
  weapon.allow_only({"damage", "range", "accuracy", "points"});
  spec.damage = figure(weapon, "damage", 1);
  spec.range = figure(weapon, "range", 1, kMostSightRange);
  spec.accuracy = figure(weapon, "accuracy", 1, 100);
  spec.shot_points = figure(weapon, "points", 1, spec.moves);
  return spec;
}

KindSpec read_building(const TomlTable& table, Kind kind) {
  KindSpec spec{table.text("name")};
  if (kind == Kind::kCentre) {
    table.allow_only({"name"});
    return spec;
  }
  // A farm that needed supply could starve itself.
  spec.draw = figure(table, "draw", 0, kind == Kind::kFarm ? 0 : kMostFigure);
  if (kind != Kind::kFarm && kind != Kind::kExtractor) {
    table.allow_only({"name", "draw"});
    return spec;
  }
  table.allow_only({"name", "draw", "work", "cost", "needs_worker"});
  spec.work = figure(table, "work", 1);
  spec.cost = read_goods(table, "cost");
  spec.needs_worker = table.flag_or("needs_worker", false);
  return spec;
}

void read_kinds(const GameSource& source, Data& data) {
  const TomlTable units = section(source, "units");
  const TomlTable buildings = section(source, "buildings");
  allow_keys(units, std::span(kKindKeys).first(kUnitKinds.size()));
  allow_keys(buildings, std::span(kKindKeys).subspan(kUnitKinds.size()));
  const int dearest =
      std::max(data.unexplored_cost, std::ranges::max(data.terrains, {}, &TerrainSpec::cost).cost);
  for (const Kind kind : IdRange<Kind>(kKindKeys.size())) {
    const std::string_view key = kKindKeys[index_of(kind)];
    data.kinds.push_back(is_unit(kind) ? read_unit(units.table(key), dearest)
                                       : read_building(buildings.table(key), kind));
  }
}

void read_terrains(const TomlTable& tables, Data& data) {
  const auto passable = std::span(kTerrainKeys).first(index_of(Terrain::kHighMountain));
  allow_keys(tables, passable);
  for (const std::string_view key : passable) {
    const TomlTable table = tables.table(key);
    table.allow_only({"cost", "cover", "farm_supply"});
    data.terrains.push_back({figure(table, "cost", 1, 100), figure(table, "cover", 0, 100),
                             figure(table, "farm_supply")});
  }
  data.terrains.resize(kTerrainKeys.size());
}

void read_weathers(const TomlTable& tables, Data& data) {
  allow_keys(tables, kWeatherKeys);
  for (const std::string_view key : kWeatherKeys) {
    const TomlTable table = tables.table(key);
    table.allow_only({"name", "range", "weight"});
    data.weathers.push_back({table.text("name"), figure(table, "range", 1, kMostSightRange),
                             figure(table, "weight", data.weathers.empty() ? 1 : 0)});
  }
}

void read_upgrades(const TomlTable& tables, Data& data) {
  allow_keys(tables, kUpgradeKeys);
  for (const Upgrade upgrade : kUpgrades) {
    const TomlTable table = tables.table(kUpgradeKeys[index_of(upgrade)]);
    const Goods cost = read_goods(table, "cost");
    if (upgrade == Upgrade::kCentre) {
      table.allow_only({"cost"});
      data.upgrades.push_back({cost, std::ssize(kAnnexes)});
      continue;
    }
    table.allow_only({"cost", "most", "base", "step"});
    data.upgrades.push_back(
        {cost, figure(table, "most", 0, 20), figure(table, "base"), figure(table, "step", 1)});
  }
}

void read_start(const TomlTable& table, Data& data) {
  table.allow_only({"units", "stock"});
  data.start_stock = read_goods(table, "stock");
  for (const std::string& key : table.texts("units")) {
    const auto kind = kind_named(key);
    if (!kind || !is_unit(*kind))
      table.fail("units", fmt::format("'{}' is not a kind of unit.", printable(key)));
    data.start_units.push_back(*kind);
  }
}

void read_economy(const TomlTable& table, Data& data) {
  table.allow_only({"founding_stock", "centre_yield", "extractor_yield", "centre_supply",
                    "queue_length", "barracks_pace", "depot_capacity"});
  data.founding_stock = read_goods(table, "founding_stock");
  data.centre_yield = read_goods(table, "centre_yield");
  data.extractor_yield = figure(table, "extractor_yield");
  data.centre_supply = figure(table, "centre_supply");
  data.queue_length = figure(table, "queue_length", 1, 12);
  data.barracks_pace = figure(table, "barracks_pace", 1);
  data.depot_capacity = figure(table, "depot_capacity");
}

void read_combat(const TomlTable& table, Data& data) {
  table.allow_only({"garrison_base", "supply_a_guard", "garrison_growth", "healing",
                    "experience_a_rank", "most_rank", "rank_accuracy", "rank_damage"});
  data.garrison_base = figure(table, "garrison_base", 1);
  data.supply_a_guard = figure(table, "supply_a_guard", 1);
  data.garrison_growth = figure(table, "garrison_growth");
  data.healing = figure(table, "healing");
  data.experience_a_rank = figure(table, "experience_a_rank", 1);
  data.most_rank = figure(table, "most_rank", 0, 20);
  data.rank_accuracy = figure(table, "rank_accuracy", 0, 100);
  data.rank_damage = figure(table, "rank_damage");
}

void read_map(const GameSource& source, Data& data, pb::Catalogue& catalogue) {
  if (source.board().secret().empty()) {
    data.recipe = read_recipe(source, catalogue);
    data.grid = HexGrid(data.recipe.columns, data.recipe.rows);
    data.seats = static_cast<std::size_t>(data.recipe.factions);
  } else {
    data.edited = std::make_shared<const HexMap>(hex_map_of(source.board()));
    data.grid = data.edited->grid;
    data.seats = count_factions(*data.edited, kMostFactions);
  }
  data.is_open_map = source.offer({"open_map", "Open map",
                                   "Everyone knows the terrain and the regions from the start."},
                                  catalogue) != 0;
  if (data.edited) return;
  data.recipe.seed = static_cast<std::uint64_t>(
      source.offer({.key = "seed",
                    .name = "Seed",
                    .about = "Which map is made, if it is open. A secret map has a secret seed.",
                    .most = kSeeds - 1,
                    .usual = 1,
                    .is_seed = true},
                   catalogue));
}

}  // namespace

std::optional<Kind> kind_named(std::string_view key) {
  const auto* found = std::ranges::find(kKindKeys, key);
  if (found == kKindKeys.end()) return std::nullopt;
  return static_cast<Kind>(found - kKindKeys.begin());
}

HexRecipe read_recipe(const GameSource& source, pb::Catalogue& catalogue) {
  HexRecipe recipe;
  const auto offer = [&](int& value, const char* key, const char* name, const char* about,
                         int least, int most) {
    value = static_cast<int>(source.offer({key, name, about, least, most, value}, catalogue));
  };
  offer(recipe.factions, "factions", "Factions", "How many sides play.", 2, kMostFactions);
  recipe.form = static_cast<HexRecipe::Form>(source.offer({"shape",
                                                           "Shape",
                                                           "The outline of the land.",
                                                           0,
                                                           2,
                                                           index_of(recipe.form),
                                                           {"Rectangle", "Continents", "Hexagon"}},
                                                          catalogue));
  offer(recipe.columns, "columns", "Columns", "The map's width in tiles.", HexRecipe::kLeastSide,
        HexRecipe::kMostSide);
  offer(recipe.rows, "rows", "Rows", "The map's height in tiles.", HexRecipe::kLeastSide,
        HexRecipe::kMostSide);
  offer(recipe.least_region, "least_region", "Least region", "The fewest tiles in a region.", 7,
        200);
  offer(recipe.most_region, "most_region", "Greatest region", "The most tiles in a region.", 11,
        600);
  offer(recipe.raggedness, "raggedness", "Raggedness", "How far region borders wander.", 0, 100);
  check_recipe(recipe);
  return recipe;
}

Data read_data(const GameSource& source, pb::Catalogue& catalogue) {
  source.allow_only({"rounds", "lists_a_turn", "commands_a_list", "unexplored_cost", "sides",
                     "start", "economy", "combat", "weather", "terrain", "upgrades", "units",
                     "buildings"});
  const auto top = [&](const char* key, int most) {
    return figure(source.holder_of(key), key, 1, most);
  };
  Data data;
  data.lists_a_turn = top("lists_a_turn", 100);
  data.commands_a_list = top("commands_a_list", kMostFigure);
  data.unexplored_cost = top("unexplored_cost", 100);
  read_terrains(section(source, "terrain"), data);
  read_kinds(source, data);
  read_weathers(section(source, "weather"), data);
  read_upgrades(section(source, "upgrades"), data);
  read_start(section(source, "start"), data);
  read_economy(section(source, "economy"), data);
  read_combat(section(source, "combat"), data);
  read_map(source, data, catalogue);
  data.rounds = static_cast<std::uint32_t>(
      source.offer({"rounds", "Rounds", "After this many, the side with the most regions wins.", 1,
                    kMostFigure, top("rounds", kMostFigure)},
                   catalogue));
  add_sides(source, data.seats, catalogue);
  const auto seats = static_cast<int>(data.seats);
  catalogue.mutable_sides()->DeleteSubrange(seats, catalogue.sides_size() - seats);
  if (data.edited) check_starts(data, *data.edited);
  return data;
}

}  // namespace redoubt::frontier
