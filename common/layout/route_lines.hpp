// Where to draw the links between places that do not touch.
#pragma once

#include "common/layout/border_lines.hpp"

namespace redoubt {

/// Each crosses the narrowest gap, which may be round the board's edge. The geometry needs only its
/// box, its places' shapes and its piece radius. Ascending.
std::vector<BoardGeometry::Route> route_lines(const pb::Board& board, const BoardGeometry& geometry,
                                              const std::set<ShapePair>& touching);

}  // namespace redoubt
