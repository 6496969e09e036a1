#include "server/rules/hex_routes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "server/rules/place_set.hpp"

namespace redoubt {
namespace {

using Totals = IdVector<PlaceId, int>;

constexpr int kNotReached = std::numeric_limits<int>::max();

/// Tiles by rank, lowest first. A rank is never below the last one taken, nor above it by more
/// than two entry costs, so a ring of lists does the work of a heap in constant time.
class TileQueue {
 public:
  explicit TileQueue(int least_rank) : rank_(least_rank) { entries_.reserve(kRing); }

  bool empty() const { return waiting_ == 0; }

  void push(PlaceId tile, int rank) {
    entries_.push_back({tile, list_of(rank)});
    list_of(rank) = static_cast<std::uint32_t>(entries_.size());
    ++waiting_;
  }

  std::pair<PlaceId, int> pop() {
    while (list_of(rank_) == 0) ++rank_;
    const Entry& entry = entries_[list_of(rank_) - 1];
    list_of(rank_) = entry.next;
    --waiting_;
    return {entry.tile, rank_};
  }

 private:
  struct Entry {
    PlaceId tile{};
    std::uint32_t next = 0;  ///< A position in `entries_` from 1, or 0 at the end of a list.
  };

  static constexpr std::size_t kRing = 512;

  std::uint32_t& list_of(int rank) { return lists_[static_cast<std::size_t>(rank) % kRing]; }

  std::array<std::uint32_t, kRing> lists_{};
  std::vector<Entry> entries_;
  std::size_t waiting_ = 0;
  int rank_;
};

/// Spreads out from a goal, so that one which is walled in is found out long before a search from
/// the start has run out of land.
class GoalFlood {
 public:
  GoalFlood(const HexGrid& grid, const EntryCosts& costs, PlaceId start, PlaceId goal)
      : grid_(grid), costs_(costs), start_(start), flooded_(grid.size()), tiles_{goal} {
    flooded_.add(goal);
  }

  /// Spreads from one more tile. False once it is certain that the start is out of reach.
  bool spread() {
    if (has_met_start_) return true;
    for (const PlaceId next : grid_.neighbours(tiles_[done_++])) {
      if (next == start_) has_met_start_ = true;
      if (next == kNowhere || costs_[next] == kClosedTile || flooded_.has(next)) continue;
      flooded_.add(next);
      tiles_.push_back(next);
    }
    return has_met_start_ || done_ < tiles_.size();
  }

 private:
  const HexGrid& grid_;
  const EntryCosts& costs_;
  PlaceId start_;
  PlaceSet flooded_;
  std::vector<PlaceId> tiles_;
  std::size_t done_ = 0;
  bool has_met_start_ = false;
};

int least_entry_cost(const EntryCosts& costs) {
  // Taking one off wraps a closed tile round to the greatest value, and spares the loop a branch.
  std::uint8_t least = std::numeric_limits<std::uint8_t>::max();
  for (const std::uint8_t cost : costs)
    least = std::min(least, static_cast<std::uint8_t>(cost - 1));
  return least + 1;
}

/// Walks back from the goal to a start, keeping as near as it can to the line towards `aim`.
/// Returns the tiles in that order, with both ends.
std::vector<PlaceId> walk_back(const HexGrid& grid, const Totals& totals, PlaceId goal,
                               PlaceId aim) {
  const Hex end = grid.hex_of(goal);
  const Hex line = grid.hex_of(aim) - end;
  const auto total_and_drift = [&](PlaceId tile) {
    if (tile == kNowhere) return std::pair(kNotReached, 0);
    const Hex offset = grid.hex_of(tile) - end;
    return std::pair(totals[tile], std::abs(offset.q * line.r - offset.r * line.q));
  };
  std::vector<PlaceId> tiles{goal};
  while (totals[tiles.back()] > 0) {
    tiles.push_back(std::ranges::min(grid.neighbours(tiles.back()), {}, total_and_drift));
  }
  return tiles;
}

HexRoute route_between(const HexGrid& grid, const Totals& totals, PlaceId start, PlaceId goal) {
  const std::vector<PlaceId> tiles = walk_back(grid, totals, goal, start);
  return {.tiles = {tiles.rbegin() + 1, tiles.rend()}, .cost = totals[goal]};
}

}  // namespace

std::optional<HexRoute> hex_route(const HexGrid& grid, const EntryCosts& costs, PlaceId start,
                                  PlaceId goal) {
  constexpr int kTilesPerSpread = 8;
  if (!grid.has(start) || !grid.has(goal)) return std::nullopt;
  if (start == goal) return HexRoute{};
  if (costs[goal] == kClosedTile) return std::nullopt;

  const int least_cost = least_entry_cost(costs);
  const Hex end = grid.hex_of(goal);
  const auto least_left = [&](Hex from) { return (end - from).length() * least_cost; };
  Totals totals(grid.size(), kNotReached);
  totals[start] = 0;
  TileQueue queue(least_left(grid.hex_of(start)));
  queue.push(start, least_left(grid.hex_of(start)));
  GoalFlood flood(grid, costs, start, goal);
  for (int taken = 0; !queue.empty(); ++taken) {
    const auto [tile, rank] = queue.pop();
    // Tiles that tie with the goal are searched too, or the straightest route might be missed.
    if (rank > totals[goal]) break;
    if (taken % kTilesPerSpread == 0 && !flood.spread()) return std::nullopt;
    const Hex hex = grid.hex_of(tile);
    if (rank != totals[tile] + least_left(hex)) continue;
    for (const Hex direction : kHexDirections) {
      const PlaceId next = grid.tile_at(hex + direction);
      if (next == kNowhere || costs[next] == kClosedTile) continue;
      const int total = totals[tile] + costs[next];
      if (total >= totals[next]) continue;
      totals[next] = total;
      queue.push(next, total + least_left(hex + direction));
    }
  }
  if (totals[goal] == kNotReached) return std::nullopt;
  return route_between(grid, totals, start, goal);
}

HexReach::HexReach(const HexGrid& grid, const EntryCosts& costs, std::span<const PlaceId> starts,
                   int budget)
    : grid_(grid), totals_(grid.size(), kNotReached) {
  TileQueue queue(0);
  for (const PlaceId start : starts) {
    if (std::exchange(totals_[start], 0) != 0) queue.push(start, 0);
  }
  // A tile costs the same from every side, so the first way found into it is the cheapest.
  while (!queue.empty()) {
    const auto [tile, total] = queue.pop();
    tiles_.push_back(tile);
    for (const PlaceId next : grid.neighbours(tile)) {
      if (next == kNowhere || costs[next] == kClosedTile || totals_[next] != kNotReached) continue;
      if (total + costs[next] > budget) continue;
      totals_[next] = total + costs[next];
      queue.push(next, totals_[next]);
    }
  }
}

HexRoute HexReach::route_to(PlaceId tile) const {
  const PlaceId start = walk_back(grid_, totals_, tile, tile).back();
  return route_between(grid_, totals_, start, tile);
}

}  // namespace redoubt
