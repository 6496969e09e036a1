#include "common/board/hex_flaws.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/hex/hex_walk.hpp"

namespace redoubt {
namespace {

class HexInspection {
 public:
  HexInspection(const HexMap& map, const BoardNeeds& needs) : map_(map), needs_(needs) {}

  std::vector<HexFlaw> run() {
    check_factions();
    check_centres();
    check_starts();
    check_reach();
    check_terrain();
    check_regions();
    check_region_names();
    check_deposits();
    std::ranges::stable_partition(flaws_, &HexFlaw::is_error);
    return std::move(flaws_);
  }

 private:
  using Layer = HexFlaw::Layer;
  using Tiles = std::vector<PlaceId>;

  std::string at(PlaceId tile) const { return map_.grid.name_of(tile); }
  static std::uint32_t number_of(Seat faction) { return index_of(faction) + 1; }

  std::string tiles_at(const Tiles& patch) const {
    return patch.size() == 1 ? at(patch.front())
                             : fmt::format("{} ({} tiles)", at(patch.front()), patch.size());
  }

  std::string describe(const HexMap::Start& start) const {
    return fmt::format("Faction {}'s {} at {}", number_of(start.faction), start.kind,
                       at(start.tile));
  }

  /// Joined tiles of passable land for which `sort_of` gives the same.
  template <class Sort>
  std::vector<Tiles> patches(Sort sort_of) const {
    std::vector<Tiles> found;
    std::vector<bool> is_seen(map_.grid.size());
    const auto visit = [&](PlaceId tile) {
      if (is_seen[index_of(tile)] || !is_passable(map_.terrain[tile])) return false;
      is_seen[index_of(tile)] = true;
      return true;
    };
    for (const PlaceId first : map_.grid.tiles()) {
      if (!visit(first)) continue;
      Tiles& patch = found.emplace_back(1, first);
      for (std::size_t next = 0; next < patch.size(); ++next) {
        for (const PlaceId tile : map_.grid.neighbours(patch[next])) {
          if (tile != kNowhere && sort_of(tile) == sort_of(first) && visit(tile)) {
            patch.push_back(tile);
          }
        }
      }
    }
    return found;
  }

  void check_factions() {
    std::size_t count = 0;
    for (const HexMap::Start& start : map_.starts) {
      count = std::max<std::size_t>(count, number_of(start.faction));
      if (start.kind == kCentreKind) centres_.push_back(&start);
    }
    for (const Seat faction : IdRange<Seat>(std::max<std::size_t>(count, 2))) {
      if (std::ranges::count(centres_, faction, &HexMap::Start::faction) > 0) continue;
      const auto own = std::ranges::find(map_.starts, faction, &HexMap::Start::faction);
      const bool is_absent = own == map_.starts.end();
      const char* why = number_of(faction) <= 2 ? " A map needs two factions or more."
                                                : " Factions are numbered with no gap.";
      flaws_.push_back(
          {Layer::kStarts, is_absent ? kNowhere : own->tile,
           fmt::format("Faction {} has no centre.{}", number_of(faction), is_absent ? why : "")});
    }
  }

  void check_centres() {
    for (const HexMap::Start* centre : centres_) {
      const RegionId region = map_.regions[centre->tile];
      if (region == RegionId{}) continue;
      const auto [first, is_new] = claims_.emplace(region, centre);
      if (is_new || first->second->tile == centre->tile) continue;
      flaws_.push_back({Layer::kStarts, centre->tile,
                        fmt::format("{} shares {} with the centre at {}.", describe(*centre),
                                    map_.region_names[region], at(first->second->tile))});
    }
  }

  /// Empty if the piece may stand there.
  std::string_view objection_to(const HexMap::Start& start, const PieceNeeds& piece) const {
    if (!is_passable(map_.terrain[start.tile])) return "is on ground that cannot be entered";
    const auto claim = claims_.find(map_.regions[start.tile]);
    if (piece.is_building && start.kind != kCentreKind &&
        (claim == claims_.end() || claim->second->faction != start.faction)) {
      return "is not in a region with one of its faction's centres";
    }
    const auto deposit = std::ranges::find(map_.deposits, start.tile, &HexMap::Deposit::tile);
    if (piece.needs_deposit && (deposit == map_.deposits.end() || deposit->is_hidden)) {
      return "is not on a deposit that is in view";
    }
    return {};
  }

  void check_starts() {
    std::map<PlaceId, std::vector<const HexMap::Start*>> standing;
    for (const HexMap::Start& start : map_.starts) {
      const PieceNeeds piece = needs_.piece(start.kind);
      if (const auto objection = objection_to(start, piece); !objection.empty()) {
        flaws_.push_back(
            {Layer::kStarts, start.tile, fmt::format("{} {}.", describe(start), objection)});
      }
      auto& here = standing[start.tile];
      const auto clash = std::ranges::find_if(here, [&](const HexMap::Start* other) {
        return !may_share_a_tile(start, *other, needs_);
      });
      if (clash == here.end()) {
        here.push_back(&start);
        continue;
      }
      flaws_.push_back({Layer::kStarts, start.tile,
                        fmt::format("{} stands on faction {}'s {}.", describe(start),
                                    number_of((*clash)->faction), (*clash)->kind)});
    }
  }

