// The best route from one place to each place within a piece's range.
#pragma once

#include <algorithm>
#include <vector>

#include "server/rules/graph.hpp"

namespace redoubt {

/// What a place is to the piece that would enter it.
struct Passage {
  bool enter = true;
  bool pass = true;  ///< Whether the route may go on from here.
  int gain = 0;      ///< Of two routes of one length, the one with more gain is better.
};

class Routes {
 public:
  Routes() = default;

  /// The best route is the shortest, then the one with most gain, then the first found.
  template <class Judge>
  Routes(const Graph& graph, PlaceId start, int range, Judge judge) : reached_(graph.size()) {
    stops_.reserve(kUsualStops);
    stops_.push_back({.place = start});
    for (std::size_t at = 0; at < stops_.size() && stops_[at].length < range; ++at) {
      const Stop from = stops_[at];
      if (!from.pass) continue;
      for (const PlaceId next : graph.links(from.place)) {
        if (next == start) continue;
        if (reached_.has(next) && from.gain <= least_gain_) continue;
        const Passage passage = judge(next);
        if (!passage.enter) continue;
        offer({next, at, from.length + 1, from.gain + passage.gain, passage.pass});
        least_gain_ = std::min(least_gain_, from.gain);
      }
    }
  }

  /// Without the start.
  const PlaceSet& reached() const { return reached_; }

  /// The route to a place that is reached, without its start.
  std::vector<PlaceId> to(PlaceId target) const {
    const Stop* stop = &*std::ranges::find(stops_, target, &Stop::place);
    std::vector<PlaceId> route(static_cast<std::size_t>(stop->length));
    for (; stop->length > 0; stop = &stops_[stop->previous]) {
      route[static_cast<std::size_t>(stop->length - 1)] = stop->place;
    }
    return route;
  }

 private:
  struct Stop {
    PlaceId place{};
    std::size_t previous = 0;
    int length = 0;
    int gain = 0;
    bool pass = true;
  };

  static constexpr std::size_t kUsualStops = 32;

  void offer(const Stop& stop) {
    if (!reached_.has(stop.place)) {
      reached_.add(stop.place);
      stops_.push_back(stop);
      return;
    }
    Stop& known = *std::ranges::find(stops_, stop.place, &Stop::place);
    if (stop.length == known.length && stop.gain > known.gain) known = stop;
  }

  PlaceSet reached_;
  std::vector<Stop> stops_;
  /// The least gain that any route has gone on from. A stop with no more cannot better a route.
  int least_gain_ = 0;
};

}  // namespace redoubt
