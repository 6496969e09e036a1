// The panels that list all of a kind: regions, units and sides.
#include "server/rules/tables.hpp"

#include <fmt/core.h>

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/screens/panels.hpp"
#include "server/games/frontier/screens/regions.hpp"
#include "server/games/frontier/screens/wording.hpp"
#include "server/games/frontier/supply.hpp"

namespace redoubt::frontier {
namespace {

Panel::Cell fraction_cell(int part, int whole, std::int64_t sort_by) {
  return {fmt::format("{} of {}", part, whole), sort_by};
}

}  // namespace

Panel regions_table(const Data& data, const Knowledge& known) {
  const State& state = known.seen;
  Panel panel{.id = kRegionsPanel,
              .title = "Your regions",
              .tab = "Regions",
              .columns = {"Region", "Training", "Supply", "Timber", "Ore"}};
  if (data.has_copper) panel.columns.emplace_back("Copper");
  panel.columns.insert(panel.columns.end(), {"Farms", "Garrison", "Level"});
  const auto supplies = supplies_of(data, state, known.viewer);
  for (const Province& each : state.provinces) {
    if (each.owner != known.viewer) continue;
    const Supply& supply = supplies[state.region_of(each.centre)];
    const Goods income = income_of(data, state, each);
    std::vector<Panel::Cell> cells{{state.region_name(each.centre)},
                                   {each.queue.empty() ? "Nothing" : name_of(data, each.queue[0])},
                                   fraction_cell(supply.wanted, supply.total, supply.spare())};
    for (const Resource resource : std::span(kResources).first(data.has_copper ? 3 : 2)) {
      cells.push_back(
          {fmt::format("{} +{}", each.stock[resource], income[resource]), each.stock[resource]});
    }
    cells.insert(cells.end(), {fraction_cell(supply.farmed, supply.cap, supply.cap),
                               number_cell(building_at(state, each.centre)->garrison),
                               number_cell(each.level(Upgrade::kCentre) + 1)});
    Panel::Row& row = add_table_row(panel, std::move(cells));
    row.places = {each.centre};
    row.warning = supply.spare() < 0;
  }
  return panel;
}

Panel free_regions_table(const Data& data, const Knowledge& known) {
  const Land& land = *known.seen.land;
  const Memory& memory = known.memory();
  Panel panel{.id = kFreeRegionsPanel,
              .title = "Free regions",
              .tab = "Regions",
              .columns = {"Region", "Farmland", "Deposits", "Tiles away", "Pirates"}};
  if (!data.supply) return panel;
  const auto farmlands = farmlands_of(data, known);
  IdVector<RegionId, Goods> deposits(land.names.size());
  for (const Deposit& each : land.deposits)
    deposits[land.regions[each.place]][each.resource] += yield_of(data, each.resource, each.level);
  const auto hearts = hearts_of(known);
  for (const RegionId region : hearts.ids()) {
    const PlaceId heart = hearts[region];
    if (heart == kNowhere || memory.regions[region].holder != kNobody) continue;
    const PlaceId home = nearest_centre(known.seen, known.viewer, heart);
    if (home == kNowhere) continue;
    const Goods yield = deposits[region];
    add_table_row(
        panel, {{land.names[region]},
                farmlands[region],
                {yield == Goods{} ? "" : in_brief(yield), yield.timber + yield.ore + yield.copper},
                number_cell(data.grid.distance(home, heart)),
                {memory.regions[region].has_camp ? "Camp" : ""}})
        .places = {heart};
  }
  std::ranges::stable_sort(panel.rows, {},
                           [](const Panel::Row& row) { return row.cells[3].number; });
  return panel;
}

Panel units_table(const Data& data, const Knowledge& known) {
  const State& state = known.seen;
  Panel panel{.id = kUnitsPanel,
              .title = "Your units",
              .tab = "Units",
              .columns = {"Unit", "Doing", "Health", "Where", "State", "Rank"}};
  for_each_unit(state, known.viewer, [&](const Unit& unit) {
    const Unit& on_map = unit.place != kNowhere ? unit : *unit_of(state, unit.owner, unit.carrier);
    const std::string orders = doing(state, unit);
    const bool is_active = unit.activity == Activity::kActive;
    Panel::Row& row = add_table_row(
        panel, {{name_of(data, {unit.kind, unit.kit})},
                {orders.empty() ? "Nothing" : orders},
                fraction_cell(unit.health, data.kinds[unit.kind].health, unit.health),
                {where_is(state, known.memory(), on_map.place)},
                {std::string(is_active ? in_words(unit.morale) : in_words(unit.activity))},
                number_cell(rank_of(data, unit))});
    row.places = {on_map.place};
    row.piece = on_map.id;
    row.warning = !is_active || unit.morale != Morale::kSteady;
  });
  return panel;
}

Panel sides_panel(const Data& data, const Knowledge& known) {
  Panel panel{.id = kSidesPanel, .title = "The race for regions", .tab = "Factions"};
  for (const Seat seat : known.seen.memories.ids()) {
    const FactionSpec& faction = faction_of(data, known.seen, seat);
    std::string standing = counted(regions_known(known, seat), "region");
    if (seat != known.viewer && !known.sees_all) standing.insert(0, "At least ");
    panel.rows.push_back({data.side_names[seat] + (faction.name.empty() ? "" : ": " + faction.name),
                          fmt::format("{}. {}", known.seen.is_out(seat) ? "Out" : standing,
                                      about_faction(faction))});
  }
  return panel;
}

}  // namespace redoubt::frontier