  void check_reach() {
    const auto is_ashore = [&](const HexMap::Start* start) {
      return is_passable(map_.terrain[start->tile]);
    };
    const auto home = std::ranges::find_if(centres_, is_ashore);
    if (home == centres_.end()) return;
    const auto steps = steps_from(map_, (*home)->tile);
    std::set<Seat> cut_off;
    for (const HexMap::Start& start : map_.starts) {
      if (!is_ashore(&start) || steps[start.tile] != kOutOfReach) continue;
      if (!cut_off.insert(start.faction).second) continue;
      flaws_.push_back(
          {Layer::kStarts, start.tile,
           fmt::format("{} cannot reach faction {}'s centre at {} by land.", describe(start),
                       number_of((*home)->faction), at((*home)->tile))});
    }
    if (!cut_off.empty()) return;
    for (const Tiles& patch : patches([](PlaceId /*any*/) { return 0; })) {
      if (steps[patch.front()] != kOutOfReach) continue;
      flaws_.push_back({Layer::kTerrain, patch.front(),
                        fmt::format("No faction can reach the land at {}.", tiles_at(patch)),
                        false});
    }
  }

  void check_terrain() {
    for (const Terrain terrain : IdRange<Terrain>(kTerrainKeys.size())) {
      const std::string_view key = kTerrainKeys[index_of(terrain)];
      const auto first = std::ranges::find(map_.terrain, terrain);
      if (first == map_.terrain.end() || needs_.terrains.find(key)) continue;
      const auto tile = static_cast<PlaceId>(first - map_.terrain.begin());
      flaws_.push_back({Layer::kTerrain, tile,
                        fmt::format("{} has no {}, as at {}.", needs_.game, key, at(tile))});
    }
  }

  void check_regions() {
    auto parts = patches([&](PlaceId tile) { return map_.regions[tile]; });
    std::ranges::stable_sort(parts, std::greater(), &Tiles::size);
    for (const Tiles& part : parts) {
      const RegionId region = map_.regions[part.front()];
      if (region == RegionId{}) {
        flaws_.push_back({Layer::kRegions, part.front(),
                          fmt::format("The land at {} is in no region.", tiles_at(part))});
      } else if (const auto [main, is_new] = main_tiles_.emplace(region, part.front()); !is_new) {
        flaws_.push_back(
            {Layer::kRegions, part.front(),
             fmt::format("{} is split: {} is cut off from {}.", map_.region_names[region],
                         tiles_at(part), at(main->second))});
      }
    }
  }

  void check_region_names() {
    std::map<std::string, PlaceId> named;
    for (const auto& [region, tile] : main_tiles_) {
      const std::string& name = map_.region_names[region];
      if (trimmed(name).empty()) {
        flaws_.push_back(
            {Layer::kRegions, tile, fmt::format("The region at {} has no name.", at(tile))});
      } else if (const auto [first, is_new] = named.emplace(name_key(name), tile); !is_new) {
        flaws_.push_back({Layer::kRegions, tile,
                          fmt::format("The regions at {} and {} are both named {}.",
                                      at(first->second), at(tile), name)});
      }
    }
  }

  void check_deposits() {
    std::set<RegionId> endowed;
    for (const HexMap::Deposit& deposit : map_.deposits) {
      if (!deposit.is_hidden) endowed.insert(map_.regions[deposit.tile]);
      if (is_passable(map_.terrain[deposit.tile])) continue;
      flaws_.push_back({Layer::kDeposits, deposit.tile,
                        fmt::format("The {} at {} is on ground that cannot be entered.",
                                    deposit.kind, at(deposit.tile))});
    }
    for (const auto& [region, centre] : claims_) {
      if (endowed.contains(region) || needs_.features.empty()) continue;
      flaws_.push_back({Layer::kStarts, centre->tile,
                        fmt::format("{} has no deposit in view in its region.", describe(*centre)),
                        false});
    }
  }

  const HexMap& map_;
  const BoardNeeds& needs_;
  std::vector<const HexMap::Start*> centres_;
  std::map<RegionId, const HexMap::Start*> claims_;
  std::map<RegionId, PlaceId> main_tiles_;  ///< One in the largest part of each region.
  std::vector<HexFlaw> flaws_;
};

}  // namespace

bool may_share_a_tile(const HexMap::Start& one, const HexMap::Start& other,
                      const BoardNeeds& needs) {
  return one.faction == other.faction &&
         needs.piece(one.kind).is_building != needs.piece(other.kind).is_building;
}

std::vector<HexFlaw> flaws_of(const HexMap& map, const BoardNeeds& needs) {
  return HexInspection(map, needs).run();
}

}  // namespace redoubt
