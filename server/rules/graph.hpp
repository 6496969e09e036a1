// A board's links, and the searches over them that games share.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "server/rules/place_set.hpp"

namespace redoubt {

namespace pb {
class Board;
}

/// The distance to a place that no route reaches.
inline constexpr int kUnreachable = 1'000'000;

class Graph {
 public:
  Graph() = default;

  /// Throws InputError if a link leads off the board or back to its own place.
  explicit Graph(const pb::Board& board);

  std::size_t size() const { return starts_.size() - 1; }
  bool has(PlaceId place) const { return index_of(place) < size(); }
  IdRange<PlaceId> places() const { return IdRange<PlaceId>(size()); }

  /// Where a piece can go from here, ascending.
  std::span<const PlaceId> links(PlaceId from) const {
    return {links_.data() + starts_[index_of(from)], links_.data() + starts_[index_of(from) + 1]};
  }
  bool linked(PlaceId from, PlaceId to) const;

  /// The places and all that are one link from them.
  PlaceSet around(const PlaceSet& places) const;

  /// The sources and all that a chain of places in `through` joins to them.
  PlaceSet joined(const PlaceSet& sources, const PlaceSet& through) const;

  /// How many links each place is from the nearest source, entering only places in `through`.
  IdVector<PlaceId, int> distances(const PlaceSet& sources, const PlaceSet& through) const;

  template <class Test>
  PlaceSet where(Test test) const {
    PlaceSet found(size());
    for (const PlaceId place : places()) {
      if (test(place)) found.add(place);
    }
    return found;
  }

  PlaceSet only(PlaceId place) const {
    PlaceSet set(size());
    set.add(place);
    return set;
  }

 private:
  std::vector<std::size_t> starts_{0};
  std::vector<PlaceId> links_;
  IdVector<PlaceId, PlaceSet>
      linked_;  ///< The same as bits, on a board small enough for that to pay.
};

}  // namespace redoubt
