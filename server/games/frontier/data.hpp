// All that is fixed for a match: the numbers of rules.toml and the creator's settings.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "common/hex/hex_generator.hpp"
#include "server/games/frontier/goods.hpp"
#include "server/rules/game_source.hpp"

namespace redoubt::frontier {

struct KindSpec {
  std::string name;
  Goods cost;    ///< Of a unit, paid when it is ordered. Of a site, for each unit of work.
  int work = 0;  ///< Turns of training, or units of work.
  int draw = 0;  ///< The supply that it needs.
  bool needs_worker = false;

  // Of units only.
  int health = 0;
  int moves = 0;
  int labour = 0;  ///< Units of work a turn.
  int damage = 0;  ///< 0 if it is unarmed.
  int range = 0;
  int accuracy = 0;     ///< Percent.
  int shot_points = 0;  ///< The move points that it must have left to fire.
};

struct TerrainSpec {
  int cost = 0;         ///< To enter; 0 if it is impassable.
  int cover = 0;        ///< Taken from the accuracy of a shot at it.
  int farm_supply = 0;  ///< 0 if no farm can stand on it.
};

struct WeatherSpec {
  std::string name;
  int range = 0;
  int weight = 0;
};

struct UpgradeSpec {
  Goods cost;  ///< Of the first. The second costs twice this, and so on.
  int most = 0;
  int base = 0;  ///< The cap or the capacity before any upgrade,
  int step = 0;  ///< and what each adds.
};

struct Data {
  IdVector<Kind, KindSpec> kinds;
  IdVector<Terrain, TerrainSpec> terrains;
  IdVector<Weather, WeatherSpec> weathers;
  IdVector<Upgrade, UpgradeSpec> upgrades;

  int lists_a_turn = 0;
  int commands_a_list = 0;
  int unexplored_cost = 0;  ///< What a route expects of a tile that is not known.
  std::vector<Kind> start_units;
  Goods start_stock;

  Goods founding_stock;
  Goods centre_yield;
  int extractor_yield = 0;
  int centre_supply = 0;  ///< What a region has with no farm.
  int queue_length = 0;
  int barracks_pace = 0;  ///< Turns of training done in one, with an active barracks.
  int depot_capacity = 0;

  int garrison_base = 0;
  int supply_a_guard = 0;  ///< A full garrison is one larger for each so much supply.
  int garrison_growth = 0;
  int healing = 0;
  int experience_a_rank = 0;
  int most_rank = 0;
  int rank_accuracy = 0;
  int rank_damage = 0;

  HexGrid grid;
  std::size_t seats = 0;
  std::uint32_t rounds = 0;
  bool is_open_map = false;
  HexRecipe recipe;                      ///< Its seed counts only on an open map.
  std::shared_ptr<const HexMap> edited;  ///< Null if the map is generated. Only `setup` reads it.
};

/// A seed has this many digits at most, which is too many to find by trying.
inline constexpr std::int64_t kSeeds = 1'000'000'000'000'000;

std::optional<Kind> kind_named(std::string_view key);

/// Reads the data and the board, and lists the sides and settings in the catalogue. Throws
/// InputError.
Data read_data(const GameSource& source, pb::Catalogue& catalogue);

/// Offers the settings of a generated map. Throws InputError if no map could meet them.
HexRecipe read_recipe(const GameSource& source, pb::Catalogue& catalogue);

}  // namespace redoubt::frontier
