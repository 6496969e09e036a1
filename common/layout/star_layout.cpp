#include "common/layout/star_layout.hpp"

#include "common/board/board_shapes.hpp"
#include "common/geometry/outline.hpp"

namespace redoubt {
namespace {

void add_puffs(const Polygon& polygon, std::uint32_t nebula, std::vector<StarLayout::Puff>& puffs) {
  constexpr int kAcross = 7;
  const Outline outline(polygon);
  const Box box = outline.box();
  const Point step = box.size() * (1.0 / kAcross);
  for (int cell = 0; cell < kAcross * kAcross; ++cell) {
    const std::uint32_t seed = (nebula * kAcross * kAcross + cell) * 4;
    const int row = cell / kAcross;
    const Point at = box.low + Point{step.x * (cell % kAcross + 0.15 + 0.7 * scatter(seed)),
                                     step.y * (row + 0.15 + 0.7 * scatter(seed + 1))};
    if (!outline.contains(at)) continue;
    puffs.push_back(
        {at, length(step) * (0.9 + 0.7 * scatter(seed + 2)), nebula, scatter(seed + 3)});
  }
}

}  // namespace

double scatter(std::uint32_t number) {
  std::uint32_t bits = (number + 1) * 0x9E37'79B1U;
  bits = (bits ^ bits >> 15) * 0x85EB'CA6BU;
  return ((bits ^ bits >> 13) & 0xFFFFU) / 65536.0;
}

StarLayout::StarLayout(const pb::Board& board) {
  stars_.reserve(board.places().size());
  for (const pb::BoardPlace& place : board.places())
    stars_.push_back(Box::around(point_of(place.centre()), 0));
  tree_ = BoxTree(stars_);

  // Stars may crowd into a part of the board, so some are asked how near their neighbours are.
  constexpr std::size_t kAsked = 64;
  const double even = std::sqrt(std::max(1.0, 1.0 * board.width() * board.height()) /
                                std::max(board.places_size(), 16));
  std::vector<double> gaps;
  gaps.reserve(kAsked);
  for (std::size_t star = 0; star < stars_.size(); star += stars_.size() / kAsked + 1) {
    double gap = even;
    tree_.search(Box::around(stars_[star].low, even), [&](std::uint32_t other) {
      const double distance = length(stars_[other].low - stars_[star].low);
      if (distance > 0) gap = std::min(gap, distance);
    });
    gaps.push_back(gap);
  }
  std::ranges::sort(gaps);
  spacing_ = gaps.empty() ? even : std::min(even, 1.3 * gaps[gaps.size() / 2]);

  for (std::uint32_t nebula = 0; const pb::Scenery& scenery : board.scenery()) {
    if (scenery.kind() != "nebula") continue;
    for (const Polygon& polygon : shape_of(scenery.shape())) add_puffs(polygon, nebula++, puffs_);
  }
}

PlaceId StarLayout::nearest(Point point, double reach) const {
  PlaceId found = kNowhere;
  tree_.search(Box::around(point, reach), [&](std::uint32_t star) {
    const double distance = length(stars_[star].low - point);
    if (distance > reach) return;
    reach = distance;
    found = PlaceId{star};
  });
  return found;
}

std::vector<PlaceId> StarLayout::stars_in(const Box& box) const {
  std::vector<PlaceId> found;
  tree_.search(box, [&](std::uint32_t star) { found.push_back(PlaceId{star}); });
  std::ranges::sort(found);
  return found;
}

}  // namespace redoubt
