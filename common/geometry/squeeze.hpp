// Makes room for a few more discs in a tight place, by letting those there jostle one another.
#pragma once

#include "common/geometry/packing.hpp"

namespace redoubt {

/// Where discs may stand: points `step` apart in `window`, each with `radius` clear around it.
std::vector<Point> standing_room(const Outline& outline, const Obstacles& obstacles, double radius,
                                 const Box& window, double step);

/// The discs, moved as needed, and as many more as could be got in, up to `wanted` in all. Each is
/// inside the outline and clear of the obstacles and of the others. New ones start in `window`.
std::vector<Point> squeeze_in(std::vector<Point> discs, std::size_t wanted, const Outline& outline,
                              const Obstacles& obstacles, double radius, const Box& window);

}  // namespace redoubt
