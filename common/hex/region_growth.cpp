#include "common/hex/region_growth.hpp"

#include <algorithm>
#include <queue>
#include <utility>

#include "common/hex/hex_noise.hpp"

namespace redoubt {
namespace {

bool is_free_land(const HexMap& map, PlaceId tile) {
  return tile != kNowhere && is_passable(map.terrain[tile]) && map.regions[tile] == RegionId{};
}

RegionId add_unnamed_region(HexMap& map) {
  map.region_names.emplace_back();
  return static_cast<RegionId>(map.region_names.size() - 1);
}

/// How much nearer or further a tile can seem to the most ragged of regions.
constexpr int kMostWhim = 12 * Spot::kTile;

/// Regions that spread at once, each taking the tiles that are cheapest for it.
class RegionRace {
 public:
  RegionRace(HexMap& map, const RegionHabit& habit, Random& random)
      : map_(map),
        habit_(habit),
        whim_(random, 2 * Spot::kTile),
        runners_(map.region_names.size()) {}

  /// Starts a region with three tiles that touch each other, if the tile is one of such.
  bool sow(PlaceId seed) {
    if (!is_free_land(map_, seed)) return false;
    const auto round = map_.grid.neighbours(seed);
    for (std::size_t side = 0; side < 6; ++side) {
      const std::array three{seed, round[side], round[(side + 1) % 6]};
      if (!is_free_land(map_, three[1]) || !is_free_land(map_, three[2])) continue;
      const RegionId region = add_unnamed_region(map_);
      runners_.push_back({spot_of(map_.grid, seed), {three.begin(), three.end()}});
      for (const PlaceId tile : three) map_.regions[tile] = region;
      return true;
    }
    return false;
  }

  /// On free land, as closely as leaves each region about `room` tiles.
  void sow_widely(int room, Random& random) {
    std::vector<PlaceId> tiles;
    for (const PlaceId tile : map_.grid.tiles()) {
      if (is_free_land(map_, tile)) tiles.push_back(tile);
    }
    random.shuffle(tiles);
    const int spacing_squared = room * 6 / 10;
    int reach = 1;
    while (reach * reach * 3 < spacing_squared * 4) ++reach;
    std::vector<bool> is_crowded(map_.grid.size());
    for (const PlaceId seed : tiles) {
      if (is_crowded[index_of(seed)] || !sow(seed)) continue;
      for (const PlaceId tile : map_.grid.within(seed, reach)) {
        const auto [q, r] = map_.grid.hex_of(tile) - map_.grid.hex_of(seed);
        if (q * q + q * r + r * r < spacing_squared) is_crowded[index_of(tile)] = true;
      }
    }
  }

  void run(int limit) {
    const auto is_full = [&](RegionId region) {
      return std::ssize(runners_[region].tiles) >= limit;
    };
    for (const RegionId region : runners_.ids()) {
      if (is_full(region)) continue;
      for (const PlaceId tile : runners_[region].tiles) bid_round(tile, region);
    }
    while (!bids_.empty()) {
      const auto [cost, tile, region] = bids_.top();
      bids_.pop();
      if (map_.regions[tile] != RegionId{} || is_full(region)) continue;
      map_.regions[tile] = region;
      runners_[region].tiles.push_back(tile);
      bid_round(tile, region);
    }
  }

  /// Returns whether there was any.
  bool dissolve_smaller_than(int size) {
    bool found = false;
    for (Runner& runner : runners_) {
      if (runner.tiles.empty() || std::ssize(runner.tiles) >= size) continue;
      for (const PlaceId tile : runner.tiles) map_.regions[tile] = RegionId{};
      runner.tiles.clear();
      found = true;
    }
    return found;
  }

 private:
  struct Runner {
    Spot seed;
    std::vector<PlaceId> tiles;
  };
  using Bid = std::tuple<int, PlaceId, RegionId>;

  void bid_round(PlaceId tile, RegionId region) {
    const auto round = map_.grid.neighbours(tile);
    const auto holds = [&](std::size_t side) {
      return round[side % 6] != kNowhere && map_.regions[round[side % 6]] == region;
    };
    for (std::size_t side = 0; side < 6; ++side) {
      if (!is_free_land(map_, round[side]) || (!holds(side + 1) && !holds(side + 5))) continue;
      const Spot seed = runners_[region].seed;
      const Spot spot = spot_of(map_.grid, round[side]);
      // Each region reads its own part of the noise, or neighbours would want the same tiles.
      const int whim = whim_.at(spot + seed + seed) * habit_.raggedness / 100;
      const int away = (spot - seed).length();
      bids_.emplace(away * Noise::kMost + whim * kMostWhim, round[side], region);
    }
  }

