// The options on a region's panel.
#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/screens/options.hpp"
#include "server/games/frontier/screens/panels.hpp"
#include "server/games/frontier/screens/regions.hpp"
#include "server/games/frontier/screens/wording.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/training.hpp"

namespace redoubt::frontier {
namespace {

std::string about_upgrade(const Data& data, const Province& province, Upgrade upgrade) {
  const UpgradeSpec& spec = data.upgrades[upgrade];
  if (upgrade == Upgrade::kFields) return fmt::format("Raises the cap on farms by {}.", spec.step);
  if (upgrade == Upgrade::kRoads)
    return fmt::format("The region can send {} more a turn.", spec.step);
  const auto level = static_cast<std::size_t>(province.level(upgrade));
  const std::array uses{
      data.has({Kind::kInfantry, Kit::kArmour}) ? "trains faster and can give kits"
                                                : "trains faster",
      data.has({Kind::kDirigible}) ? "can make guns and dirigibles" : "can make guns",
      "can send more"};
  std::string about =
      fmt::format("Adds a {}, with which the region {}.", key_of(kAnnexes[level]), uses[level]);
  if (data.supply)
    about += fmt::format(" Gives {} skilled manpower.", data.supply->skilled_a_level);
  return about;
}

Option training_option(const Sketch& sketch, const Province& province, Recruit recruit) {
  const Data& data = sketch.data();
  const KindSpec& spec = data.kinds[recruit.kind];
  const int pace = training_pace(data, sketch.state(), province);
  const int skill = skill_needed(data, recruit);
  std::string about = fmt::format("{} Takes {}, and needs {} supply{}.", figures_of(data, recruit),
                                  counted((spec.work + pace - 1) / pace, "turn"), spec.draw,
                                  skill > 0 ? fmt::format(" and {} skilled manpower", skill) : "");
  if (recruit.kit != Kit::kNone) about += " " + about_kit(data, recruit.kit);
  return offer(sketch, train_order(province.centre, recruit.kind, recruit.kit),
               "Train " + lower_case(name_of(data, recruit)), std::move(about),
               in_brief(training_cost(data, sketch.state(), province.owner, recruit)));
}

Option rally_option(const Sketch& sketch, const Province& province) {
  const State& state = sketch.state();
  const Memory& memory = sketch.known().memory();
  std::vector<FormField::Choice> choices;
  for (const PlaceId heart : hearts_of(sketch.known())) {
    if (heart == kNowhere || heart == province.centre) continue;
    const bool is_current =
        province.rally != kNowhere && state.region_of(province.rally) == state.region_of(heart);
    const Memory::Region& region = memory.regions[state.region_of(heart)];
    if (is_current || region.holder == sketch.seat() ||
        (region.holder == kNobody && !region.has_camp))
      choices.push_back({state.region_name(heart), index_of(is_current ? province.rally : heart)});
  }
  std::ranges::sort(choices, {}, &FormField::Choice::name);
  choices.insert(choices.begin(), {{"None", -1}, {"Here, on watch", index_of(province.centre)}});
  return {.commands = {rally_order(province.centre, province.rally)},
          .label = "Rally point",
          .about = "New soldiers go there by themselves, and stand on watch.",
          .fields = {{"", 0, -1, std::ssize(state.land->terrain) - 1, std::move(choices)}},
          .replaces = 0};
}

std::optional<Option> improvement_option(const Sketch& sketch, const Building& building) {
  const Data& data = sketch.data();
  const Deposit* deposit = entry_at(sketch.state().land->deposits, building.place);
  if (building.kind != Kind::kExtractor || building.is_site() || building.level >= deposit->level)
    return std::nullopt;
  return offer(sketch, order(kImprove, building_handle(building.place)), "Improve",
               fmt::format("It will yield {} a turn{}.",
                           yield_of(data, deposit->resource, building.level + 1),
                           data.supply ? ", and need 1 more skilled manpower" : ""),
               in_brief(improvement_cost(data, building)));
}

Option building_option(const Sketch& sketch, const Building& building) {
  const PieceId handle = building_handle(building.place);
  if (!building.is_site() && building.kind != Kind::kFarm)
    return switch_option(sketch, handle, building.kind, building.activity);
  return offer(sketch, order(kCancel, handle), building.is_site() ? "Abandon" : "Pull down",
               "Frees its tile. What was spent on it is lost.");
}

}  // namespace

void add_region_options(const Sketch& sketch, const Province& province,
                        std::vector<Option>& options) {
  const Data& data = sketch.data();
  const auto add = [&](Option option, std::optional<std::uint32_t> row) {
    option.panel = panel_of(province);
    if (row) option.row = position_of(data, *row);
    option.keeps_selection = true;
    options.push_back(std::move(option));
  };
  for (const Recruit each : data.recruits())
    add(training_option(sketch, province, each), std::nullopt);
  if (sketch.state().provinces.size() > 1) {
    for (const Resource resource : exchangeable(data))
      add(import_option(sketch, province, resource), kTimberRow + index_of(resource));
  }
  add(rally_option(sketch, province), kRallyRow);
  for (const Upgrade upgrade : kUpgrades) {
    if (province.level(upgrade) == data.upgrades[upgrade].most) continue;
    add(offer(sketch, upgrade_order(province.centre, upgrade), std::string(name_of(upgrade)),
              about_upgrade(data, province, upgrade),
              in_brief(upgrade_cost(data, province, upgrade))),
        kCentreRow + index_of(upgrade));
  }
  auto row = static_cast<std::uint32_t>(kFixedRows + province.queue.size());
  if (!province.queue.empty()) {
    add(offer(sketch, order(kCancel, building_handle(province.centre)), "Cancel",
              fmt::format("Gives back {}.", in_words(province.queue.back().paid))),
        row - 1);
  }
  for (const Building* each : outbuildings(sketch.state(), province)) {
    const std::optional<Option> improvement = improvement_option(sketch, *each);
    if (improvement) add(*improvement, row);
    add(building_option(sketch, *each), row++);
  }
}

}  // namespace redoubt::frontier
