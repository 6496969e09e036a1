// Where pieces stand on a board in space: beside a star, or on the way to one.
#pragma once

#include <span>
#include <vector>

#include "common/layout/board_geometry.hpp"
#include "common/view/view.hpp"

namespace redoubt {

/// In sprites' radii: the room that is left round a star.
inline constexpr float kStarRing = 0.85F;

struct SpaceStack {
  Point at;
  double radius = 0;
  std::vector<PieceId> pieces;  ///< First the one with the last kind and the highest badge.
};

/// One for each side at a point. Its `structures` have another, as do those of its pieces that are
/// in `apart`, which ascends. Where many are in flight, those with low badges are under `radius`.
std::vector<SpaceStack> stacks_in_space(const BoardGeometry& geometry,
                                        std::vector<const PieceView*> pieces, double radius,
                                        std::span<const KindId> structures,
                                        std::span<const PieceId> apart);

}  // namespace redoubt
