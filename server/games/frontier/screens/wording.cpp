#include "server/games/frontier/screens/wording.hpp"

#include <fmt/core.h>

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/work.hpp"

namespace redoubt::frontier {

std::string_view key_of(Kind kind) { return kKindKeys[index_of(kind)]; }

std::string_view key_of(Resource resource) { return kResourceKeys[index_of(resource)]; }

std::string_view in_words(Activity activity) {
  constexpr std::array<std::string_view, 4> kWords{
      "Active", "Inactive: short of supply", "Shut down", "Inactive: short of skilled manpower"};
  return kWords[index_of(activity)];
}

std::string_view in_words(Morale morale) {
  constexpr std::array<std::string_view, 4> kWords{"Steady", "Pinned", "Falling back", "Routed"};
  return kWords[index_of(morale)];
}

const std::string& name_of(const Data& data, const Recruit& recruit) {
  return recruit.kit != Kit::kNone ? data.kits[recruit.kit].name : data.kinds[recruit.kind].name;
}

std::string lower_case(std::string name) {
  if (!name.empty() && name[0] >= 'A' && name[0] <= 'Z')
    name[0] = static_cast<char>(name[0] - 'A' + 'a');
  return name;
}

std::string figures_of(const Data& data, Recruit recruit) {
  const KindSpec& spec = data.kinds[recruit.kind];
  std::string words = fmt::format("Health {}, moves {}", spec.health, spec.moves);
  if (spec.damage > 0) {
    words += fmt::format(", damage {}, range {}, accuracy {}%",
                         damage_of(data, {.kind = recruit.kind, .kit = recruit.kit}), spec.range,
                         spec.accuracy);
  }
  return words + ".";
}

std::string about_kit(const Data& data, Kit kit) {
  const int effect = data.kits[kit].effect;
  switch (kit) {
    case Kit::kArmour:
      return fmt::format("Armour stops {} damage of each hit, except from a gun or a trap.",
                         effect);
    case Kit::kCamouflage:
      return fmt::format(
          "Camouflage hides it from all but those beside it, and scouts and dirigibles within {}. "
          "Once spotted, or once it fires, it shows until it moves.",
          counted(effect, "tile"));
    case Kit::kGrenades:
      return fmt::format(
          "Grenades ignore cover, and do {} more damage to a garrison. Armour still stops them.",
          effect);
    case Kit::kMedic:
      return fmt::format(
          "Each turn a medic's bag heals {0} and takes {0} stress, from it and from friends beside "
          "it.",
          effect);
    case Kit::kSapper:
      return fmt::format(
          "A sapper keeps up to {} laid, and spots and clears those of others. Scouts spot them "
          "too.",
          counted(effect, "hidden trap"));
    default:
      return "";
  }
}

std::string about_faction(const FactionSpec& faction) {
  std::array<std::string, 2> good_and_bad;
  const auto add = [&](int bonus, std::string_view what, bool is_a_cost = false) {
    if (bonus == 0) return;
    std::string& words = good_and_bad[(bonus > 0) == is_a_cost ? 1 : 0];
    words += fmt::format("{}{}{}{}.", words.empty() ? "" : " ", bonus > 0 ? "+" : "−",
                         std::abs(bonus), what);
  };
  add(faction.yield.timber, " timber from each centre");
  add(faction.yield.ore, " ore from each centre");
  add(faction.supply, " supply in each region");
  add(faction.garrison, " to each garrison");
  add(faction.accuracy, "% accuracy");
  add(faction.nerve, " steadiness under fire");
  add(faction.healing, " healing a turn");
  add(faction.capacity, " to what each region can send");
  add(faction.settlers, "% on the price of settlers", true);
  const auto& [good, bad] = good_and_bad;
  return good + (good.empty() || bad.empty() ? "" : " ") + bad;
}

std::string where_is(const State& state, const Memory& memory, PlaceId tile) {
  if (!memory.explored.has(tile)) return "unexplored land";
  if (state.region_of(tile) != RegionId{}) return state.region_name(tile);
  return state.land->terrain[tile] == Terrain::kWater ? "open water" : "the high mountains";
}

std::string bearing(const HexGrid& grid, PlaceId from, PlaceId to) {
  constexpr std::array kSides{"east", "south-east", "south-west",
                              "west", "north-west", "north-east"};
  if (from == to) return "here";
  return fmt::format("{} {}", counted(grid.distance(from, to), "tile"),
                     kSides[static_cast<std::size_t>(side_toward(grid, from, to))]);
}

std::string objective_name(const State& state, const Memory& memory, PlaceId tile) {
  const Building* seen = entry_at(memory.buildings, tile);
  if (seen != nullptr && seen->kind == Kind::kFlag) return "the flag";
  return (seen != nullptr && seen->kind == Kind::kCamp ? "the camp in " : "") +
         where_is(state, memory, tile);
}

std::string doing(const State& state, const Unit& unit) {
  const Memory& memory = state.memories[unit.owner];
  if (unit.place == kNowhere) return "Aboard a dirigible";
  if (unit.is_watching) return "On watch";
  if (unit.task == Task::kExplore) return "Exploring";
  if (unit.task == Task::kMarch) return "Marching on " + objective_name(state, memory, unit.target);
  if (unit.task == Task::kRally) return "Rallying in " + where_is(state, memory, unit.target);
  if (unit.site != kNowhere) {
    return fmt::format("Building the {} in {}", key_of(building_at(state, unit.site)->kind),
                       state.region_name(unit.site));
  }
  return unit.route.empty() ? "" : "Going to " + where_is(state, memory, unit.route.back());
}

std::string_view name_of(Upgrade upgrade) {
  constexpr std::array<std::string_view, 3> kNames{"Upgrade the centre", "Clear fields",
                                                   "Build roads"};
  return kNames[index_of(upgrade)];
}

std::string_view site_trouble(const Data& data, const State& state, const Building& site) {
  const KindSpec& spec = data.kinds[site.kind];
  int labour = 0;
  bool has_worker = false;
  bool is_held_up = false;
  for (const Unit& unit : state.units) {
    if (unit.site != site.place) continue;
    is_held_up = is_held_up || check_can_work(data, unit);
    if (check_can_work(data, unit)) continue;
    labour += data.kinds[unit.kind].labour;
    has_worker = has_worker || unit.kind == Kind::kWorker;
  }
  if (labour == 0) return is_held_up ? "Its worker has no supply" : "Nobody is building it";
  if (spec.needs_worker && !has_worker) return "It needs a worker";
  const Province& province = *province_at(state, site.place);
  const Goods means = province.stock + income_of(data, state, province);
  return means.covers(spec.cost * std::min(labour, site.work_left)) ? "" : "Short of resources";
}

int percent_built(const Data& data, const Building& site) {
  const int work = data.kinds[site.kind].work;
  return 100 * (work - site.work_left) / work;
}

}  // namespace redoubt::frontier
