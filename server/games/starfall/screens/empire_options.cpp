#include <fmt/core.h>

#include "common/base/text.hpp"
#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/screens/menu.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/wording.hpp"
#include "server/games/starfall/technologies.hpp"

namespace redoubt::starfall {
namespace {

std::string unused_design_name(const Empire& own) {
  for (std::size_t number = own.designs.size() + 1;; ++number) {
    std::string name = fmt::format("Design {}", number);
    const std::string key = name_key(name);
    if (std::ranges::none_of(own.designs,
                             [&](const Design& old) { return name_key(old.name) == key; }))
      return name;
  }
}

/// In the order of the numbers of a kDesign.
std::vector<FormField> designer_fields(const Data& data, const Empire& own) {
  const ShipRules& rules = data.ships;
  constexpr std::array<const char*, kWeaponKeys.size()> kHarms{
      "damage", "streaming", "to many ships", "damage", "and more to a large stack"};
  const int room = rules.space_per_size * Design::kMostSize;
  std::vector<FormField::Choice> weapons;
  weapons.reserve(rules.weapons.size());
  int smallest = room;
  for (const WeaponKind kind : kWeaponKinds) {
    if (!has_weapon(data, own, kind)) continue;
    const Weapon& weapon = rules.weapon(kind);
    const std::string shots = weapon.shots > 1 ? fmt::format("{} × ", weapon.shots) : "";
    weapons.push_back({fmt::format("{}: {}{} {}, space {}", weapon.name, shots, weapon.damage,
                                   kHarms[index_of(kind)], weapon.space),
                       index_of(kind)});
    smallest = std::min(smallest, weapon.space);
  }
  const int mounts = std::min(Design::kMostMounts, room / std::max(smallest, 1));
  const int plates = std::min(Design::kMostArmour, room / std::max(rules.armour_space, 1));
  const std::int64_t last = weapons.back().value;
  std::vector<FormField> fields{
      {"Name", std::nullopt, 1, Design::kLongestName},
      {"Size", 0, 1, Design::kMostSize},
      {"First weapon", 1, 0, last, weapons},
      {"First mounts", 2, 0, mounts},
      {"Second weapon", 3, 0, last, weapons},
      {"Second mounts", 4, 0, mounts},
      {"Armour plates", 5, 0, plates},
      {"Colony pod", 6, 0, 1, {{"No", 0}, {fmt::format("Yes, space {}", rules.pod_space), 1}}}};
  if (data.has_troops())
    fields.push_back({"Troop bays", 7, 0, std::min(Design::kMostMounts, room / rules.bay_space)});
  return fields;
}

void add_designer(Menu& menu) {
  const Empire& own = menu.own();
  const auto armed =
      std::find_if(own.designs.rbegin(), own.designs.rend(), std::mem_fn(&Design::is_armed));
  Design start = armed != own.designs.rend() ? *armed : Design{};
  start.name = unused_design_name(own);
  menu.add(
      design_order(start),
      {.label = "New design",
       .about = fmt::format("Each size gives {} space, and a plate takes {}. The rules say how "
                            "each weapon strikes. Your shipyards can build the design at once.",
                            menu.data().ships.space_per_size, menu.data().ships.armour_space),
       .panel = kDesignsPage,
       .fields = designer_fields(menu.data(), own)});
}

void add_research_controls(Menu& menu) {
  const Empire& own = menu.own();
  const Command command = research_order(own.research_pace, own.weights);
  menu.add(command,
           {.label = "Research pace",
            .about = "Points a turn, and their cost in credits. Past 100% each costs more.",
            .panel = kResearchPage,
            .row = kPaceRow,
            .fields = {pace_field(menu.data(), own, own.research_pace,
                                  count_works(own.colonies, kLabs))},
            .replaces = 0});
  for (const Tech tech : kAllTechs) {
    if (own.levels[tech] >= menu.data().most_level) continue;
    menu.add(command, {.label = kTechNames[tech],
                       .about = "The points are shared out in proportion to these weights.",
                       .panel = kResearchPage,
                       .row = kAfterPaceRow + tech,
                       .fields = {{.label = "Weight", .number = 1U + tech, .most = 100}},
                       .replaces = 0});
  }
}

/// The newest designs have a button each.
void add_building_everywhere(Menu& menu) {
  constexpr std::size_t kButtons = 4;
  const Empire& own = menu.own();
  for (std::size_t design = own.designs.size() - std::min(own.designs.size(), kButtons);
       design < own.designs.size(); ++design) {
    Commands commands;
    for (const Yard& yard : own.yards) {
      if (!is_idle(own, yard)) continue;
      commands.push_back(build_order(yard.id, design, 1));
      if (!own.designs[design].has_pod && !yard.repeats)
        commands.push_back(repeat_order(yard.id, true));
    }
    if (commands.empty()) return;
    menu.add_all(commands, {.label = "Idle yards: " + own.designs[design].name,
                            .about = own.designs[design].has_pod
                                         ? "Every idle shipyard builds one."
                                         : "Every idle shipyard builds it until told to stop.",
                            .panel = kSystemsPage});
  }
}

/// A shipyard that was stopped stays so.
void add_pace_everywhere(Menu& menu) {
  if (menu.own().yards.size() < 2) return;
  for (const int pace : {100, 200, 300, 400}) {
    Commands commands;
    for (const Yard& yard : menu.own().yards) {
      if (yard.pace > 0 && yard.pace != pace) commands.push_back(pace_order(yard.id, pace));
    }
    menu.add_all(commands, {.label = fmt::format("All at {}%", pace),
                            .about = "The pace of every shipyard. Past 100% each point costs more.",
                            .panel = kSystemsPage});
  }
}

void add_stopping_everywhere(Menu& menu) {
  Commands commands;
  for (const Yard& yard : menu.own().yards) {
    if (yard.repeats) commands.push_back(repeat_order(yard.id, false));
  }
  menu.add_all(commands, {.label = "Stop all repeating", .panel = kSystemsPage});
}

}  // namespace

void add_empire_options(Menu& menu) {
  Option funding{
      .label = "Fund all planets",
      .about = "Shares of the tax, 100% at most, for every colony and for those to come.",
      .panel = kSystemsPage};
  for (const Works works : works_to_fund(menu.data()))
    funding.fields.push_back(share_field(works, 0, 100));
  menu.add(fund_all_order(menu.own().usual_shares), std::move(funding));
  add_pace_everywhere(menu);
  add_building_everywhere(menu);
  add_stopping_everywhere(menu);
  add_designer(menu);
  add_research_controls(menu);
}

}  // namespace redoubt::starfall
