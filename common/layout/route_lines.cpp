#include "common/layout/route_lines.hpp"

#include "proto/board.pb.h"

namespace redoubt {
namespace {

using Route = BoardGeometry::Route;

std::vector<Point> some_corners(const BoardGeometry::Place& place) {
  constexpr std::size_t kMostCorners = 48;
  std::vector<Point> all;
  for (const Polygon& polygon : place.shape) {
    const Ring& ring = polygon[0];
    for (std::size_t at = 0; at < ring.size(); ++at)
      all.insert(all.end(), {(ring[at] + ring[(at + 1) % ring.size()]) * 0.5, ring[at]});
  }
  std::vector<Point> some{place.centre};
  for (std::size_t at = 0; at < all.size(); at += all.size() / kMostCorners + 1)
    some.push_back(all[at]);
  return some;
}

double span_of(const Route& route) { return length(route.end + route.wrap - route.start); }

/// A small pull towards the centres decides between corners that are about as near.
Route shortest_route(const BoardGeometry::Place& one, const BoardGeometry::Place& other,
                     Point wrap) {
  constexpr double kPull = 0.15;
  Route best;
  double least = Box::kFar;
  const std::vector<Point> ends = some_corners(other);
  for (const Point start : some_corners(one)) {
    for (const Point end : ends) {
      const Route route{{}, start, end, wrap};
      const double cost =
          span_of(route) + kPull * (length(start - one.centre) + length(end - other.centre));
      if (cost >= least) continue;
      least = cost;
      best = route;
    }
  }
  return best;
}

Route route_between(const BoardGeometry::Place& one, const BoardGeometry::Place& other,
                    const BoardGeometry& geometry) {
  Route route = shortest_route(one, other, {});
  for (const auto axis : {&Point::x, &Point::y}) {
    const double side = geometry.box().size().*axis;
    const double across = route.end.*axis - route.start.*axis;
    if (std::abs(across) <= side / 2) continue;
    Point wrap = route.wrap;
    wrap.*axis = -std::copysign(side, across);
    const Route round = shortest_route(one, other, wrap);
    if (span_of(round) < 0.6 * span_of(route)) route = round;
  }
  // Each end lies a little inside its place, so that even the shortest route can be seen.
  const auto inward = [&](Point corner, Point centre) {
    const double distance = length(centre - corner);
    return corner +
           (centre - corner) *
               (distance == 0 ? 0 : std::min(0.5, 0.3 * geometry.piece_radius() / distance));
  };
  route.start = inward(route.start, one.centre);
  route.end = inward(route.end, other.centre);
  return route;
}

}  // namespace

std::vector<Route> route_lines(const pb::Board& board, const BoardGeometry& geometry,
                               const std::set<ShapePair>& touching) {
  const auto& places = geometry.places();
  std::set<ShapePair> apart;
  for (std::uint32_t from = 0; from < places.size(); ++from) {
    for (const std::uint32_t to : board.places(static_cast<int>(from)).links()) {
      const ShapePair pair = std::minmax(from, to);
      if (to < places.size() && to != from && !touching.contains(pair)) apart.insert(pair);
    }
  }
  std::vector<Route> routes;
  routes.reserve(apart.size());
  for (const auto& [one, other] : apart) {
    routes.push_back(route_between(places[PlaceId{one}], places[PlaceId{other}], geometry));
    routes.back().places = {PlaceId{one}, PlaceId{other}};
  }
  return routes;
}

}  // namespace redoubt
