#include "server/games/conquest/completion.hpp"

#include <limits>
#include <utility>

#include "proto/board.pb.h"
#include "server/games/conquest/data.hpp"

namespace redoubt::conquest {
namespace {

constexpr std::size_t kRegionSize = 6;
constexpr std::size_t kLeastRegionSize = 3;

using Neighbours = IdVector<PlaceId, std::vector<PlaceId>>;

pb::BoardPlace& place_on(pb::Board& board, PlaceId place) {
  return *board.mutable_places(static_cast<int>(index_of(place)));
}

/// Whichever way a link runs.
Neighbours neighbours_on(const Graph& graph) {
  Neighbours neighbours(graph.size());
  for (const PlaceId from : graph.places()) {
    for (const PlaceId to : graph.links(from)) {
      neighbours[from].push_back(to);
      if (!graph.linked(to, from)) neighbours[to].push_back(from);
    }
  }
  return neighbours;
}

/// Those that a chain of links joins to `start` and that are not yet in `seen`, nearest first.
std::vector<PlaceId> spread_from(PlaceId start, const Neighbours& neighbours, PlaceSet& seen) {
  std::vector<PlaceId> found{start};
  seen.add(start);
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const PlaceId place : neighbours[found[next]]) {
      if (!seen.has(place)) found.push_back(place);
      seen.add(place);
    }
  }
  return found;
}

/// A place's centre and a spread of the corners of its outline.
class Coast {
 public:
  explicit Coast(const pb::BoardPlace& place)
      : points_{{place.centre().x(), place.centre().y()}}, low_(points_[0]), high_(points_[0]) {
    constexpr int kMostCorners = 24;
    std::vector<Spot> corners;
    for (const pb::Polygon& polygon : place.shape()) {
      for (const pb::Ring& ring : polygon.rings()) {
        for (int at = 0; at + 1 < ring.coordinates_size(); at += 2)
          corners.push_back({ring.coordinates(at), ring.coordinates(at + 1)});
      }
    }
    for (std::size_t at = 0; at < corners.size(); at += corners.size() / kMostCorners + 1) {
      const auto [x, y] = points_.emplace_back(corners[at]);
      low_ = {std::min(low_.x, x), std::min(low_.y, y)};
      high_ = {std::max(high_.x, x), std::max(high_.y, y)};
    }
  }

  /// The square of the gap between the two, or `limit` if that is less.
  std::int64_t gap_to(const Coast& other, std::int64_t limit) const {
    const Spot between_boxes{
        std::max<std::int64_t>({0, low_.x - other.high_.x, other.low_.x - high_.x}),
        std::max<std::int64_t>({0, low_.y - other.high_.y, other.low_.y - high_.y})};
    if (squared(between_boxes) >= limit) return limit;
    for (const Spot own : points_) {
      for (const Spot far : other.points_)
        limit = std::min(limit, squared({own.x - far.x, own.y - far.y}));
    }
    return limit;
  }

 private:
  struct Spot {
    std::int64_t x = 0;
    std::int64_t y = 0;
  };
  static std::int64_t squared(Spot step) { return step.x * step.x + step.y * step.y; }

  std::vector<Spot> points_;
  Spot low_;
  Spot high_;
};

void add_link(pb::Board& board, PlaceId from, PlaceId to) {
  auto& links = *place_on(board, from).mutable_links();
  links.Add(index_of(to));
  std::sort(links.begin(), links.end());
}

/// Prim's algorithm, with whole parts of the board for its nodes.
void join_parts(pb::Board& board, const PlaceSet& passable) {
  struct Gap {
    PlaceId place{};
    PlaceId nearest{};
    std::int64_t width = std::numeric_limits<std::int64_t>::max();
  };
  const Neighbours neighbours = neighbours_on(Graph(board));
  const IdVector<PlaceId, Coast> coasts(board.places().begin(), board.places().end());
  // Starting from the largest part leaves the fewest gaps to measure.
  std::vector<PlaceId> part;
  PlaceSet reached(neighbours.size());
  for (const PlaceId place : passable) {
    if (reached.has(place)) continue;
    std::vector<PlaceId> other = spread_from(place, neighbours, reached);
    if (other.size() > part.size()) part = std::move(other);
  }
  reached = PlaceSet(neighbours.size());
  for (const PlaceId place : part) reached.add(place);
  std::vector<Gap> gaps;
  for (const PlaceId place : passable - reached) gaps.push_back({place});
  while (!gaps.empty()) {
    for (Gap& gap : gaps) {
      for (const PlaceId place : part) {
        const std::int64_t width = coasts[gap.place].gap_to(coasts[place], gap.width);
        if (width < gap.width) gap = {gap.place, place, width};
      }
    }
    const Gap narrowest = *std::ranges::min_element(gaps, {}, &Gap::width);
    add_link(board, narrowest.place, narrowest.nearest);
    add_link(board, narrowest.nearest, narrowest.place);
    part = spread_from(narrowest.place, neighbours, reached);
    std::erase_if(gaps, [&](const Gap& gap) { return reached.has(gap.place); });
  }
}

