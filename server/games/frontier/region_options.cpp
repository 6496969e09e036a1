// The options on a region's panel, and on the panel of exchanges.
#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/options.hpp"
#include "server/games/frontier/panels.hpp"
#include "server/games/frontier/training.hpp"
#include "server/games/frontier/wording.hpp"

namespace redoubt::frontier {
namespace {

std::string about_upgrade(const Data& data, const Province& province, Upgrade upgrade) {
  const UpgradeSpec& spec = data.upgrades[upgrade];
  const std::string cost = in_words(upgrade_cost(data, province, upgrade));
  if (upgrade == Upgrade::kFields)
    return fmt::format("Costs {}. Raises the cap on farms by {}.", cost, spec.step);
  if (upgrade == Upgrade::kRoads)
    return fmt::format("Costs {}. The region can send {} more a turn.", cost, spec.step);
  constexpr std::array<std::string_view, 3> kUses{"trains faster", "can make guns",
                                                  "can send more"};
  const auto level = static_cast<std::size_t>(province.level(upgrade));
  return fmt::format("Costs {}. Adds a {}, with which the region {}.", cost,
                     key_of(kAnnexes[level]), kUses[level]);
}

Option training_option(const Sketch& sketch, const Province& province, Kind kind) {
  const KindSpec& spec = sketch.data().kinds[kind];
  const int pace = training_pace(sketch.data(), sketch.state(), province);
  return offer(sketch, train_order(province.centre, kind), fmt::format("Train {}", key_of(kind)),
               fmt::format("Costs {}, takes {} and needs {} supply.", in_words(spec.cost),
                           counted((spec.work + pace - 1) / pace, "turn"), spec.draw));
}

Option building_option(const Sketch& sketch, const Building& building) {
  const PieceId handle = building_handle(building.place);
  if (!building.is_site() && building.kind != Kind::kFarm)
    return switch_option(sketch, handle, building.kind, building.activity);
  return offer(sketch, order(kCancel, handle), building.is_site() ? "Abandon" : "Pull down",
               "Frees its tile. What was spent on it is lost.");
}

Option exchange_form(const Sketch& sketch) {
  const State& state = sketch.state();
  Option option{.label = "Add an exchange",
                .about = "Sends a resource from one region to another at the end of each turn.",
                .panel = kExchangesPanel};
  if (state.provinces.size() < 2) {
    option.unavailable = "An exchange needs two regions.";
    return option;
  }
  std::vector<FormField::Choice> regions;
  regions.reserve(state.provinces.size());
  for (const Province& each : state.provinces)
    regions.push_back({state.region_name(each.centre), index_of(each.centre)});
  const auto [least, most] = std::ranges::minmax(regions, {}, &FormField::Choice::value);
  const Province& sender = state.provinces.front();
  option.commands = {
      exchange_order(sender.centre, state.provinces.back().centre, Resource::kTimber,
                     std::clamp(capacity_of(sketch.data(), state, sender) / 2, 1, kMostOrdered))};
  option.fields = {{"From", 0, least.value, most.value, regions},
                   {"To", 1, least.value, most.value, regions},
                   {"Resource", 2, 0, 1, {{"Timber", 0}, {"Ore", 1}}},
                   {"Amount", 3, 1, kMostOrdered, {}, " a turn"}};
  option.replaces = 3;
  return option;
}

}  // namespace

void add_region_options(const Sketch& sketch, const Province& province,
                        std::vector<Option>& options) {
  const Data& data = sketch.data();
  const auto add = [&](Option option, std::optional<std::uint32_t> row) {
    option.panel = panel_of(province);
    option.row = row;
    option.keeps_selection = true;
    options.push_back(std::move(option));
  };
  for (const Kind kind : kUnitKinds) add(training_option(sketch, province, kind), std::nullopt);
  for (const Upgrade upgrade : kUpgrades) {
    if (province.level(upgrade) == data.upgrades[upgrade].most) continue;
    add(offer(sketch, upgrade_order(province.centre, upgrade), std::string(name_of(upgrade)),
              about_upgrade(data, province, upgrade)),
        kCentreRow + index_of(upgrade));
  }
  auto row = static_cast<std::uint32_t>(kFixedRows + province.queue.size());
  if (!province.queue.empty()) {
    add(offer(sketch, order(kCancel, building_handle(province.centre)), "Cancel",
              fmt::format("Gives back {}.", in_words(data.kinds[province.queue.back()].cost))),
        row - 1);
  }
  for (const Building* each : outbuildings(sketch.state(), province))
    add(building_option(sketch, *each), row++);
}

void add_exchange_options(const Sketch& sketch, std::vector<Option>& options) {
  std::uint32_t row = 0;
  for (const Province& province : sketch.state().provinces) {
    for (const Exchange& each : province.exchanges) {
      const int most = std::clamp(capacity_of(sketch.data(), sketch.state(), province),
                                  each.ordered, kMostOrdered);
      options.push_back(
          {.commands = {exchange_order(province.centre, each.to, each.resource, each.ordered)},
           .label = "Change",
           .about = "At 0 the exchange ends.",
           .panel = kExchangesPanel,
           .row = row++,
           .fields = {{"Amount", 3, 0, most, {}, " a turn"}},
           .replaces = 3});
    }
  }
  options.push_back(exchange_form(sketch));
}

}  // namespace redoubt::frontier
