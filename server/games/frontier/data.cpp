#include "server/games/frontier/data.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "server/games/frontier/settings.hpp"
#include "server/games/frontier/setup.hpp"
#include "server/rules/catalogue.hpp"
#include "server/rules/data_reading.hpp"
#include "server/rules/hex_sight.hpp"

namespace redoubt::frontier {
namespace {

void allow_keys(const TomlTable& table, std::span<const std::string_view> keys) {
  table.allow_only(std::vector<std::string>(keys.begin(), keys.end()));
}

KindSpec read_unit(const TomlTable& table, Kind kind, int dearest_ground) {
  if (flies(kind)) {
    table.allow_only(
        {"name", "cost", "turns", "draw", "skilled", "health", "moves", "passengers", "sight"});
  } else {
    table.allow_only(
        {"name", "cost", "turns", "draw", "skilled", "health", "moves", "labour", "weapon"});
  }
  KindSpec spec{.name = table.text("name"),
                .cost = read_goods(table, "cost"),
                .work = read_number(table, "turns", 1),
                .draw = read_number(table, "draw"),
                .skilled = number_or_zero(table, "skilled"),
                .health = read_number(table, "health", 1),
                .moves = read_number(table, "moves", dearest_ground, 100),
                .labour = flies(kind) ? 0 : read_number(table, "labour", 1),
                .passengers = flies(kind) ? read_number(table, "passengers", 0, 6) : 0,
                .sight = number_or_zero(table, "sight", 0, kMostSightRange)};
  if (spec.name.empty()) table.fail("name", "A unit needs a name.");
  if (table.has("weapon")) read_weapon(table.table("weapon"), spec);
  return spec;
}

KindSpec read_building(const TomlTable& table, Kind kind) {
  KindSpec spec{table.text("name")};
  if (kind == Kind::kCentre) {
    table.allow_only({"name"});
    return spec;
  }
  // A farm that needed supply could starve itself.
  spec.draw = read_number(table, "draw", 0, kind == Kind::kFarm ? 0 : kMostFigure);
  if (kind != Kind::kFarm && kind != Kind::kExtractor) {
    table.allow_only({"name", "draw", "skilled"});
    spec.skilled = number_or_zero(table, "skilled");
    return spec;
  }
  table.allow_only({"name", "draw", "work", "cost", "needs_worker"});
  spec.work = read_number(table, "work", 1);
  spec.cost = read_goods(table, "cost");
  spec.needs_worker = table.flag_or("needs_worker", false);
  return spec;
}

void read_kinds(const GameSource& source, Data& data) {
  const TomlTable units = section(source, "units");
  const TomlTable buildings = section(source, "buildings");
  units.allow_only({"scout", "worker", "settler", "infantry", "gun", "dirigible"});
  buildings.allow_only({"centre", "extractor", "farm", "barracks", "workshop", "depot"});
  const int dearest =
      std::max(data.unexplored_cost, std::ranges::max(data.terrains, {}, &TerrainSpec::cost).cost);
  data.kinds.resize(kKindKeys.size());
  for (const Kind kind : IdRange<Kind>(index_of(Kind::kPirate))) {
    const std::string_view key = kKindKeys[index_of(kind)];
    if (flies(kind) && !units.has(key)) continue;
    data.kinds[kind] = is_unit(kind) ? read_unit(units.table(key), kind, dearest)
                                     : read_building(buildings.table(key), kind);
  }
}

void read_terrains(const TomlTable& tables, Data& data) {
  const auto passable = std::span(kTerrainKeys).first(index_of(Terrain::kHighMountain));
  allow_keys(tables, passable);
  for (const std::string_view key : passable) {
    const TomlTable table = tables.table(key);
    table.allow_only({"cost", "cover", "farm_supply"});
    data.terrains.push_back({read_number(table, "cost", 1, 100),
                             read_number(table, "cover", 0, 100),
                             read_number(table, "farm_supply")});
  }
  data.terrains.resize(kTerrainKeys.size());
}

void read_weathers(const TomlTable& tables, Data& data) {
  allow_keys(tables, kWeatherKeys);
  for (const std::string_view key : kWeatherKeys) {
    const TomlTable table = tables.table(key);
    table.allow_only({"name", "range", "weight"});
    data.weathers.push_back({table.text("name"), read_number(table, "range", 1, kMostSightRange),
                             read_number(table, "weight", data.weathers.empty() ? 1 : 0)});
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
    data.upgrades.push_back({cost, read_number(table, "most", 0, 20), read_number(table, "base"),
                             read_number(table, "step", 1)});
  }
}

void read_start(const TomlTable& table, Data& data) {
  table.allow_only({"units", "stock"});
  data.start_stock = read_goods(table, "stock");
  for (const std::string& key : table.texts("units")) {
    const auto kind = kind_named(key);
    if (!kind || !data.has({*kind}))
      table.fail("units", fmt::format("'{}' is not a kind of unit.", printable(key)));
    data.start_units.push_back(*kind);
  }
}

void read_economy(const TomlTable& table, Data& data) {
  table.allow_only({"founding_stock", "centre_yield", "extractor_yield", "centre_supply",
                    "queue_length", "barracks_pace", "depot_capacity"});
  data.founding_stock = read_goods(table, "founding_stock");
  data.centre_yield = read_goods(table, "centre_yield");
  data.extractor_yield = read_number(table, "extractor_yield");
  data.centre_supply = read_number(table, "centre_supply");
  data.queue_length = read_number(table, "queue_length", 1, 12);
  data.barracks_pace = read_number(table, "barracks_pace", 1);
  data.depot_capacity = read_number(table, "depot_capacity");
}

void read_combat(const TomlTable& table, Data& data) {
  table.allow_only({"garrison_base", "supply_a_guard", "garrison_growth", "healing",
                    "experience_a_rank", "most_rank", "rank_accuracy", "rank_damage"});
  data.garrison_base = read_number(table, "garrison_base", 1);
  data.supply_a_guard = read_number(table, "supply_a_guard", 1);
  data.garrison_growth = read_number(table, "garrison_growth");
  data.healing = read_number(table, "healing");
  data.experience_a_rank = read_number(table, "experience_a_rank", 1);
  data.most_rank = read_number(table, "most_rank", 0, 20);
  data.rank_accuracy = read_number(table, "rank_accuracy", 0, 100);
  data.rank_damage = read_number(table, "rank_damage");
}

}  // namespace

std::optional<Kind> kind_named(std::string_view key) {
  const auto* found = std::ranges::find(kKindKeys, key);
  if (found == kKindKeys.end()) return std::nullopt;
  return static_cast<Kind>(found - kKindKeys.begin());
}

Goods read_goods(const TomlTable& holder, std::string_view key) {
  const TomlTable table = holder.table(key);
  allow_keys(table, std::span(kResourceKeys).first(kResources.size()));
  Goods goods;
  for (const Resource resource : kResources) {
    const std::string_view name = kResourceKeys[index_of(resource)];
    if (table.has(name)) goods[resource] = read_number(table, name);
  }
  return goods;
}

void read_weapon(const TomlTable& weapon, KindSpec& spec) {
  weapon.allow_only({"damage", "range", "accuracy", "points", "pierces"});
  spec.damage = read_number(weapon, "damage", 1);
  spec.range = read_number(weapon, "range", 1, kMostSightRange);
  spec.accuracy = read_number(weapon, "accuracy", 1, 100);
  if (spec.moves > 0) spec.shot_points = read_number(weapon, "points", 1, spec.moves);
  spec.pierces = weapon.flag_or("pierces", false);
}

std::vector<Recruit> Data::recruits() const {
  std::vector<Recruit> all;
  for (const Kind kind : kUnitKinds) {
    for (const Kit kit : kits.ids()) {
      if (has({kind, kit})) all.push_back({kind, kit});
    }
  }
  return all;
}

Data read_data(const GameSource& source, pb::Catalogue& catalogue) {
  source.allow_only({"rounds",       "lists_a_turn",   "commands_a_list", "unexplored_cost",
                     "sides",        "start",          "economy",         "combat",
                     "weather",      "terrain",        "upgrades",        "units",
                     "buildings",    "allow_open_map", "sizes",           "hearing",
                     "threat_range", "morale",         "garrisons",       "kits",
                     "traps",        "pirates",        "camps",           "supply",
                     "deposits",     "settlers",       "factions",        "battle",
                     "guide"});
  Data data;
  data.lists_a_turn = top_number(source, "lists_a_turn", 1, 100);
  data.commands_a_list = top_number(source, "commands_a_list", 1, kMostFigure);
  data.unexplored_cost = top_number(source, "unexplored_cost", 1, 100);
  read_terrains(section(source, "terrain"), data);
  read_kinds(source, data);
  read_weathers(section(source, "weather"), data);
  read_upgrades(section(source, "upgrades"), data);
  read_start(section(source, "start"), data);
  read_economy(section(source, "economy"), data);
  read_combat(section(source, "combat"), data);
  read_map_settings(source, data, catalogue);
  read_systems(source, data);
  read_faction_settings(source, data, catalogue);
  add_sides(source, data.seats, catalogue);
  const auto seats = static_cast<int>(data.seats);
  catalogue.mutable_sides()->DeleteSubrange(seats, catalogue.sides_size() - seats);
  for (const pb::Side& side : catalogue.sides()) data.side_names.push_back(side.name());
  if (data.edited) check_starts(data, *data.edited);
  return data;
}

}  // namespace redoubt::frontier
