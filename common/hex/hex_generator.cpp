#include "common/hex/hex_generator.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/hex/hex_ground.hpp"
#include "common/hex/hex_starts.hpp"
#include "common/hex/hex_walk.hpp"
#include "common/hex/region_growth.hpp"
#include "common/hex/region_names.hpp"

namespace redoubt {
namespace {

constexpr int kLongestStraightCoast = 6;
constexpr int kLeastLandEach = 32;

/// A map that breaks a promise is thrown away. With a recipe that passes the check, few are.
constexpr int kMostAttempts = 1000;

void require_between(std::string_view what, int value, int least, int most) {
  if (value >= least && value <= most) return;
  throw InputError(fmt::format("{} must be from {} to {}, not {}.", what, least, most, value));
}

/// On a small map regions are smaller, so that there are some to be won.
RegionHabit habit_of(const HexRecipe& recipe) {
  const int middling = (recipe.least_region + recipe.most_region) / 2;
  const int affordable = expected_land(recipe) / (recipe.factions * 3);
  const int usual = std::clamp(affordable, recipe.least_region * 5 / 4, middling);
  return {recipe.least_region, usual, recipe.most_region, recipe.raggedness};
}

void roughen_coasts(HexMap& map) {
  for (int pass = 0; pass < 2; ++pass) {
    for (const PlaceId water : straight_coasts(map.grid, map.terrain, kLongestStraightCoast - 1)) {
      // A cape may not touch the rim, which stays sea; a cove is cut behind it instead.
      const auto round = map.grid.neighbours(water);
      if (std::ranges::count(round, kNowhere) == 0) {
        map.terrain[water] = Terrain::kGrass;
        continue;
      }
      for (const PlaceId tile : round) {
        if (tile == kNowhere || map.terrain[tile] == Terrain::kWater) continue;
        map.terrain[tile] = Terrain::kWater;
        break;
      }
    }
  }
}

/// Land that is in no region or cannot be reached joins the peaks beside it, or else sinks.
/// Returns how many tiles did.
int remove_waste(HexMap& map, PlaceId home) {
  std::vector<PlaceId> waste;
  const auto remove = [&](PlaceId tile) {
    if (!is_passable(map.terrain[tile])) return;
    map.terrain[tile] = Terrain::kWater;
    map.regions[tile] = RegionId{};
    waste.push_back(tile);
  };
  const auto before = map.terrain;
  for (const PlaceId tile : map.grid.tiles()) {
    if (map.regions[tile] == RegionId{}) remove(tile);
  }
  const auto steps = steps_from(map, home);
  for (const PlaceId tile : map.grid.tiles()) {
    if (steps[tile] == kOutOfReach) remove(tile);
  }
  for (const PlaceId tile : waste) {
    const bool is_high = std::ranges::any_of(map.grid.neighbours(tile), [&](PlaceId next) {
      return next != kNowhere && before[next] == Terrain::kHighMountain;
    });
    if (is_high) map.terrain[tile] = Terrain::kHighMountain;
  }
  return static_cast<int>(waste.size());
}

/// Sinking land can straighten a coast again. A crag in the sea breaks it, and touches no region.
void raise_crags(HexMap& map) {
  for (bool is_rough = false; !is_rough;) {
    const auto straight = straight_coasts(map.grid, map.terrain, kLongestStraightCoast + 1);
    for (const PlaceId water : straight) map.terrain[water] = Terrain::kHighMountain;
    is_rough = straight.empty();
  }
}

/// How much land the best placed faction may have to itself, as a percentage of the worst placed
/// one's. It is eased as the work mounts up, so a small map is held to more than a large one.
int tolerance(const HexRecipe& recipe, int attempt) {
  // The two beside the empty corner share its land.
  const bool is_lopsided = recipe.form == HexRecipe::Form::kHexagon && recipe.factions == 5;
  return std::min(200, (is_lopsided ? 165 : 135) + attempt * recipe.columns * recipe.rows / 500);
}

/// No faction has much more land to itself than another, or a rival on its doorstep.
bool are_homes_fair(const HexMap& map, const std::vector<PlaceId>& homes, int percent) {
  std::vector<IdVector<PlaceId, int>> steps;
  steps.reserve(homes.size());
  for (const PlaceId home : homes) steps.push_back(steps_from(map, home));
  // A tile as near to one home as to another is shared; 60 divides by any count of factions.
  constexpr int kWhole = 60;
  std::vector<int> shares(homes.size());
  int land = 0;
  for (const PlaceId tile : map.grid.tiles()) {
    if (!is_passable(map.terrain[tile])) continue;
    ++land;
    const auto to_here = [&](const auto& from_home) { return from_home[tile]; };
    const int fewest = to_here(*std::ranges::min_element(steps, {}, to_here));
    const auto sharers = static_cast<int>(std::ranges::count(steps, fewest, to_here));
    for (std::size_t faction = 0; faction < homes.size(); ++faction) {
      if (steps[faction][tile] == fewest) shares[faction] += kWhole / sharers;
    }
  }
  for (std::size_t faction = 0; faction < homes.size(); ++faction) {
    for (std::size_t rival = 0; rival < faction; ++rival) {
      const int apart = map.grid.distance(homes[faction], homes[rival]);
      if (std::ssize(homes) * apart * apart * 3 < land) return false;
    }
  }
  const auto [poorest, richest] = std::ranges::minmax(shares);
  return richest * 100 <= poorest * percent;
}

std::optional<HexMap> attempt_map(const HexRecipe& recipe, int percent, Random& random) {
  const RegionHabit habit = habit_of(recipe);
  HexMap map;
  map.grid = {recipe.columns, recipe.rows};
  map.regions.resize(map.grid.size());
  const HexLand land = raise_land(recipe, habit.usual, random);
  const HexClimate climate(map.grid, land, random);
  lay_obstacles(map, land, climate);
  roughen_coasts(map);
  if (!grow_regions_at(map, land.homes, habit, random)) return std::nullopt;
  grow_regions(map, habit, random);
  const int wasted = remove_waste(map, land.homes.front());
  tidy_regions(map);
  const auto is_land = [&](PlaceId home) { return is_passable(map.terrain[home]); };
  const bool is_good =
      std::ranges::all_of(land.homes, is_land) &&
      std::int64_t{wasted} * 4 <= std::ranges::count_if(map.terrain, is_passable) &&
      map.region_names.size() > land.homes.size() + 1 && are_homes_fair(map, land.homes, percent);
  if (!is_good) return std::nullopt;
  raise_crags(map);
  lay_cover(map, land, climate);
  lay_deposits(map, land, recipe.deposit_kinds, random);
  name_regions(map, random);
  for (const PlaceId home : land.homes) {
    map.starts.push_back({home, static_cast<Seat>(map.starts.size()), std::string(kCentreKind)});
  }
  return map;
}

}  // namespace

void check_recipe(const HexRecipe& recipe) {
  require_between("The map's width", recipe.columns, HexRecipe::kLeastSide, HexRecipe::kMostSide);
  require_between("The map's height", recipe.rows, HexRecipe::kLeastSide, HexRecipe::kMostSide);
  require_between("The number of factions", recipe.factions, 2, kMostFactions);
  require_between("Raggedness", recipe.raggedness, 0, 100);
  require_between("The least size of a region", recipe.least_region, 7, 200);
  require_between(
      fmt::format("With a least size of {}, the greatest size of a region", recipe.least_region),
      recipe.most_region, (recipe.least_region * 3 + 1) / 2, 600);
  if (std::max(recipe.columns, recipe.rows) > 2 * std::min(recipe.columns, recipe.rows)) {
    throw InputError("One side of the map may be at most twice as long as the other.");
  }
  if (std::ssize(recipe.deposit_kinds) + 2 > recipe.least_region) {
    throw InputError(fmt::format("A region of {} tiles has no room for {} kinds of deposit.",
                                 recipe.least_region, recipe.deposit_kinds.size()));
  }
  // Each faction needs land for two and a half regions, and more among the straits of six
  // continents.
  const int halves = recipe.form == HexRecipe::Form::kContinents && recipe.factions == 6 ? 6 : 5;
  if (expected_land(recipe) * 2 < recipe.factions * recipe.least_region * halves ||
      expected_land(recipe) < recipe.factions * kLeastLandEach) {
    throw InputError(fmt::format(
        "A {}x{} map of this shape is too small for {} factions with regions of {} tiles or more. "
        "Choose a larger map, fewer factions or smaller regions.",
        recipe.columns, recipe.rows, recipe.factions, recipe.least_region));
  }
}

HexMap generate_hex_map(const HexRecipe& recipe) {
  check_recipe(recipe);
  Random random(recipe.seed);
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    if (auto map = attempt_map(recipe, tolerance(recipe, attempt), random)) return std::move(*map);
  }
  throw InputError("No fair map was found with these settings. Choose a larger map.");
}

}  // namespace redoubt
