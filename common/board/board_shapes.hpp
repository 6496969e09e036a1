// Carries shapes between a drawing's units, the board's whole numbers and its messages.
#pragma once

#include "common/geometry/affine.hpp"
#include "proto/board.pb.h"

namespace redoubt {

using PolygonMessages = google::protobuf::RepeatedPtrField<pb::Polygon>;

/// Sets the board's size so that its longer side is 20,000, and gives the way from `drawn` to it.
Affine frame_board(pb::Board& board, const Box& drawn);

/// What stands for a place that is too small to draw, round a point of the board.
Shape smallest_shape(Point at);

void store(Point point, pb::Point& message);
void store(const Shape& shape, PolygonMessages& messages);

Point point_of(const pb::Point& message);
Shape shape_of(const PolygonMessages& messages);

}  // namespace redoubt
