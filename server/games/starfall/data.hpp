// The numbers, galaxy and settings of one match. data/games/starfall/rules.toml explains each.
#pragma once

#include <optional>

#include "common/galaxy/galaxy.hpp"
#include "server/games/starfall/boosts.hpp"
#include "server/games/starfall/point_grid.hpp"
#include "server/games/starfall/vocabulary.hpp"

namespace redoubt {
class GameSource;
namespace pb {
class Catalogue;
}
}  // namespace redoubt

namespace redoubt::starfall {

struct Planet {
  int size = 0;  ///< The most population that it holds.
  int soil = 0;  ///< The food from one farm.
  bool operator==(const Planet&) const = default;
};

struct Data {
  /// Something that research improves.
  struct TechScale {
    int base = 0;
    int step = 0;
    int at(int level) const { return base + step * level; }
  };

  Galaxy galaxy;
  PointGrid near_stars;
  std::size_t seats = 0;
  IdVector<Seat, std::string> side_names;
  std::uint32_t rounds = 0;
  int least_planets = 0;
  int most_planets = 0;

  ShipRules ships;
  int scrap_percent = 0;
  int troops_per_size = 0;
  int siege_loss_percent = 0;

  Planet least_planet;
  Planet most_planet;
  Planet home_planet;
  Planet near_planet;
  /// In percent of the widest spacing. With none, as in 0.1.0, homes are as far apart as can be.
  std::optional<int> home_spacing;

  Credits start_reserve = 0;
  int start_population = 0;
  ByWorks start_works{};
  Shares start_shares{};
  std::vector<Design> start_designs;  ///< Every empire's first designs.
  std::vector<int> start_ships;       ///< How many of each, every ship in a fleet of its own.

  int tax = 0;  ///< Credits for each unit of population.
  int growth_percent = 0;
  int forage = 0;  ///< The food that a colony has with no farm.
  int settlers = 0;
  ByWorks works_cost{};
  int factories_percent = 0;
  int labs_percent = 0;
  int estate_per_size = 0;
  int estate_per_population = 0;
  int loan_payments = 0;
  int loan_percent = 0;  ///< Of the loan, repaid in all.

  int sensor_range = 0;
  int nebula_slowness = 0;  ///< A light year in a nebula counts as so many.
  int most_level = 0;
  int level_cost = 0;
  TechScale range;     ///< Light years.
  TechScale speed;     ///< Light years a turn.
  TechScale relief;    ///< Percent taken off the overrun.
  TechScale interest;  ///< Thousandths of the reserve, each turn.

  // The rest is nothing or empty in a match that lacks that system.
  int bases_percent = 0;  ///< Of a planet's size: the most missile bases that it holds.
  Design base;
  int militia_percent = 0;   ///< Of a planet's population: the troops that it takes.
  int majority_percent = 0;  ///< Of all population, which wins in place of two thirds.
  /// By Tech, then by level from 1.
  std::array<std::vector<std::array<Perk, 2>>, 5> technologies;
  Boosts obtainable;  ///< 1 for each boost that some technology gives.
  std::vector<Perk> races;
  IdVector<Seat, int> set_races;  ///< From 1; 0 leaves the choice to the seat.
  bool has_pacts = false;
  int trade_percent = 0;   ///< Of the smaller partner's taxes, paid to each.
  int allies_percent = 0;  ///< Of all population, with which two allies win.
  bool is_guided = false;
  std::optional<int> rival_pace;  ///< In a guided game, the most that bots in other seats use.

  bool has_troops() const { return ships.bay_troops > 0; }
};

/// The name of a board that was made from the settings. Any other has no recipe to choose.
inline constexpr std::string_view kGeneratedName = "New galaxy";

/// These list their settings in the catalogue, and throw InputError. `read_data` adds the sides.
GalaxyRecipe read_recipe(const GameSource& source, pb::Catalogue& catalogue);
Data read_data(const GameSource& source, pb::Catalogue& catalogue);

/// The part of `read_data` for war, technologies, races and pacts.
void read_systems(const GameSource& source, Data& data, pb::Catalogue& catalogue);

}  // namespace redoubt::starfall
