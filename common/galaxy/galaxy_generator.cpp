// Makes a galaxy by throwing stars at it, and keeping those that suit its shape and have room.
#include <algorithm>
#include <cstdlib>

#include "common/base/files.hpp"
#include "common/base/random.hpp"
#include "common/galaxy/galaxy.hpp"
#include "common/galaxy/galaxy_flaws.hpp"
#include "common/galaxy/star_field.hpp"
#include "common/hex/hex_noise.hpp"

namespace redoubt {
namespace {

int number_between(Random& random, int least, int most) {
  return least + static_cast<int>(random.below(static_cast<std::size_t>(most - least) + 1));
}

StarPoint point_inside(const GalaxyRecipe& recipe, int margin, Random& random) {
  return {number_between(random, margin, recipe.width - margin),
          number_between(random, margin, recipe.height - margin)};
}

/// Circles that cover about `percent` of the galaxy, and overlap only where room is short.
std::vector<Nebula> scatter_circles(const GalaxyRecipe& recipe, int most_radius, int percent,
                                    Random& random) {
  constexpr int kThrows = 30;
  std::vector<Nebula> circles;
  for (int bare = recipe.width * recipe.height / 100 * percent; bare > 0;) {
    const int radius = number_between(random, most_radius / 2, most_radius);
    StarPoint centre;
    const auto touches = [&](const Nebula& other) {
      return light_years(centre, other.centre) < radius + other.radius;
    };
    for (int thrown = 0; thrown < kThrows; ++thrown) {
      centre = point_inside(recipe, radius, random);
      if (std::ranges::none_of(circles, touches)) break;
    }
    circles.push_back({centre, radius});
    bare -= 3 * radius * radius;
  }
  return circles;
}

/// Where a shape wants its stars.
class StarDensity {
 public:
  static constexpr int kFull = 1000;

  StarDensity(const GalaxyRecipe& recipe, Random& random)
      : recipe_(recipe), turn_(number_between(random, 0, 179)) {
    if (recipe.shape != GalaxyRecipe::Shape::kCluster) return;
    const int most_radius = std::max(22, std::min(recipe.width, recipe.height) / 6);
    clusters_ = scatter_circles(recipe, most_radius, 40, random);
  }

  /// The chance in kFull that a star may stand here.
  int at(StarPoint point) const {
    // The galaxy's edges are kFull from its middle, whatever its proportions.
    const StarPoint offset{(2 * point.x - recipe_.width) * kFull / recipe_.width,
                           (2 * point.y - recipe_.height) * kFull / recipe_.height};
    switch (recipe_.shape) {
      case GalaxyRecipe::Shape::kCluster:
        return in_clusters(point);
      case GalaxyRecipe::Shape::kRing:
        return fading(std::abs(light_years({}, offset) - 750), 250);
      case GalaxyRecipe::Shape::kSpiral:
        return in_spiral(offset);
      case GalaxyRecipe::Shape::kRandom:
        break;
    }
    return kFull;
  }

 private:
  /// Full at no distance, and nothing at `reach` or beyond.
  static int fading(int distance, int reach) {
    return std::clamp(2 * kFull * (reach - distance) / reach, 0, kFull);
  }

  int in_clusters(StarPoint point) const {
    int most = kFull / 125;  // Stepping stones between the clusters.
    for (const Nebula& cluster : clusters_) {
      const int reach = cluster.radius * 9 / 8;
      if (squared_distance(point, cluster.centre) >= std::int64_t{reach} * reach) continue;
      most = std::max(most, fading(light_years(point, cluster.centre), reach));
    }
    return most;
  }

  /// The two arms are a bar through the middle that turns further the further out it is.
  int in_spiral(StarPoint offset) const {
    const int radius = light_years({}, offset);
    if (radius > kFull) return 0;
    const Spot bar = on_ellipse({kFull, kFull}, turn_ + radius * 3 / 10);
    const int from_bar = std::abs(offset.x * bar.y - offset.y * bar.x) / kFull;
    return fading(from_bar, 130 + radius * 6 / 10);
  }

  GalaxyRecipe recipe_;
  int turn_;
  std::vector<Nebula> clusters_;
};

IdVector<PlaceId, StarPoint> scatter_stars(const GalaxyRecipe& recipe, Random& random) {
  constexpr std::size_t kThrowsPerStar = 100;
  const StarDensity density(recipe, random);
  const auto wanted =
      static_cast<std::size_t>(recipe.width * recipe.height / GalaxyRecipe::kAreaPerStar);
  const int spacing = Galaxy::kStarSpacing + (recipe.shape == GalaxyRecipe::Shape::kRandom ? 2 : 0);
  StarField field(recipe.width, recipe.height);
  IdVector<PlaceId, StarPoint> stars;
  stars.reserve(wanted);
  for (std::size_t thrown = 0; stars.size() < wanted; ++thrown) {
    const StarPoint point = point_inside(recipe, Galaxy::kStarMargin, random);
    // If the shape fills up, the rest go anywhere. There is always room, since at the least
    // spacing a star keeps others out of less than its share of the galaxy.
    const bool keeps_shape = thrown < wanted * kThrowsPerStar;
    if (keeps_shape && number_between(random, 1, StarDensity::kFull) > density.at(point)) continue;
    if (field.star_within(point, keeps_shape ? spacing : Galaxy::kStarSpacing)) continue;
    field.add(point);
    stars.push_back(point);
  }
  std::ranges::sort(stars, {}, [](StarPoint star) { return std::pair(star.y, star.x); });
  return stars;
}

}  // namespace

void check_recipe(const GalaxyRecipe& recipe) {
  if (const auto fault = galaxy_size_fault(recipe.width, recipe.height)) throw InputError(*fault);
}

Galaxy generate_galaxy(const GalaxyRecipe& recipe) {
  check_recipe(recipe);
  Random random(recipe.seed);
  Galaxy galaxy;
  galaxy.width = recipe.width;
  galaxy.height = recipe.height;
  galaxy.stars = scatter_stars(recipe, random);
  const int most_radius = std::max(15, std::min(recipe.width, recipe.height) / 16);
  galaxy.nebulae = scatter_circles(recipe, most_radius, 8, random);
  return galaxy;
}

}  // namespace redoubt