  HexMap& map_;
  const RegionHabit& habit_;
  Noise whim_;
  IdVector<RegionId, Runner> runners_;
  std::priority_queue<Bid, std::vector<Bid>, std::greater<>> bids_;
};

/// Breadth first from the tiles given, each passing its region on to the free land beside it.
void spread_over_scraps(HexMap& map, std::vector<PlaceId> tiles) {
  for (std::size_t at = 0; at < tiles.size(); ++at) {
    for (const PlaceId next : map.grid.neighbours(tiles[at])) {
      if (!is_free_land(map, next)) continue;
      map.regions[next] = map.regions[tiles[at]];
      tiles.push_back(next);
    }
  }
}

}  // namespace

bool grow_regions_at(HexMap& map, std::span<const PlaceId> seeds, const RegionHabit& habit,
                     Random& random) {
  RegionRace race(map, habit, random);
  const auto sown = std::ranges::count_if(seeds, [&](PlaceId seed) { return race.sow(seed); });
  race.run(habit.usual);
  return !race.dissolve_smaller_than(habit.usual) && sown == std::ssize(seeds);
}

void grow_regions(HexMap& map, const RegionHabit& habit, Random& random) {
  constexpr int kSowings = 3;
  RegionRace race(map, habit, random);
  for (int sowing = 0; sowing < kSowings; ++sowing) {
    // Later sowings fill gaps, where two seeds would starve each other.
    race.sow_widely(sowing == 0 ? habit.usual : habit.most * 2, random);
    race.run(habit.least);
    race.dissolve_smaller_than(habit.least);
    race.run(habit.most);
  }
}

void cover_with_regions(HexMap& map, std::span<const PlaceId> seeds, const RegionHabit& habit,
                        Random& random) {
  RegionRace race(map, habit, random);
  for (const PlaceId seed : seeds) race.sow(seed);
  race.run(habit.usual);
  grow_regions(map, habit, random);
  std::vector<PlaceId> grown;
  for (const PlaceId tile : map.grid.tiles()) {
    if (map.regions[tile] != RegionId{}) grown.push_back(tile);
  }
  spread_over_scraps(map, std::move(grown));
  for (const PlaceId tile : map.grid.tiles()) {
    if (!is_free_land(map, tile)) continue;
    map.regions[tile] = add_unnamed_region(map);
    spread_over_scraps(map, {tile});
  }
}

IdVector<RegionId, PlaceId> region_hearts(const HexMap& map) {
  IdVector<RegionId, Spot> sums(map.region_names.size());
  IdVector<RegionId, int> sizes(sums.size());
  for (const PlaceId tile : map.grid.tiles()) {
    sums[map.regions[tile]] = sums[map.regions[tile]] + spot_of(map.grid, tile);
    ++sizes[map.regions[tile]];
  }
  IdVector<PlaceId, int> crowding(map.grid.size());
  for (const HexMap::Deposit& deposit : map.deposits) {
    const auto round = map.grid.neighbours(deposit.tile);
    for (const PlaceId tile : {round[3], deposit.tile, round[0]}) {
      if (tile != kNowhere) crowding[tile] += 2 * Spot::kTile;
    }
  }
  for (const HexMap::Start& start : map.starts) {
    for (const PlaceId tile : map.grid.within(start.tile, 1)) crowding[tile] += 3 * Spot::kTile;
  }
  IdVector<RegionId, PlaceId> hearts(sums.size(), kNowhere);
  IdVector<RegionId, int> best(sums.size());
  for (const PlaceId tile : map.grid.tiles()) {
    const RegionId region = map.regions[tile];
    if (region == RegionId{}) continue;
    const Spot middle{sums[region].x / sizes[region], sums[region].y / sizes[region]};
    const int off = (spot_of(map.grid, tile) - middle).length() + crowding[tile];
    if (hearts[region] != kNowhere && off >= best[region]) continue;
    hearts[region] = tile;
    best[region] = off;
  }
  return hearts;
}

void tidy_regions(HexMap& map) {
  IdVector<RegionId, RegionId> renumbered(map.region_names.size());
  const auto names = std::exchange(map.region_names, IdVector<RegionId, std::string>(1));
  for (RegionId& region : map.regions) {
    if (region != RegionId{} && renumbered[region] == RegionId{}) {
      renumbered[region] = add_unnamed_region(map);
      map.region_names.back() = names[region];
    }
    region = renumbered[region];
  }
}

}  // namespace redoubt
