#include "server/games/frontier/panels.hpp"

#include <fmt/core.h>

#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/training.hpp"
#include "server/games/frontier/wording.hpp"

namespace redoubt::frontier {
namespace {

Panel::Row building_row(const Data& data, const State& state, const Building& building) {
  Panel::Row row{data.kinds[building.kind].name, "", {building.place}};
  if (building.is_site()) {
    const std::string_view trouble = site_trouble(data, state, building);
    row.text = trouble.empty() ? "Being built" : trouble;
    row.progress = percent_built(data, building);
    row.warning = !trouble.empty();
    return row;
  }
  row.text = in_words(building.activity);
  row.warning = building.activity == Activity::kInactive;
  if (building.kind == Kind::kFarm) {
    row.text +=
        fmt::format(", {} supply", data.terrains[state.land->terrain[building.place]].farm_supply);
  } else if (building.kind == Kind::kExtractor && building.is_working()) {
    row.text += fmt::format(", {} {}", data.extractor_yield,
                            key_of(entry_at(state.land->deposits, building.place)->resource));
  }
  return row;
}

void add_trainees(const Data& data, const State& state, const Province& province, Panel& panel) {
  const int pace = training_pace(data, state, province);
  int done = province.trained;
  int turns = 0;
  for (const Kind kind : province.queue) {
    const KindSpec& spec = data.kinds[kind];
    const bool is_held_up = done == spec.work;
    turns += std::max(1, (spec.work - done + pace - 1) / pace);
    panel.rows.push_back({spec.name,
                          is_held_up ? "Waiting for room" : "Ready in " + counted(turns, "turn"),
                          {},
                          100 * std::exchange(done, 0) / spec.work,
                          is_held_up});
  }
}

Panel region_panel(const Data& data, const State& state, const Province& province,
                   const Supply& supply, Goods income) {
  const auto stock = [&](Resource resource) {
    return fmt::format("{} (+{} a turn)", province.stock[resource], income[resource]);
  };
  Panel panel{.id = panel_of(province),
              .title = state.region_name(province.centre),
              .place = province.centre};
  panel.rows = {
      {"Timber", stock(Resource::kTimber)},
      {"Ore", stock(Resource::kOre)},
      {.label = "Supply",
       .text = fmt::format("{} needed of {}", supply.wanted, supply.total),
       .warning = supply.spare() < 0},
      {"Centre",
       fmt::format("Level {}, garrison {} of {}", province.level(Upgrade::kCentre) + 1,
                   building_at(state, province.centre)->garrison, full_garrison(data, supply)),
       {province.centre}},
      {.label = "Fields",
       .text = fmt::format("Farms give {}, cap {}", supply.farmed, supply.cap),
       .warning = supply.farmed > supply.cap},
      {"Roads", fmt::format("Can send {} a turn", capacity_of(data, state, province))}};
  add_trainees(data, state, province, panel);
  for (const Building* each : outbuildings(state, province))
    panel.rows.push_back(building_row(data, state, *each));
  return panel;
}

Panel::Row summary_row(const State& state, const Province& province, const Supply& supply,
                       Goods income) {
  return {state.region_name(province.centre),
          fmt::format("Timber {} +{}, ore {} +{}, supply {}/{}, training {}", province.stock.timber,
                      income.timber, province.stock.ore, income.ore, supply.wanted, supply.total,
                      province.queue.empty() ? "nothing" : key_of(province.queue.front())),
          {province.centre},
          {},
          supply.spare() < 0};
}

void add_exchanges(const Data& data, const State& state, const Province& province, Panel& panel) {
  const std::vector<int> next = shipments_of(data, state, province);
  for (std::size_t i = 0; i < next.size(); ++i) {
    const Exchange& each = province.exchanges[i];
    panel.rows.push_back(
        {fmt::format("{} to {}", state.region_name(province.centre), state.region_name(each.to)),
         fmt::format("{} {} ordered, {} sent, {} to go this turn", each.ordered,
                     key_of(each.resource), each.sent, next[i]),
         {province.centre, each.to},
         {},
         next[i] < each.ordered});
  }
}

}  // namespace

std::vector<const Building*> outbuildings(const State& state, const Province& province) {
  std::vector<const Building*> found;
  for (const Building& each : state.buildings) {
    if (each.kind != Kind::kCentre &&
        state.region_of(each.place) == state.region_of(province.centre))
      found.push_back(&each);
  }
  return found;
}

std::vector<Panel> panels_of(const Data& data, const Knowledge& known) {
  if (!is_player(known.viewer)) return {};
  const State& state = known.seen;
  std::vector<Panel> panels{{kRegionsPanel, "Regions", {}, "Regions"},
                            {kExchangesPanel, "Exchanges", {}, "Exchanges"}};
  for (const Province& province : state.provinces) {
    if (province.owner != known.viewer) continue;
    const Supply supply = supply_of(data, state, province);
    const Goods income = income_of(data, state, province);
    panels[kRegionsPanel].rows.push_back(summary_row(state, province, supply, income));
    add_exchanges(data, state, province, panels[kExchangesPanel]);
    panels.push_back(region_panel(data, state, province, supply, income));
  }
  std::ranges::sort(panels, {}, &Panel::id);
  return panels;
}

}  // namespace redoubt::frontier
