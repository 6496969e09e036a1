// Cheapest routes over a hex grid. Of routes that cost the same, the one that keeps nearest to the
// straight line is taken, and always the same one.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "common/hex/hex_grid.hpp"

namespace redoubt {

/// What it costs to enter each tile of the grid. A route's start is not entered, so may be closed.
using EntryCosts = IdVector<PlaceId, std::uint8_t>;

/// The entry cost of a tile that cannot be entered.
inline constexpr std::uint8_t kClosedTile = 0;

struct HexRoute {
  std::vector<PlaceId> tiles;  ///< Without the start, so empty if that is the goal.
  int cost = 0;
  bool operator==(const HexRoute&) const = default;
};

/// Nothing if the goal cannot be reached.
std::optional<HexRoute> hex_route(const HexGrid& grid, const EntryCosts& costs, PlaceId start,
                                  PlaceId goal);

/// Every tile that can be reached within a budget, from one start or from the nearest of several.
class HexReach {
 public:
  static constexpr int kNoLimit = std::numeric_limits<int>::max() - 1;

  HexReach(const HexGrid& grid, const EntryCosts& costs, std::span<const PlaceId> starts,
           int budget = kNoLimit);
  HexReach(const HexGrid& grid, const EntryCosts& costs, PlaceId start, int budget = kNoLimit)
      : HexReach(grid, costs, std::span(&start, 1), budget) {}

  /// Cheapest first, so beginning with the starts.
  const std::vector<PlaceId>& tiles() const { return tiles_; }

  /// Any id may be asked about.
  bool has(PlaceId tile) const { return grid_.has(tile) && totals_[tile] <= kNoLimit; }

  // These are for tiles that are reached.
  int cost_to(PlaceId tile) const { return totals_[tile]; }
  /// From one start, it is the route that hex_route gives.
  HexRoute route_to(PlaceId tile) const;

 private:
  HexGrid grid_;
  IdVector<PlaceId, int> totals_;
  std::vector<PlaceId> tiles_;
};

}  // namespace redoubt
