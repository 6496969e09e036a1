#include "server/games/frontier/screens/panels.hpp"

#include <fmt/core.h>

#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/muster.hpp"
#include "server/games/frontier/orders.hpp"
#include "server/games/frontier/screens/catalogue.hpp"
#include "server/games/frontier/screens/guide.hpp"
#include "server/games/frontier/screens/wording.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/training.hpp"
#include "server/games/frontier/traps.hpp"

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
  row.warning = !building.is_working() && building.activity != Activity::kShutDown;
  if (building.kind == Kind::kFarm) {
    row.text +=
        fmt::format(", {} supply", data.terrains[state.land->terrain[building.place]].farm_supply);
  } else if (building.kind == Kind::kExtractor && building.is_working()) {
    const Resource resource = entry_at(state.land->deposits, building.place)->resource;
    row.text += fmt::format(", {} {}", yield_of(data, resource, building.level), key_of(resource));
  }
  return row;
}

void add_trainees(const Data& data, const State& state, const Province& province, Panel& panel) {
  const int pace = training_pace(data, state, province);
  int done = province.trained;
  int turns = 0;
  for (const Trainee& trainee : province.queue) {
    const KindSpec& spec = data.kinds[trainee.kind];
    const bool is_held_up = done == spec.work;
    turns += std::max(1, (spec.work - done + pace - 1) / pace);
    panel.rows.push_back({name_of(data, trainee),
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
  panel.rows = {{"Timber", stock(Resource::kTimber)},
                {"Ore", stock(Resource::kOre)},
                {"Copper", stock(Resource::kCopper)},
                {.label = "Supply",
                 .text = fmt::format("{} needed of {}", supply.wanted, supply.total),
                 .warning = supply.spare() < 0},
                {"Centre",
                 fmt::format("Level {}, garrison {} of {}", province.level(Upgrade::kCentre) + 1,
                             building_at(state, province.centre)->garrison,
                             full_garrison(data, state, province)),
                 {province.centre}},
                {.label = "Fields",
                 .text = fmt::format("Farms give {}, cap {}", supply.farmed, supply.cap),
                 .warning = supply.farmed > supply.cap},
                {"Roads", fmt::format("Can send {} a turn", capacity_of(data, state, province))},
                {"Rally point"}};
  if (province.rally != kNowhere)
    panel.rows[kRallyRow].text = where_is(state, state.memories[province.owner], province.rally);
  if (!data.has_copper) panel.rows.erase(panel.rows.begin() + kCopperRow);
  add_trainees(data, state, province, panel);
  for (const Building* each : outbuildings(state, province))
    panel.rows.push_back(building_row(data, state, *each));
  return panel;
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

Panel choice_panel(const Data& data) {
  Panel panel{.id = kChoicePanel,
              .title = "Choose your faction, or be dealt one",
              .tab = "Factions",
              .opens = true};
  for (const FactionSpec& faction : std::span(data.factions).subspan(1))
    panel.rows.push_back({faction.name, about_faction(faction)});
  return panel;
}

Panel squad_panel(const Data& data, const Knowledge& known) {
  const State& state = known.seen;
  const bool defends = data.mode == Mode::kAssault && known.viewer == kDefender;
  Panel panel{.id = kSquadPanel,
              .title = fmt::format("Squad: {} to spend", budget_left(data, state, known.viewer)),
              .tab = "Squad",
              .opens = true};
  panel.rows.push_back(
      {"Goal",
       data.mode == Mode::kMeeting
           ? battle_goal(data)
           : fmt::format("{} within {} rounds.",
                         defends ? "Let no enemy reach your flag" : "Reach the enemy's flag",
                         data.rounds),
       {flag_of(state, defends || known.viewer == kAttacker ? kDefender : kAttacker)}});
  const WeatherSpec& weather = data.weathers[state.prevailing];
  panel.rows.push_back(
      {"Forecast", fmt::format("Mostly {}, sight {}", lower_case(weather.name), weather.range)});
  if (const int traps = traps_left(data, state, known.viewer); traps > 0) {
    panel.rows.push_back({"Traps",
                          fmt::format("{} to lay. Select your flag, and then each tile.", traps),
                          {},
                          {},
                          true});
  }
  return panel;
}

void add_campaign_panels(const Data& data, const Knowledge& known, std::vector<Panel>& panels) {
  const State& state = known.seen;
  const auto supplies = supplies_of(data, state, known.viewer);
  Panel exchanges{kExchangesPanel, "Exchanges", {}, "Exchanges"};
  for (const Province& province : state.provinces) {
    if (province.owner != known.viewer) continue;
    add_exchanges(data, state, province, exchanges);
    panels.push_back(region_panel(data, state, province, supplies[state.region_of(province.centre)],
                                  income_of(data, state, province)));
  }
  panels.push_back(std::move(exchanges));
  panels.push_back(regions_table(data, known));
  if (Panel free = free_regions_table(data, known); !free.rows.empty())
    panels.push_back(std::move(free));
  if (may_choose_faction(data, state, known.viewer)) {
    panels.push_back(choice_panel(data));
  } else if (data.factions.size() > 1) {
    panels.push_back(sides_panel(data, known));
  }
  if (const auto step = guide_step(data, known)) panels.push_back(step->panel(kGuidePanel));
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
  std::vector<Panel> panels{units_table(data, known)};
  if (known.seen.is_mustering && known.seen.seat <= known.viewer)
    panels.push_back(squad_panel(data, known));
  if (!data.battle) add_campaign_panels(data, known, panels);
  std::ranges::sort(panels, {}, &Panel::id);
  return panels;
}

}  // namespace redoubt::frontier
