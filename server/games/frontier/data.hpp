// All that is fixed for a match: the numbers of rules.toml and the creator's settings.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/hex/hex_generator.hpp"
#include "server/games/frontier/goods.hpp"
#include "server/rules/game_source.hpp"

namespace redoubt::frontier {

struct KindSpec {
  std::string name;  ///< Empty if the match has no such kind.
  Goods cost;        ///< Of a unit, paid when it is ordered. Of a site, for each unit of work.
  int work = 0;      ///< Turns of training, or units of work.
  int draw = 0;      ///< The supply that it needs.
  int skilled = 0;   ///< The skilled manpower that it needs.
  bool needs_worker = false;

  // Of units. A centre and a camp have the weapon of their garrison.
  int health = 0;
  int moves = 0;
  int labour = 0;  ///< Units of work a turn.
  int damage = 0;  ///< 0 if it is unarmed.
  int range = 0;
  int accuracy = 0;      ///< Percent.
  int shot_points = 0;   ///< The move points that it must have left to fire.
  bool pierces = false;  ///< Whether armour does nothing against it.
  int passengers = 0;
  int sight = 0;  ///< Added to the weather's range, for one that flies.
  int price = 0;  ///< In a battle's budget; 0 if it cannot be bought.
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

struct KitSpec {
  std::string name;  ///< Of the unit that has it. Empty if the match has no such kit.
  Goods cost;
  int skilled = 0;
  int damage = 0;  ///< Added to the unit's own.
  /// Armour: the damage that it stops. Camouflage: how near a scout must be to spot it. Grenades:
  /// the damage that they add against a garrison. Medic: what it heals. Sapper: its traps.
  int effect = 0;
  int price = 0;
};

struct MoraleRules {
  // Stress.
  int hit = 0;
  int miss = 0;
  int crossfire = 0;
  int death = 0;
  int death_range = 0;
  int recovery = 0;
  // What is taken from it as morale is settled.
  int cover = 0;
  int rank = 0;
  int friends = 0;                  ///< The most that count, at 1 each.
  std::array<int, 4> thresholds{};  ///< The least for each Morale.
  int pinned_accuracy = 0;
};

struct TrapRules {
  int damage = 0;
  int spot_range = 0;
};

struct PirateRules {
  int regions = 0;  ///< The percentage of free regions that have a camp.
  int apart = 0;    ///< The fewest tiles from a camp to a first centre.
  int garrison = 0;
  int first_round = 0;
  int every = 0;  ///< Rounds from one new pirate to the next.
  int raiders = 0;
  int range = 0;  ///< From their camp.
  int plunder = 0;
  Goods loot;
};

/// A class of region, by how much grass it has.
struct Farmland {
  std::string name;
  int grass = 0;
  int cap = 0;
};

struct SupplyRules {
  int capital = 0;  ///< What a faction's first region has beyond any other.
  int capital_cap = 0;
  int skilled_a_level = 0;
  std::vector<Farmland> farmland;  ///< The poorest first.
};

struct DepositRules {
  std::vector<int> weights;  ///< Of each level, from 1.
  int usual_level = 0;       ///< In a first region, and on an edited map.
  int step = 0;              ///< What each level adds to the yield.
  Goods improvement;         ///< The price of level 2. Level 3 costs twice this, and so on.
  int copper_regions = 0;    ///< In percent.
  int copper_yield = 0;
};

/// Each number is added to the usual one.
struct FactionSpec {
  std::string name;
  Goods yield;
  int supply = 0;
  int garrison = 0;
  int accuracy = 0;
  int nerve = 0;
  int healing = 0;
  int capacity = 0;
  int settlers = 0;  ///< In percent of their price.
};

/// What a centre can train.
struct Recruit {
  Kind kind{};
  Kit kit{};
  bool operator==(const Recruit&) const = default;
};

struct BattleRules {
  int rounds = 0;
  int prevailing = 0;  ///< The weight added to the weather that a battle begins in.
  int traps = 0;       ///< The defender's.
  std::array<int, 2> budgets{};
  std::array<int, 2> zones{};  ///< How far from its flag each side may set up.
  std::vector<Recruit> squad;  ///< The standard one, as far as the budget goes.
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

  // The data of release 0.1.0 has none of these, and plays without them.
  IdVector<Kit, KitSpec> kits{kKitKeys.size()};
  std::optional<MoraleRules> morale;
  std::optional<PirateRules> pirates;
  std::optional<SupplyRules> supply;
  std::optional<DepositRules> deposits;
  std::optional<BattleRules> battle;     ///< Only while `mode` is not a campaign.
  std::vector<FactionSpec> factions{1};  ///< The first is that of a side which has none.
  TrapRules traps;
  Goods settler_rise;    ///< For each centre and settler that the side has beyond the first.
  int protection = 0;    ///< The cover that a garrison gives to friends beside it.
  int hearing = 0;       ///< In tiles.
  int threat_range = 0;  ///< How near a soldier must be to stop a list; with 0, any enemy does.
  bool has_copper = false;
  std::vector<PlaceId> camps;        ///< On an edited map.
  PlaceId guide_settles = kNowhere;  ///< Set in a guided game: where its settler is sent.

  Mode mode{};
  std::vector<int> chosen_factions;  ///< By the match's creator, for each seat; 0 leaves it open.
  HexGrid grid;
  std::size_t seats = 0;
  IdVector<Seat, std::string> side_names;
  std::uint32_t rounds = 0;
  bool is_open_map = false;
  HexRecipe recipe;                      ///< Its seed counts only on an open map.
  std::shared_ptr<const HexMap> edited;  ///< Null if the map is generated. Only `setup` reads it.

  bool has(const Recruit& recruit) const {
    return std::ranges::count(kUnitKinds, recruit.kind) > 0 && !kinds[recruit.kind].name.empty() &&
           (recruit.kit == Kit::kNone ||
            (recruit.kind == Kind::kInfantry && kits.has(recruit.kit) &&
             !kits[recruit.kit].name.empty()));
  }
  /// All that it has, with each kit after plain infantry.
  std::vector<Recruit> recruits() const;
};

/// A seed has this many digits at most, which is too many to find by trying.
inline constexpr std::int64_t kSeeds = 1'000'000'000'000'000;

std::optional<Kind> kind_named(std::string_view key);

/// Reads the data and the board, and lists the sides and settings in the catalogue. Throws
/// InputError.
Data read_data(const GameSource& source, pb::Catalogue& catalogue);

/// The parts of `read_data`, which throw likewise.
Goods read_goods(const TomlTable& holder, std::string_view key);
void read_weapon(const TomlTable& weapon, KindSpec& spec);
/// The systems that the data may leave out. The kinds and the map must have been read.
void read_systems(const GameSource& source, Data& data);

}  // namespace redoubt::frontier
