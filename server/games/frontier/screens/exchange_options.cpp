// The options that set up exchanges and change them.
#include <numeric>

#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/screens/options.hpp"
#include "server/games/frontier/screens/panels.hpp"
#include "server/games/frontier/screens/wording.hpp"
#include "server/games/frontier/supply.hpp"

namespace redoubt::frontier {
namespace {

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
  std::vector<FormField::Choice> resources;
  for (const Resource each : exchangeable(sketch.data())) {
    constexpr std::array kNames{"Timber", "Ore", "Copper", "Supply"};
    resources.push_back({kNames[index_of(each)], index_of(each)});
  }
  int capacity = 1;
  for (const Province& each : state.provinces)
    capacity = std::clamp(capacity_of(sketch.data(), state, each), capacity, kMostOrdered);
  option.fields = {{"From", 0, least.value, most.value, regions},
                   {"To", 1, least.value, most.value, regions},
                   {"Resource", 2, 0, resources.back().value, resources},
                   {"Amount", 3, 1, capacity, {}, " a turn"}};
  option.replaces = 3;
  return option;
}

}  // namespace

Option import_option(const Sketch& sketch, const Province& province, Resource resource) {
  constexpr int kUsualAmount = 4;
  const Data& data = sketch.data();
  const State& state = sketch.state();
  const auto supplies = supplies_of(data, state, province.owner);
  const Province* best = nullptr;
  std::pair<int, int> most{0, 0};
  for (const Province& sender : state.provinces) {
    if (&sender == &province) continue;
    const std::vector<int> sent = shipments_of(data, state, sender);
    const int room =
        capacity_of(data, state, sender) - std::accumulate(sent.begin(), sent.end(), 0);
    const Supply& supply = supplies[state.region_of(sender.centre)];
    const int spare = resource == Resource::kSupply
                          ? std::min(supply.spare(), supply.own - supply.wanted)
                          : sender.stock[resource] / 2;
    if (const std::pair offered(std::min({room, spare, kUsualAmount}), spare);
        offered.first > 0 && offered > most) {
      best = &sender;
      most = offered;
    }
  }
  if (best == nullptr)
    return {.label = "Bring",
            .unavailable = "No other region has any to spare, and room to send it."};
  const int amount =
      std::min(kMostOrdered, most.first + ordered_between(*best, province.centre, resource));
  return offer(sketch, exchange_order(best->centre, province.centre, resource, amount), "Bring",
               fmt::format("{} will send {} {} a turn, until you change it under Exchanges.",
                           state.region_name(best->centre), amount, key_of(resource)));
}

void add_exchange_options(const Sketch& sketch, std::vector<Option>& options) {
  std::uint32_t row = 0;
  for (const Province& province : sketch.state().provinces) {
    for (const Exchange& each : province.exchanges) {
      const int most =
          std::clamp(capacity_of(sketch.data(), sketch.state(), province), 1, kMostOrdered);
      options.push_back({.commands = {exchange_order(province.centre, each.to, each.resource,
                                                     std::min(each.ordered, most))},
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
