// A fixed spatial index: which of many boxes meet a given one, in logarithmic time.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/geometry/shape.hpp"

namespace redoubt {

class BoxTree {
 public:
  BoxTree() = default;
  explicit BoxTree(std::span<const Box> boxes);

  /// Calls `visit` with the position of each box that meets `query`.
  template <class Visit>
  void search(const Box& query, Visit visit) const {
    const Node* const end = nodes_.data() + nodes_.size();
    for (const Node* node = nodes_.data(); node != end;) {
      const bool meets = node->box.meets(query);
      if (meets && node->size == 1) visit(node->item);
      node += meets ? 1 : node->size;
    }
  }

 private:
  /// Stored depth first, so a search passes over a branch by skipping `size` nodes.
  struct Node {
    Box box;
    std::uint32_t size = 1;
    std::uint32_t item = 0;
  };

  void add_branch(std::span<Node> leaves);

  std::vector<Node> nodes_;
};

}  // namespace redoubt
