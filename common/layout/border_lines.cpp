#include "common/layout/border_lines.hpp"

#include <map>
#include <optional>
#include <set>
#include <utility>

#include "proto/board.pb.h"

namespace redoubt {
namespace {

using BorderKind = BoardGeometry::Border::Kind;
using Corner = std::pair<double, double>;
using Stretch = std::pair<Corner, Corner>;  ///< The lesser corner is first.

bool is_sea(const pb::BoardPlace& place) { return place.terrain() == "sea"; }

/// Stretches of one kind, each listed from both of its ends until it is taken.
class LooseStretches {
 public:
  void add(const Stretch& stretch) {
    ends_.insert(stretch);
    ends_.emplace(stretch.second, stretch.first);
  }
  bool empty() const { return ends_.empty(); }

  std::vector<Point> take_line() {
    const Corner start = ends_.begin()->first;
    std::vector<Point> line{{start.first, start.second}};
    extend(line);
    std::ranges::reverse(line);
    extend(line);
    return line;
  }

 private:
  void extend(std::vector<Point>& line) {
    while (true) {
      const Corner here{line.back().x, line.back().y};
      const auto onward = ends_.lower_bound({here, {-Box::kFar, -Box::kFar}});
      if (onward == ends_.end() || onward->first != here) return;
      const Corner next = onward->second;
      ends_.erase(onward);
      ends_.erase({next, here});
      line.push_back({next.first, next.second});
    }
  }

  std::set<Stretch> ends_;
};

/// Sorts the edges that no two places share exactly: each is coast but where a place lies across.
class LoneEdges {
 public:
  LoneEdges(const pb::Board& board, const ShapeIndex& places, std::set<ShapePair>& touching)
      : board_(board),
        places_(places),
        touching_(touching),
        tolerance_(std::max(kRounding, measured_tolerance(places))) {}

  void sort(std::uint32_t place, const Edge& edge,
            std::map<BorderKind, LooseStretches>& kinds) const {
    constexpr double kMostPieces = 200;
    const double longest = std::max(tolerance_, places_.outline(place).perimeter() / kMostPieces);
    const int pieces = static_cast<int>(std::ceil(edge.length / longest));
    const auto along = [&](double piece) {
      return edge.from + edge.direction * (edge.length * piece / pieces);
    };
    Point start = edge.from;
    auto kind = kind_at(place, edge, along(0.5));
    for (int piece = 1; piece <= pieces; ++piece) {
      const bool last = piece == pieces;
      const auto next = last ? std::nullopt : kind_at(place, edge, along(piece + 0.5));
      if (next == kind) continue;
      const Point end = last ? edge.to : along(piece);
      if (kind) kinds[*kind].add({{start.x, start.y}, {end.x, end.y}});
      start = end;
      kind = next;
    }
  }

 private:
  /// How far apart rounding to whole board units can put two lines that were drawn as one.
  static constexpr double kRounding = 1.5;

  /// Nothing where an earlier place has the same line. Only a circle that rests on the edge is
  /// searched, so that a neighbour along the same shore does not count.
  std::optional<BorderKind> kind_at(std::uint32_t place, const Edge& edge, Point at) const {
    double reach = 0.75 * tolerance_;
    const Point probe = at + edge.outward() * reach;
    std::optional<std::uint32_t> across;
    for (const std::uint32_t other : places_.near(Box::around(probe, reach))) {
      if (other == place) continue;
      const Outline& outline = places_.outline(other);
      const double distance = outline.contains(probe) ? 0 : outline.clearance(probe, reach);
      if (distance >= reach) continue;
      reach = distance;
      across = other;
    }
    if (!across)
      return is_sea(board_.places(static_cast<int>(place))) ? BorderKind::kSea : BorderKind::kCoast;
    touching_.insert(std::minmax(place, *across));
    if (*across < place && places_.outline(*across).clearance(at, kRounding) < kRounding) return {};
    return border_between(board_.places(static_cast<int>(place)),
                          board_.places(static_cast<int>(*across)));
  }

  const pb::Board& board_;
  const ShapeIndex& places_;
  std::set<ShapePair>& touching_;
  double tolerance_;
};

/// The first and last place to have a stretch, and the first one's edge.
struct StretchOwners {
  int one = 0;
  int other = 0;
  const Edge* edge = nullptr;
};

}  // namespace

BorderKind border_between(const pb::BoardPlace& one, const pb::BoardPlace& other) {
  if (one.zone().empty() != other.zone().empty() || is_sea(one) != is_sea(other))
    return BorderKind::kCoast;
  if (is_sea(one)) return BorderKind::kSea;
  return one.region() == other.region() ? BorderKind::kInner : BorderKind::kRegion;
}

BorderLines border_lines(const pb::Board& board, const ShapeIndex& places) {
  std::map<Stretch, StretchOwners> sides;
  for (int place = 0; place < board.places_size(); ++place) {
    for (const Edge& edge : places.outline(place).edges()) {
      const Corner from{edge.from.x, edge.from.y};
      const Corner to{edge.to.x, edge.to.y};
      sides.try_emplace(std::minmax(from, to), StretchOwners{place, place, &edge})
          .first->second.other = place;
    }
  }
  std::map<BorderKind, LooseStretches> kinds;
  BorderLines lines;
  const LoneEdges lone(board, places, lines.touching);
  for (const auto& [stretch, owners] : sides) {
    if (owners.one == owners.other) {
      lone.sort(owners.one, *owners.edge, kinds);
    } else {
      kinds[border_between(board.places(owners.one), board.places(owners.other))].add(stretch);
      lines.touching.emplace(owners.one, owners.other);
    }
  }
  for (auto& [kind, stretches] : kinds) {
    while (!stretches.empty()) {
      BoardGeometry::Border border{kind, stretches.take_line()};
      for (const Point point : border.points) border.box.include(point);
      lines.borders.push_back(std::move(border));
    }
  }
  return lines;
}

}  // namespace redoubt
