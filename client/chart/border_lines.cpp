#include "client/chart/border_lines.hpp"

#include <map>
#include <set>
#include <utility>

#include "proto/board.pb.h"

namespace redoubt {
namespace {

using BorderKind = Chart::Border::Kind;
using Corner = std::pair<double, double>;
using Stretch = std::pair<Corner, Corner>;  ///< The lesser corner is first.

BorderKind border_between(const pb::BoardPlace& one, const pb::BoardPlace& other) {
  if (one.zone().empty() != other.zone().empty()) return BorderKind::kCoast;
  return one.region() == other.region() ? BorderKind::kInner : BorderKind::kRegion;
}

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

}  // namespace

std::vector<Chart::Border> border_lines(const pb::Board& board, const ShapeIndex& places) {
  std::map<Stretch, std::pair<int, int>> sides;
  for (int place = 0; place < board.places_size(); ++place) {
    for (const Edge& edge : places.outline(place).edges()) {
      const Corner from{edge.from.x, edge.from.y};
      const Corner to{edge.to.x, edge.to.y};
      sides.try_emplace(std::minmax(from, to), place, place).first->second.second = place;
    }
  }
  std::map<BorderKind, LooseStretches> kinds;
  for (const auto& [stretch, owners] : sides) {
    const auto [one, other] = owners;
    kinds[one == other ? BorderKind::kCoast
                       : border_between(board.places(one), board.places(other))]
        .add(stretch);
  }
  std::vector<Chart::Border> borders;
  for (auto& [kind, stretches] : kinds) {
    while (!stretches.empty()) {
      Chart::Border border{kind, stretches.take_line()};
      for (const Point point : border.points) border.box.include(point);
      borders.push_back(std::move(border));
    }
  }
  return borders;
}

}  // namespace redoubt
