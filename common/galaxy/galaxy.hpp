// A galaxy: stars and nebulae, in whole light years. Whole numbers make a seed give one galaxy
// everywhere, and let rules measure a journey exactly.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/ids.hpp"

namespace redoubt {

namespace pb {
class Board;
}

inline constexpr int kBoardUnitsPerLightYear = 16;

/// In light years from the galaxy's top left corner.
struct StarPoint {
  int x = 0;
  int y = 0;
  bool operator==(const StarPoint&) const = default;
};

constexpr std::int64_t squared_distance(StarPoint a, StarPoint b) {
  const std::int64_t across = a.x - b.x;
  const std::int64_t down = a.y - b.y;
  return across * across + down * down;
}

/// In whole light years, rounded up.
int light_years(StarPoint a, StarPoint b);

struct Nebula {
  static constexpr int kLeastRadius = 4;
  static constexpr int kMostRadius = 200;

  StarPoint centre;
  int radius = 0;
  bool operator==(const Nebula&) const = default;
};

struct Galaxy {
  static constexpr int kLeastSide = 60;
  static constexpr int kMostSide = 1600;
  static constexpr int kStarSpacing = 6;  ///< No two stars are nearer than this.
  static constexpr int kStarMargin = 3;   ///< Nor is any nearer than this to an edge.

  std::string name;
  std::string game;
  std::string about;
  std::string rules;  ///< As in a Board.
  int width = 0;
  int height = 0;
  IdVector<PlaceId, StarPoint> stars;
  std::vector<Nebula> nebulae;  ///< Each lies wholly inside the galaxy.

  bool operator==(const Galaxy&) const = default;
};

/// How many of the `light_years(from, to)` of a straight journey lie in a nebula. The way back has
/// as many.
int light_years_in_nebulae(const Galaxy& galaxy, StarPoint from, StarPoint to);

struct GalaxyRecipe {
  enum class Shape : std::uint8_t { kRandom, kCluster, kRing, kSpiral };

  static constexpr std::array<std::string_view, 4> kShapeKeys{"random", "cluster", "ring",
                                                              "spiral"};
  /// Whatever the shape, a galaxy has a star for each so many square light years.
  static constexpr int kAreaPerStar = 160;

  int width = 105;
  int height = 105;
  Shape shape = Shape::kRandom;
  std::uint64_t seed = 0;
};

/// Throws InputError, in words for whoever chose the recipe. With any other, every seed succeeds.
void check_recipe(const GalaxyRecipe& recipe);

/// The stars are numbered from the top down. `name`, `game`, `about` and `rules` are left empty.
Galaxy generate_galaxy(const GalaxyRecipe& recipe);

/// Each star is a place called "Star 1" and so on, with no links. Nothing in it is secret.
pb::Board board_of(const Galaxy& galaxy);

/// The inverse. Throws InputError if the board holds no sound galaxy.
Galaxy galaxy_of(const pb::Board& board);

/// Names that can be said aloud, no two alike.
std::vector<std::string> star_names(std::size_t count, std::uint64_t seed);

}  // namespace redoubt
