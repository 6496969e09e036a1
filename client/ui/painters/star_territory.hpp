// Tints the space round each star that has an owner.
#pragma once

#include "client/ui/painters/canvas.hpp"
#include "client/ui/painters/legend.hpp"

namespace redoubt {

/// The part of a disc round an owned star that is nearer to it than to any other owned star.
struct Territory {
  Seat owner{};
  Box box;
  std::vector<Point> corners;
};

/// This reads the whole View, so keep the answer for as long as that stands.
std::vector<Territory> territories_of(const BoardGeometry& geometry, const View& view);

void paint_territories(const Canvas& canvas, const Legend& legend,
                       std::span<const Territory> territories);

}  // namespace redoubt
