#include "server/games/starfall/data.hpp"

#include <numeric>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "proto/board.pb.h"
#include "server/rules/catalogue.hpp"
#include "server/rules/data_reading.hpp"

namespace redoubt::starfall {
namespace {

ByWorks read_by_works(const TomlTable& table, int least, int most) {
  table.allow_only({"factories", "laboratories", "farms"});
  ByWorks figures{0, 0, 0, least};
  for (const Works works : {kFactories, kLabs, kFarms})
    figures[works] = read_number(table, kWorksKeys[works], least, most);
  return figures;
}

void read_planets(const GameSource& source, Data& data) {
  const TomlTable table = section(source, "planets", {"least", "most", "home", "near"});
  const auto planet = [&](std::string_view key, Planet least) {
    const TomlTable figures = table.table(key);
    figures.allow_only({"size", "soil"});
    return Planet{read_number(figures, "size", least.size),
                  read_number(figures, "soil", least.soil)};
  };
  data.least_planet = planet("least", {1, 1});
  data.most_planet = planet("most", data.least_planet);
  data.home_planet = planet("home", data.least_planet);
  data.near_planet = planet("near", data.least_planet);
}

void read_start_design(const TomlTable& table, Data& data) {
  table.allow_only({"name", "size", "mounts", "armour", "pod", "ships"});
  const auto optional = [&](std::string_view key) {
    return table.has(key) ? read_number(table, key, 0, 99) : 0;
  };
  Design design{.name = table.text("name"),
                .size = read_number(table, "size"),
                .armour = optional("armour"),
                .has_pod = table.flag_or("pod", false)};
  design.slots[0].mounts = optional("mounts");
  if (const auto fault = design_fault(data.ships, design)) table.fail("name", *fault);
  data.start_designs.push_back(std::move(design));
  data.start_ships.push_back(optional("ships"));
}

void read_start(const GameSource& source, Data& data) {
  const TomlTable table =
      section(source, "start", {"reserve", "population", "works", "shares", "designs", "spacing"});
  if (table.has("spacing")) data.home_spacing = read_number(table, "spacing", 1, 100);
  data.start_reserve = table.integer("reserve", 0, kMostOffered);
  data.start_population = read_number(table, "population", 1, data.home_planet.size);
  data.start_works = read_by_works(table.table("works"), 0, 1000);
  data.start_shares = read_by_works(table.table("shares"), 0, 100);
  if (std::reduce(data.start_shares.begin(), data.start_shares.end()) > 100)
    table.fail("shares", "The shares add up to more than 100.");
  for (const TomlTable& design : table.tables("designs")) read_start_design(design, data);
  if (data.start_designs.empty() || data.start_designs.size() > kMostDesigns)
    table.fail("designs", fmt::format("'designs' must list 1 to {} designs.", kMostDesigns));
}

void read_economy(const GameSource& source, Data& data) {
  const TomlTable table =
      section(source, "economy",
              {"tax", "growth_percent", "forage", "settlers", "works_cost", "factories_percent",
               "laboratories_percent", "estate_per_size", "estate_per_population", "scrap_percent",
               "loan_payments", "loan_percent"});
  data.tax = read_number(table, "tax");
  data.growth_percent = read_number(table, "growth_percent", 0, 100);
  data.forage = read_number(table, "forage", 1);
  data.settlers = read_number(table, "settlers", 1, data.least_planet.size);
  data.works_cost = read_by_works(table.table("works_cost"), 1, 1000);
  data.factories_percent = read_number(table, "factories_percent", 0, 100);
  data.labs_percent = read_number(table, "laboratories_percent", 0, 100);
  data.estate_per_size = read_number(table, "estate_per_size");
  data.estate_per_population = read_number(table, "estate_per_population");
  data.scrap_percent = read_number(table, "scrap_percent", 0, 100);
  data.loan_payments = read_number(table, "loan_payments", 1);
  data.loan_percent = read_number(table, "loan_percent", 100);
}

void read_fleet_rules(const GameSource& source, Data& data) {
  const TomlTable table =
      section(source, "fleets",
              {"sensor_range", "nebula_slowness", "troops_per_size", "siege_loss_percent"});
  data.sensor_range = read_number(table, "sensor_range");
  data.nebula_slowness = read_number(table, "nebula_slowness", 1, 100);
  data.troops_per_size = read_number(table, "troops_per_size", 1);
  data.siege_loss_percent = read_number(table, "siege_loss_percent", 0, 99);
}

void read_research(const GameSource& source, Data& data) {
  const TomlTable table = section(
      source, "research", {"most_level", "level_cost", "range", "speed", "overrun", "interest"});
  data.most_level = read_number(table, "most_level", 1, 50);
  data.level_cost = read_number(table, "level_cost", 1);
  const auto ladder = [&](std::string_view key, int least, int most) {
    const TomlTable figures = table.table(key);
    figures.allow_only({"base", "step"});
    const int base = read_number(figures, "base", least, most);
    return Data::TechScale{base, read_number(figures, "step", 0, (most - base) / data.most_level)};
  };
  data.range = ladder("range", 1, 5000);
  data.speed = ladder("speed", 1, 5000);
  data.relief = ladder("overrun", 0, 100);
  data.interest = ladder("interest", 0, 1000);
}

void read_settings(const GameSource& source, Data& data, pb::Catalogue& catalogue) {
  const auto offer = [&](const SettingSpec& spec) {
    return static_cast<int>(source.offer(spec, catalogue));
  };
  data.seats = static_cast<std::size_t>(offer(
      {"empires", "Empires", "How many empires play.", 1, kMaxSeats,
       source.holder_of("empires").has("empires") ? top_number(source, "empires", 1, kMaxSeats)
                                                  : 4}));
  if (source.board().name() == kGeneratedName) {
    read_recipe(source, catalogue);
    add_map_sizes(source, {"width", "height"}, catalogue);
  }
  const auto offer_folded = [&](SettingSpec spec) {
    spec.is_advanced = true;
    return offer(spec);
  };
  data.least_planets = offer_folded(
      {"least_planets", "Least planets", "The fewest planets at a star.", 0, kMostPlanets, 0});
  data.most_planets = offer_folded(
      {"most_planets", "Most planets", "The most planets at a star.", 0, kMostPlanets, 6});
  if (data.least_planets > data.most_planets) {
    throw InputError(fmt::format("The least planets at a star, {}, is more than the most, {}.",
                                 data.least_planets, data.most_planets));
  }
  data.rounds = static_cast<std::uint32_t>(
      offer_folded({"rounds", "Rounds", "After this many, the most populous empire wins.", 1, 1000,
                    top_number(source, "rounds", 1, kMostFigure)}));
}

}  // namespace

GalaxyRecipe read_recipe(const GameSource& source, pb::Catalogue& catalogue) {
  GalaxyRecipe recipe;
  recipe.shape = static_cast<GalaxyRecipe::Shape>(source.offer(
      {"shape", "Shape", "How the stars lie.", 0, 3, 0, {"Random", "Cluster", "Ring", "Spiral"}},
      catalogue));
  const auto side = [&](const char* key, const char* name, int usual) {
    return static_cast<int>(source.offer({key,
                                          name,
                                          "In light years.",
                                          Galaxy::kLeastSide,
                                          Galaxy::kMostSide,
                                          usual,
                                          {},
                                          false,
                                          true},
                                         catalogue));
  };
  recipe.width = side("width", "Width", recipe.width);
  recipe.height = side("height", "Height", recipe.height);
  recipe.seed = static_cast<std::uint64_t>(
      source.offer({.key = "seed",
                    .name = "Seed",
                    .about = "Where the stars are. Their planets come from a secret seed.",
                    .most = 999'999'999,
                    .usual = 1,
                    .is_seed = true,
                    .is_advanced = true},
                   catalogue));
  check_recipe(recipe);
  return recipe;
}

Data read_data(const GameSource& source, pb::Catalogue& catalogue) {
  source.allow_only({"rounds", "sides", "planets", "start", "economy", "fleets", "research",
                     "ships", "sizes", "empires", "war", "technologies", "races", "pacts",
                     "guide"});
  Data data;
  data.galaxy = galaxy_of(source.board());
  data.near_stars = PointGrid(data.galaxy, data.galaxy.stars);
  data.ships = read_ship_rules(section(source, "ships"));
  read_planets(source, data);
  read_start(source, data);
  read_economy(source, data);
  read_fleet_rules(source, data);
  read_research(source, data);
  read_settings(source, data, catalogue);
  read_systems(source, data, catalogue);
  if (data.galaxy.stars.size() < data.seats) {
    throw InputError(fmt::format("{} empires need a star each, and the galaxy has {}.", data.seats,
                                 data.galaxy.stars.size()));
  }
  add_sides(source, data.seats, catalogue);
  const auto seats = static_cast<int>(data.seats);
  catalogue.mutable_sides()->DeleteSubrange(seats, catalogue.sides_size() - seats);
  data.side_names.reserve(data.seats);
  for (const pb::Side& side : catalogue.sides()) data.side_names.push_back(side.name());
  return data;
}

}  // namespace redoubt::starfall
