#include "common/geometry/box_tree.hpp"

namespace redoubt {

BoxTree::BoxTree(std::span<const Box> boxes) {
  std::vector<Node> leaves;
  leaves.reserve(boxes.size());
  for (std::uint32_t item = 0; item < boxes.size(); ++item)
    leaves.push_back({boxes[item], 1, item});
  nodes_.reserve(boxes.size() * 3 / 2 + 1);
  add_branch(leaves);
}

void BoxTree::add_branch(std::span<Node> leaves) {
  constexpr std::size_t kMostLeaves = 8;
  if (leaves.empty()) return;
  Box all;
  for (const Node& leaf : leaves) all.include(leaf.box);
  const std::size_t branch = nodes_.size();
  nodes_.push_back({all});
  if (leaves.size() <= kMostLeaves) {
    nodes_.insert(nodes_.end(), leaves.begin(), leaves.end());
  } else {
    const auto axis = all.size().x > all.size().y ? &Point::x : &Point::y;
    const std::size_t half = leaves.size() / 2;
    std::nth_element(leaves.data(), leaves.data() + half, leaves.data() + leaves.size(),
                     [axis](const Node& a, const Node& b) {
                       return a.box.low.*axis + a.box.high.*axis <
                              b.box.low.*axis + b.box.high.*axis;
                     });
    add_branch(leaves.first(half));
    add_branch(leaves.subspan(half));
  }
  nodes_[branch].size = static_cast<std::uint32_t>(nodes_.size() - branch);
}

}  // namespace redoubt
