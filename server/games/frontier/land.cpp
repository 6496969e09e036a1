#include "server/games/frontier/land.hpp"

#include <numeric>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace redoubt::frontier {
namespace {

int draw_level(const DepositRules& rules, Random& random) {
  const int total = std::accumulate(rules.weights.begin(), rules.weights.end(), 0);
  int level = 0;
  for (auto left = static_cast<int>(random.below(static_cast<std::size_t>(total))); left >= 0;)
    left -= rules.weights[static_cast<std::size_t>(level++)];
  return level;
}

/// Every first region is alike: its deposits have the usual level, and it hides the least copper
/// two tiles from its centre.
void enrich(const DepositRules& rules, const HexMap& map, Land& land) {
  Random random(~static_cast<std::uint64_t>(land.seed));
  IdVector<RegionId, PlaceId> homes(land.names.size(), kNowhere);
  for (const HexMap::Start& start : map.starts) homes[land.regions[start.tile]] = start.tile;
  for (Deposit& deposit : land.deposits) {
    if (homes[land.regions[deposit.place]] == kNowhere) deposit.level = draw_level(rules, random);
  }
  IdVector<RegionId, std::vector<PlaceId>> free(land.names.size());
  for (const PlaceId tile : land.grid.tiles()) {
    if (is_passable(land.terrain[tile]) && entry_at(land.deposits, tile) == nullptr &&
        homes[land.regions[tile]] != tile)
      free[land.regions[tile]].push_back(tile);
  }
  for (const RegionId region : free.ids()) {
    std::vector<PlaceId>& tiles = free[region];
    if (tiles.empty()) continue;
    random.shuffle(tiles);
    if (const PlaceId home = homes[region]; home != kNowhere) {
      const auto off = [&](PlaceId tile) { return std::abs(land.grid.distance(home, tile) - 2); };
      land.deposits.push_back({std::ranges::min(tiles, {}, off), Resource::kCopper, true, 1});
    } else if (std::cmp_less(random.below(100), rules.copper_regions)) {
      land.deposits.push_back({tiles[0], Resource::kCopper, true, draw_level(rules, random)});
    }
  }
  std::ranges::sort(land.deposits, {}, &Deposit::place);
}

}  // namespace

std::shared_ptr<const Land> land_of(const Data& data, const HexMap& map, std::int64_t seed) {
  Land land{map.grid, map.terrain, map.regions, map.region_names, {}, seed};
  for (const PlaceId tile : map.grid.tiles()) {
    if (!is_passable(land.terrain[tile])) land.regions[tile] = {};
  }
  const auto keys = std::span(kResourceKeys).first(data.deposits ? 3 : 2);
  for (const HexMap::Deposit& each : map.deposits) {
    const auto key = std::ranges::find(keys, each.kind);
    if (key == keys.end()) {
      throw InputError(fmt::format("The deposit on {} is '{}'; it must be {}.",
                                   map.grid.name_of(each.tile), printable(each.kind),
                                   data.deposits ? "timber, ore or copper" : "timber or ore"));
    }
    land.deposits.push_back({each.tile, static_cast<Resource>(key - keys.begin()), each.is_hidden,
                             data.deposits ? data.deposits->usual_level : 1});
  }
  if (data.deposits && !data.edited && !data.battle) enrich(*data.deposits, map, land);
  return std::make_shared<const Land>(std::move(land));
}

}  // namespace redoubt::frontier
