// The stars and nebulae of a board in space, indexed for drawing and picking.
#pragma once

#include <vector>

#include "common/base/ids.hpp"
#include "common/geometry/box_tree.hpp"

namespace redoubt {

namespace pb {
class Board;
}

class StarLayout {
 public:
  /// A nebula is drawn as many of these, which overlap.
  struct Puff {
    Point at;
    double radius = 0;
    std::uint32_t nebula = 0;
    double shade = 0;  ///< From 0 to 1.
  };

  explicit StarLayout(const pb::Board& board);

  /// The usual distance from a star to its neighbours.
  double spacing() const { return spacing_; }
  const std::vector<Puff>& puffs() const { return puffs_; }

  /// kNowhere if no star is within reach.
  PlaceId nearest(Point point, double reach) const;

  /// Ascending.
  std::vector<PlaceId> stars_in(const Box& box) const;

 private:
  std::vector<Box> stars_;
  BoxTree tree_;
  double spacing_ = 1;
  std::vector<Puff> puffs_;
};

/// From 0 to 1, and the same for the same number, so that ornament looks unplanned yet stays put.
double scatter(std::uint32_t number);

}  // namespace redoubt
