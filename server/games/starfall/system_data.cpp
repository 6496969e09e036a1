// The tables of the data that each switch a system on.
#include <fmt/core.h>

#include "server/games/starfall/data.hpp"
#include "server/games/starfall/screens/wording.hpp"
#include "server/rules/catalogue.hpp"
#include "server/rules/data_reading.hpp"

namespace redoubt::starfall {
namespace {

Perk read_perk(const TomlTable& table) {
  std::vector<std::string> keys(kBoostKeys.begin(), kBoostKeys.end());
  keys.emplace_back("name");
  table.allow_only(keys);
  Perk perk{table.text("name")};
  for (std::size_t boost = 0; boost < kBoostKeys.size(); ++boost)
    perk.boosts.amounts[boost] = number_or_zero(table, kBoostKeys[boost], -kMostBoost, kMostBoost);
  return perk;
}

void read_war(const TomlTable& war, Data& data) {
  war.allow_only(
      {"range_penalty", "militia_percent", "majority_percent", "bay", "base", "transport"});
  ShipRules& ships = data.ships;
  ships.has_tactics = true;
  ships.range_penalty = read_number(war, "range_penalty", 0, 100 / kLongRange);
  data.militia_percent = read_number(war, "militia_percent", 1, 500);
  // With fewer empires, a small lead would be a majority.
  if (const int percent = read_number(war, "majority_percent", 50, 100); data.seats >= 4)
    data.majority_percent = percent;
  const TomlTable bay = war.table("bay");
  bay.allow_only({"space", "cost", "troops"});
  ships.bay_space = read_number(bay, "space", 1);
  ships.bay_cost = read_number(bay, "cost");
  ships.bay_troops = read_number(bay, "troops", 1);
  const TomlTable base = war.table("base");
  base.allow_only({"name", "cost", "percent", "size", "mounts"});
  data.works_cost[kBases] = read_number(base, "cost", 1);
  data.bases_percent = read_number(base, "percent", 0, 100);
  data.base = {base.text("name"),
               read_number(base, "size", 1, Design::kMostSize),
               {{{WeaponKind::kMissile, read_number(base, "mounts", 1, Design::kMostMounts)}, {}}}};
  const TomlTable transport = war.table("transport");
  transport.allow_only({"name", "bays"});
  Design design{.name = transport.text("name"),
                .bays = read_number(transport, "bays", 1, Design::kMostMounts)};
  design.size = static_cast<int>((space_used(ships, design) - 1) / ships.space_per_size) + 1;
  if (design_fault(ships, design) || data.start_designs.size() == kMostDesigns ||
      std::ranges::count(data.start_designs, design.name, &Design::name) > 0)
    return;  // A board's own ships or first designs leave no room for it.
  data.start_designs.push_back(std::move(design));
  data.start_ships.push_back(0);
}

void read_technologies(const TomlTable& fields, Data& data) {
  fields.allow_only(std::vector<std::string>(kTechKeys.begin(), kTechKeys.end()));
  for (const Tech tech : kAllTechs) {
    const std::vector<TomlTable> tables = fields.tables(kTechKeys[tech]);
    if (tables.size() % 2 != 0) {
      fields.fail(kTechKeys[tech],
                  fmt::format("'{}' must list two technologies for each level.", kTechKeys[tech]));
    }
    for (int level = 0; level < std::min<int>(data.most_level, static_cast<int>(tables.size() / 2));
         ++level) {
      const auto first = 2 * static_cast<std::size_t>(level);
      data.technologies[tech].push_back({read_perk(tables[first]), read_perk(tables[first + 1])});
      for (const Perk& perk : data.technologies[tech].back()) {
        for (std::size_t boost = 0; boost < kBoostKeys.size(); ++boost)
          data.obtainable.amounts[boost] |= perk.boosts.amounts[boost] > 0 ? 1 : 0;
      }
    }
  }
}

void read_races(const GameSource& source, Data& data, pb::Catalogue& catalogue) {
  std::vector<SeatOption> options;
  for (const TomlTable& table : source.holder_of("races").tables("races")) {
    const Perk& race = data.races.emplace_back(read_perk(table));
    options.push_back({race.name, boosts_in_words(data, race.boosts)});
  }
  if (!options.empty()) {
    const SettingSpec spec{"race", "Race",
                           "Its player chooses, in the lobby or in the first round."};
    for (const int race : offer_to_each_seat(source, spec, options, kChoose, catalogue))
      data.set_races.push_back(race);
  }
  data.set_races.resize(data.seats);
}

}  // namespace

void read_systems(const GameSource& source, Data& data, pb::Catalogue& catalogue) {
  if (const auto war = optional_section(source, "war")) read_war(*war, data);
  if (const auto fields = optional_section(source, "technologies"))
    read_technologies(*fields, data);
  read_races(source, data, catalogue);
  if (const auto pacts = optional_section(source, "pacts")) {
    pacts->allow_only({"trade_percent", "allies_percent"});
    data.has_pacts = true;
    data.trade_percent = read_number(*pacts, "trade_percent", 0, 100);
    data.allies_percent = read_number(*pacts, "allies_percent", 51, 100);
  }
  if (const auto guide = optional_section(source, "guide")) {
    guide->allow_only({"rival_pace"});
    data.is_guided = true;
    data.rival_pace = read_number(*guide, "rival_pace", 100, kMostPace);
  }
}

}  // namespace redoubt::starfall
