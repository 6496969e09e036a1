// Directions from the middle of a globe, and where they lie on its flat map.
#pragma once

#include <numbers>

#include "common/geometry/shape.hpp"

namespace redoubt {

/// `y` is north, `z` is the middle of the flat map and `x` is east of that.
struct Direction {
  double x = 0;
  double y = 0;
  double z = 0;

  Direction operator+(Direction other) const { return {x + other.x, y + other.y, z + other.z}; }
  Direction operator-(Direction other) const { return {x - other.x, y - other.y, z - other.z}; }
  Direction operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
};

inline double dot(Direction a, Direction b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Direction cross(Direction a, Direction b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline Direction normalised(Direction step) { return step * (1 / std::sqrt(dot(step, step))); }

/// In board units. Longitude and latitude run evenly across it and down it.
inline constexpr Point kFlatGlobe{20'000, 10'000};
inline constexpr double kGlobeRadius = kFlatGlobe.y / std::numbers::pi;

/// The direction must be of length 1.
inline Point flat_point_of(Direction way) {
  return Point{std::atan2(way.x, way.z), -std::asin(std::clamp(way.y, -1.0, 1.0))} * kGlobeRadius +
         kFlatGlobe * 0.5;
}

inline Direction direction_of(Point flat) {
  const auto [east, south] = (flat - kFlatGlobe * 0.5) * (1 / kGlobeRadius);
  return {std::sin(east) * std::cos(south), -std::sin(south), std::cos(east) * std::cos(south)};
}

/// A globe as seen from above one point, with north up.
class GlobeFacing {
 public:
  explicit GlobeFacing(Point flat)
      : out_(direction_of(flat)),
        right_(direction_of({flat.x + kFlatGlobe.x / 4, kFlatGlobe.y / 2})),
        down_(cross(right_, out_)) {}

  /// `x` is to the right, `y` is down, and `z` is above 0 on the near side.
  Direction seen(Direction way) const {
    return {dot(way, right_), dot(way, down_), dot(way, out_)};
  }
  /// The inverse.
  Direction on_globe(Direction at) const { return right_ * at.x + down_ * at.y + out_ * at.z; }

 private:
  Direction out_;
  Direction right_;
  Direction down_;
};

}  // namespace redoubt