class RegionMaker {
 public:
  RegionMaker(const Graph& graph, const PlaceSet& land)
      : neighbours_(neighbours_on(graph)), free_(land), numbers_(graph.size(), kNone) {
    // Working inward from a far end leaves the fewest scraps.
    PlaceSet seen(graph.size());
    const PlaceId far_end = spread_from(*land.begin(), neighbours_, seen).back();
    seen = PlaceSet(graph.size());
    for (const PlaceId place : spread_from(far_end, neighbours_, seen)) {
      if (free_.has(place)) grow_from(place);
    }
    for (std::size_t number = 0; number < regions_.size(); ++number) {
      if (regions_[number].size() < kLeastRegionSize) merge(number);
    }
  }

  /// Each is named after the place in it that has the most links within it.
  void write_to(pb::Board& board) const {
    for (const std::vector<PlaceId>& places : regions_) {
      if (places.empty()) continue;
      const PlaceId middle = *std::ranges::max_element(
          places, {}, [&](PlaceId place) { return links_into(place, numbers_[place]); });
      for (const PlaceId place : places)
        place_on(board, place).set_region(place_on(board, middle).name());
    }
  }

 private:
  static constexpr std::size_t kNone = std::numeric_limits<std::size_t>::max();

  std::ptrdiff_t links_into(PlaceId place, std::size_t number) const {
    return std::ranges::count(neighbours_[place], number,
                              [&](PlaceId next) { return numbers_[next]; });
  }

  void grow_from(PlaceId seed) {
    const std::size_t number = regions_.size();
    std::vector<PlaceId>& places = regions_.emplace_back();
    std::vector<PlaceId> edge{seed};
    while (!edge.empty() && places.size() < kRegionSize) {
      const PlaceId place = *std::ranges::max_element(
          edge, {}, [&](PlaceId each) { return links_into(each, number); });
      places.push_back(place);
      numbers_[place] = number;
      free_.remove(place);
      std::erase(edge, place);
      std::ranges::copy_if(neighbours_[place], std::back_inserter(edge),
                           [&](PlaceId next) { return free_.has(next); });
    }
  }

  /// Into the smallest region beside it. An island may join one across a single sea.
  void merge(std::size_t scrap) {
    std::vector<PlaceId> ring = regions_[scrap];
    std::size_t best = kNone;
    for (int step = 0; step < 2 && best == kNone; ++step) {
      for (const PlaceId place : std::exchange(ring, {})) {
        for (const PlaceId next : neighbours_[place]) {
          const std::size_t number = numbers_[next];
          if (number == kNone) ring.push_back(next);
          if (number == kNone || number == scrap || regions_[number].size() >= 2 * kRegionSize)
            continue;
          if (best == kNone || regions_[number].size() < regions_[best].size()) best = number;
        }
      }
    }
    if (best == kNone) return;
    for (const PlaceId place : std::exchange(regions_[scrap], {})) {
      regions_[best].push_back(place);
      numbers_[place] = best;
    }
  }

  Neighbours neighbours_;
  PlaceSet free_;
  IdVector<PlaceId, std::size_t> numbers_;
  std::vector<std::vector<PlaceId>> regions_;
};

}  // namespace

void complete_board(pb::Board& board) {
  // The rules of a board that was made for another game are that game's.
  if (!board.game().empty() && board.game() != "conquest") board.clear_rules();
  board.set_game("conquest");
  const Graph drawn(board);
  const auto has = [&](PlaceId place, std::string_view terrain) {
    return place_on(board, place).terrain() == terrain;
  };
  const PlaceSet passable = drawn.where([&](PlaceId place) { return !has(place, kImpassable); });
  const PlaceSet land = passable - drawn.where([&](PlaceId place) { return has(place, kSea); });
  for (const PlaceId place : drawn.places()) {
    place_on(board, place).clear_links();
    for (const PlaceId next : drawn.links(place)) {
      if (passable.has(place) && passable.has(next))
        place_on(board, place).add_links(index_of(next));
    }
  }
  join_parts(board, passable);
  const auto has_no_region = [](const pb::BoardPlace& place) { return place.region().empty(); };
  if (!land.empty() && std::ranges::all_of(board.places(), has_no_region))
    RegionMaker(Graph(board), land).write_to(board);
}

}  // namespace redoubt::conquest
