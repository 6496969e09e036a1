// Reads the tables of rules.toml that each switch a system on.
#include <fmt/core.h>

#include "common/base/text.hpp"
#include "server/games/frontier/data.hpp"
#include "server/rules/data_reading.hpp"
#include "server/rules/hex_sight.hpp"

namespace redoubt::frontier {
namespace {

constexpr int kMostBonus = 100;

void read_morale(const TomlTable& table, Data& data) {
  table.allow_only({"hit", "miss", "crossfire", "death", "death_range", "recovery", "cover", "rank",
                    "friends", "pinned", "falling_back", "routed", "pinned_accuracy"});
  MoraleRules& rules = data.morale.emplace(
      MoraleRules{.hit = read_number(table, "hit"),
                  .miss = read_number(table, "miss"),
                  .crossfire = read_number(table, "crossfire"),
                  .death = read_number(table, "death"),
                  .death_range = read_number(table, "death_range", 0, kMostSightRange),
                  .recovery = read_number(table, "recovery", 1),
                  .cover = read_number(table, "cover"),
                  .rank = read_number(table, "rank"),
                  .friends = read_number(table, "friends", 0, 6),
                  .pinned_accuracy = read_number(table, "pinned_accuracy", 0, 100)});
  for (std::size_t level = 1; level < kMoraleKeys.size(); ++level)
    rules.thresholds[level] =
        read_number(table, kMoraleKeys[level], rules.thresholds[level - 1] + 1);
}

void read_garrisons(const TomlTable& table, Data& data) {
  table.allow_only({"weapon", "protection"});
  read_weapon(table.table("weapon"), data.kinds[Kind::kCentre]);
  data.protection = read_number(table, "protection", 0, 100);
}

void read_kits(const TomlTable& tables, Data& data) {
  constexpr std::array<const char*, kKitKeys.size()> kEffects{
      "", "stops", "spotted_within", "against_garrisons", "heals", "traps"};
  tables.allow_only(std::vector<std::string>(kKitKeys.begin() + 1, kKitKeys.end()));
  for (const Kit kit : kKits) {
    if (!tables.has(kKitKeys[index_of(kit)])) continue;
    const TomlTable table = tables.table(kKitKeys[index_of(kit)]);
    const char* effect = kEffects[index_of(kit)];
    table.allow_only({"name", "cost", "skilled", "damage", effect});
    data.kits[kit] = {table.text("name"), read_goods(table, "cost"),
                      number_or_zero(table, "skilled"),
                      number_or_zero(table, "damage", -kMostBonus, kMostBonus),
                      read_number(table, effect, 1, kMostBonus)};
  }
}

void read_traps(const TomlTable& table, Data& data) {
  table.allow_only({"damage", "spotted_within"});
  data.kinds[Kind::kTrap].name = "Trap";
  data.traps = {read_number(table, "damage", 1),
                read_number(table, "spotted_within", 1, kMostSightRange)};
}

void read_pirates(const TomlTable& table, Data& data) {
  table.allow_only({"regions", "apart", "garrison", "first_round", "every", "raiders", "range",
                    "plunder", "loot", "health", "moves", "weapon"});
  data.pirates = {read_number(table, "regions", 0, 100),
                  read_number(table, "apart", 1),
                  read_number(table, "garrison", 1),
                  read_number(table, "first_round", 1),
                  read_number(table, "every", 1),
                  read_number(table, "raiders", 0, 6),
                  read_number(table, "range", 1, 20),
                  read_number(table, "plunder"),
                  read_goods(table, "loot")};
  const int dearest = std::ranges::max(data.terrains, {}, &TerrainSpec::cost).cost;
  KindSpec& pirate = data.kinds[Kind::kPirate];
  pirate = {.name = "Pirate",
            .health = read_number(table, "health", 1),
            .moves = std::max(dearest, read_number(table, "moves", 1, 100))};
  read_weapon(table.table("weapon"), pirate);
  data.kinds[Kind::kCamp] = data.kinds[Kind::kCentre];
  data.kinds[Kind::kCamp].name = "Pirate camp";
}

void read_supply(const TomlTable& table, Data& data) {
  table.allow_only({"capital", "capital_cap", "skilled_a_level", "farmland"});
  SupplyRules& rules = data.supply.emplace(SupplyRules{read_number(table, "capital"),
                                                       read_number(table, "capital_cap"),
                                                       read_number(table, "skilled_a_level")});
  for (const TomlTable& each : table.tables("farmland")) {
    each.allow_only({"name", "grass", "cap"});
    const int least = rules.farmland.empty() ? 0 : rules.farmland.back().grass + 1;
    rules.farmland.push_back({each.text("name"),
                              read_number(each, "grass", least, least == 0 ? 0 : kMostFigure),
                              read_number(each, "cap")});
  }
  if (rules.farmland.empty()) table.fail("farmland", "'farmland' must list at least one class.");
}

void read_deposits(const TomlTable& table, Data& data) {
  table.allow_only(
      {"weights", "usual_level", "step", "improvement", "copper_regions", "copper_yield"});
  DepositRules& rules = data.deposits.emplace();
  for (const double weight : table.numbers("weights")) {
    const bool is_in_range = weight >= 1 && weight <= kMostFigure;
    if (!is_in_range || rules.weights.size() == 9)
      table.fail("weights", "'weights' lists 1 to 9 numbers, each from 1 to 1000.");
    rules.weights.push_back(static_cast<int>(weight));
  }
  rules.usual_level = read_number(table, "usual_level", 1, static_cast<int>(rules.weights.size()));
  rules.step = read_number(table, "step", 1);
  rules.improvement = read_goods(table, "improvement");
  rules.copper_regions = read_number(table, "copper_regions", 0, 100);
  rules.copper_yield = read_number(table, "copper_yield", 1);
}

FactionSpec read_faction(const TomlTable& table) {
  table.allow_only({"name", "timber", "ore", "supply", "garrison", "accuracy", "nerve", "healing",
                    "capacity", "settlers"});
  const auto bonus = [&](const char* key) {
    return number_or_zero(table, key, -kMostBonus, kMostBonus);
  };
  return {table.text("name"), {bonus("timber"), bonus("ore")},
          bonus("supply"),    bonus("garrison"),
          bonus("accuracy"),  bonus("nerve"),
          bonus("healing"),   bonus("capacity"),
          bonus("settlers")};
}

/// A unit's key, or a kit's for infantry that has it.
Recruit recruit_named(const TomlTable& table, std::string_view key, std::string_view name,
                      const Data& data) {
  for (const Recruit each : data.recruits()) {
    if (name ==
        (each.kit == Kit::kNone ? kKindKeys[index_of(each.kind)] : kKitKeys[index_of(each.kit)]))
      return each;
  }
  table.fail(key, fmt::format("'{}' is not a kind of unit or a kit.", printable(name)));
}

void read_battle(const TomlTable& table, Data& data) {
  table.allow_only({"rounds", "columns", "rows", "prevailing", "traps", "meeting", "attacker",
                    "defender", "prices", "squad"});
  BattleRules& rules = data.battle.emplace(BattleRules{
      .rounds = read_number(table, "rounds", 1), .prevailing = read_number(table, "prevailing")});
  const bool is_assault = data.mode == Mode::kAssault;
  if (is_assault && data.traps.damage > 0) rules.traps = read_number(table, "traps", 0, 50);
  for (const Seat seat : {kAttacker, kDefender}) {
    const char* role = seat == kAttacker ? "attacker" : "defender";
    const TomlTable side = table.table(is_assault ? role : "meeting");
    side.allow_only({"budget", "zone"});
    rules.budgets[index_of(seat)] = read_number(side, "budget", 1);
    rules.zones[index_of(seat)] = read_number(side, "zone", 1, 20);
  }
  const TomlTable prices = table.table("prices");
  for (const std::string& key : prices.keys()) {
    const Recruit recruit = recruit_named(prices, key, key, data);
    (recruit.kit == Kit::kNone ? data.kinds[recruit.kind].price : data.kits[recruit.kit].price) =
        read_number(prices, key, 1);
  }
  for (const std::string& name : table.texts("squad"))
    rules.squad.push_back(recruit_named(table, "squad", name, data));
  data.kinds[Kind::kFlag].name = "Flag";
  data.rounds = static_cast<std::uint32_t>(rules.rounds);
}

PlaceId tile_named(const TomlTable& table, std::string_view key, std::string_view name,
                   const Data& data) {
  for (const PlaceId tile : data.grid.tiles()) {
    if (name_key(data.grid.name_of(tile)) == name_key(name)) return tile;
  }
  table.fail(key, fmt::format("The map has no tile '{}'.", printable(name)));
}

/// On a map with no copper, or with no skilled manpower to be had, nothing needs it.
void drop_what_cannot_be_had(Data& data) {
  const auto is_copper = [](const HexMap::Deposit& each) { return each.kind == "copper"; };
  data.has_copper =
      data.deposits && (!data.edited || std::ranges::any_of(data.edited->deposits, is_copper));
  const auto drop = [&](auto& specs) {
    for (auto& spec : specs) {
      if (!data.has_copper) spec.cost.copper = 0;
      if (!data.supply) spec.skilled = 0;
    }
  };
  drop(data.kinds);
  drop(data.kits);
}

}  // namespace

void read_systems(const GameSource& source, Data& data) {
  const auto read = [&](std::string_view key, void (*reader)(const TomlTable&, Data&)) {
    if (const auto table = optional_section(source, key)) reader(*table, data);
  };
  data.hearing = number_or_zero(source.holder_of("hearing"), "hearing", 0, 30);
  if (data.hearing > 0) data.kinds[Kind::kGunfire].name = "Firing heard";
  data.threat_range = number_or_zero(source.holder_of("threat_range"), "threat_range", 0, 30);
  read("morale", read_morale);
  read("garrisons", read_garrisons);
  read("kits", read_kits);
  read("traps", read_traps);
  if (data.traps.damage == 0) data.kits[Kit::kSapper] = {};
  read("deposits", read_deposits);
  if (const auto table = optional_section(source, "settlers")) {
    table->allow_only({"rise"});
    data.settler_rise = read_goods(*table, "rise");
  }
  for (const TomlTable& table : source.holder_of("factions").tables("factions"))
    data.factions.push_back(read_faction(table));
  if (data.mode == Mode::kCampaign) {
    read("pirates", read_pirates);
    read("supply", read_supply);
  } else {
    read("battle", read_battle);
  }
  const TomlTable& camps = source.holder_of("camps");
  for (const std::string& name : camps.texts("camps")) {
    if (!data.pirates) camps.fail("camps", "Camps need the table [pirates].");
    data.camps.push_back(tile_named(camps, "camps", name, data));
  }
  if (const auto table = optional_section(source, "guide")) {
    table->allow_only({"settle"});
    data.guide_settles = tile_named(*table, "settle", table->text("settle"), data);
  }
  drop_what_cannot_be_had(data);
}

}  // namespace redoubt::frontier
