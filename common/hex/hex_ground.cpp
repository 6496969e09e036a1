#include "common/hex/hex_ground.hpp"

#include <algorithm>
#include <utility>

#include "common/hex/hex_noise.hpp"

namespace redoubt {
namespace {

struct CoverShares {
  std::size_t mountain;
  std::size_t forest;
  std::size_t arid;
};
constexpr CoverShares kWildPercent{13, 27, 16};
constexpr CoverShares kHomePercent{8, 22, 0};
constexpr std::size_t kPeakPercent = 6;
constexpr std::size_t kTilesToADeposit = 12;

/// Gives the terrain to the `count` tiles that score highest, and takes them off the list.
template <class Score>
void cover_highest(HexMap& map, std::vector<PlaceId>& tiles, std::size_t count, Terrain terrain,
                   Score score) {
  std::vector<std::pair<int, PlaceId>> ranked;
  ranked.reserve(tiles.size());
  for (const PlaceId tile : tiles) ranked.emplace_back(-score(tile), tile);
  const auto cut = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(count, ranked.size()));
  std::nth_element(ranked.begin(), cut, ranked.end());
  for (auto each = ranked.begin(); each != cut; ++each) map.terrain[each->second] = terrain;
  std::erase_if(tiles, [&](PlaceId tile) { return map.terrain[tile] == terrain; });
}

void cover_in_shares(HexMap& map, std::vector<PlaceId> tiles, std::size_t whole,
                     const CoverShares& percent, const HexClimate& climate) {
  cover_highest(map, tiles, whole * percent.mountain / 100, Terrain::kMountain,
                [&](PlaceId tile) { return climate.altitude[tile]; });
  cover_highest(map, tiles, whole * percent.arid / 100, Terrain::kArid,
                [&](PlaceId tile) { return climate.heat[tile] - climate.moisture[tile] / 2; });
  cover_highest(map, tiles, whole * percent.forest / 100, Terrain::kForest,
                [&](PlaceId tile) { return climate.moisture[tile] - climate.heat[tile] / 4; });
}

IdVector<RegionId, std::vector<PlaceId>> tiles_by_region(const HexMap& map) {
  IdVector<RegionId, std::vector<PlaceId>> tiles(map.region_names.size());
  for (const PlaceId tile : map.grid.tiles()) {
    if (map.regions[tile] != RegionId{}) tiles[map.regions[tile]].push_back(tile);
  }
  return tiles;
}

/// Each is as far from the others as a few tries can make it.
PlaceId draw_apart(const HexGrid& grid, std::vector<PlaceId>& free, std::vector<PlaceId>& taken) {
  const auto apart = std::ranges::find_if(free, [&](PlaceId tile) {
    return std::ranges::all_of(taken,
                               [&](PlaceId other) { return grid.distance(tile, other) > 1; });
  });
  const auto chosen = apart == free.end() ? free.begin() : apart;
  taken.push_back(*chosen);
  free.erase(chosen);
  return taken.back();
}

}  // namespace

HexClimate::HexClimate(const HexGrid& grid, const HexLand& land, Random& random)
    : altitude(grid.size()), heat(grid.size()), moisture(grid.size()) {
  const int span = std::min(grid.columns(), grid.rows());
  const Noise folds(random, (10 + span / 8) * Spot::kTile);
  const Noise uplift(random, 5 * Spot::kTile);
  const Noise warmth(random, (8 + span / 8) * Spot::kTile);
  const Noise rain(random, 5 * Spot::kTile);
  for (const PlaceId tile : grid.tiles()) {
    const Spot spot = spot_of(grid, tile);
    const int from_sea = std::clamp(land.inland[tile], 0, 3 * Spot::kTile);
    // Ranges run where the folds cross zero, and the uplift breaks them with passes.
    altitude[tile] = uplift.at(spot) / 2 - 4 * std::abs(folds.at(spot)) + from_sea * 6;
    heat[tile] = warmth.at(spot) + grid.row_of(tile) * 400 / grid.rows() - altitude[tile] / 10;
    moisture[tile] = rain.at(spot) - from_sea * 2 + altitude[tile] / 8;
  }
}

void lay_obstacles(HexMap& map, const HexLand& land, const HexClimate& climate) {
  map.terrain.assign(map.grid.size(), Terrain::kWater);
  std::vector<PlaceId> highland;
  for (const PlaceId tile : map.grid.tiles()) {
    if (land.inland[tile] <= 0) continue;
    map.terrain[tile] = Terrain::kGrass;
    const bool is_near_home = std::ranges::any_of(
        land.homes, [&](PlaceId home) { return map.grid.distance(home, tile) <= 4; });
    // The coast and the land bridges stay open, so a range seldom cuts the land in two.
    if (land.inland[tile] > 2 * Spot::kTile && !is_near_home) highland.push_back(tile);
  }
  cover_highest(map, highland, highland.size() * kPeakPercent / 100, Terrain::kHighMountain,
                [&](PlaceId tile) { return climate.altitude[tile]; });
}

void lay_cover(HexMap& map, const HexLand& land, const HexClimate& climate) {
  auto tiles = tiles_by_region(map);
  for (const PlaceId home : land.homes) {
    std::vector<PlaceId> own = std::exchange(tiles[map.regions[home]], {});
    const std::size_t whole = own.size();
    std::erase_if(own, [&](PlaceId tile) { return map.grid.distance(home, tile) <= 1; });
    cover_in_shares(map, std::move(own), whole, kHomePercent, climate);
  }
  std::vector<PlaceId> wild;
  for (const auto& some : tiles) wild.insert(wild.end(), some.begin(), some.end());
  cover_in_shares(map, wild, wild.size(), kWildPercent, climate);
}

void lay_deposits(HexMap& map, const HexLand& land, const std::vector<std::string>& kinds,
                  Random& random) {
  if (kinds.empty()) return;
  auto tiles = tiles_by_region(map);
  const std::string& hidden_at_home = random.pick(kinds);
  for (const PlaceId home : land.homes) {
    std::vector<PlaceId> free = std::exchange(tiles[map.regions[home]], {});
    std::erase(free, home);
    random.shuffle(free);
    // Two tiles off, so that no faction's workers have further to walk than another's.
    std::ranges::stable_sort(
        free, {}, [&](PlaceId tile) { return std::abs(map.grid.distance(home, tile) * 4 - 7); });
    std::vector<PlaceId> taken;
    for (const std::string& kind : kinds) {
      map.deposits.push_back({draw_apart(map.grid, free, taken), kind, false});
    }
    map.deposits.push_back({draw_apart(map.grid, free, taken), hidden_at_home, true});
  }
  for (std::vector<PlaceId>& free : tiles) {
    if (free.empty()) continue;
    random.shuffle(free);
    const std::size_t count = (free.size() + random.below(kTilesToADeposit)) / kTilesToADeposit;
    std::vector<PlaceId> taken;
    do {
      const bool is_hidden = !taken.empty() && random.chance(55);
      map.deposits.push_back({draw_apart(map.grid, free, taken), random.pick(kinds), is_hidden});
    } while (taken.size() < count);
  }
  std::ranges::sort(map.deposits, {}, &HexMap::Deposit::tile);
}

}  // namespace redoubt
