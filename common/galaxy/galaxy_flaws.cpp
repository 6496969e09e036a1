#include "common/galaxy/galaxy_flaws.hpp"

#include <fmt/core.h>

#include "common/galaxy/star_field.hpp"

namespace redoubt {
namespace {

std::optional<std::string> edge_fault(const Galaxy& galaxy, std::string_view what, StarPoint point,
                                      int margin) {
  if (point.x >= margin && point.x <= galaxy.width - margin && point.y >= margin &&
      point.y <= galaxy.height - margin) {
    return std::nullopt;
  }
  return fmt::format(
      "The {} at x = {}, y = {} must be {} light years or more inside the edges of "
      "the galaxy, which is {} by {}.",
      what, point.x, point.y, margin, galaxy.width, galaxy.height);
}

/// A sound star is added to the field.
std::optional<std::string> star_fault(const Galaxy& galaxy, StarPoint star, StarField& field) {
  if (auto fault = edge_fault(galaxy, "star", star, Galaxy::kStarMargin)) return fault;
  if (const auto other = field.star_within(star, Galaxy::kStarSpacing)) {
    return fmt::format(
        "The star at x = {}, y = {} must be {} light years or more from the one at x = {}, y = {}.",
        star.x, star.y, Galaxy::kStarSpacing, other->x, other->y);
  }
  field.add(star);
  return std::nullopt;
}

std::optional<std::string> nebula_fault(const Galaxy& galaxy, const Nebula& nebula) {
  if (nebula.radius < Nebula::kLeastRadius || nebula.radius > Nebula::kMostRadius) {
    return fmt::format("A nebula's radius is from {} to {} light years, not {}.",
                       Nebula::kLeastRadius, Nebula::kMostRadius, nebula.radius);
  }
  return edge_fault(galaxy, "middle of the nebula", nebula.centre, nebula.radius);
}

}  // namespace

std::optional<std::string> galaxy_size_fault(int width, int height) {
  const auto fits = [](int side) {
    return side >= Galaxy::kLeastSide && side <= Galaxy::kMostSide;
  };
  if (fits(width) && fits(height)) return std::nullopt;
  return fmt::format("A galaxy's sides are from {} to {} light years long, not {} by {}.",
                     Galaxy::kLeastSide, Galaxy::kMostSide, width, height);
}

std::vector<GalaxyFlaw> flaws_of(const Galaxy& galaxy) {
  using enum GalaxyFlaw::Part;
  if (auto fault = galaxy_size_fault(galaxy.width, galaxy.height)) {
    return {{kWhole, 0, std::move(*fault)}};
  }
  std::vector<GalaxyFlaw> flaws;
  if (galaxy.stars.size() < kLeastStars || galaxy.stars.size() > kMostStars) {
    flaws.push_back({kWhole, 0,
                     fmt::format("A galaxy has from {} to {} stars, not {}.", kLeastStars,
                                 kMostStars, galaxy.stars.size())});
  }
  if (galaxy.nebulae.size() > kMostNebulae) {
    flaws.push_back({kWhole, 0,
                     fmt::format("A galaxy has at most {} nebulae, not {}.", kMostNebulae,
                                 galaxy.nebulae.size())});
  }
  StarField field(galaxy.width, galaxy.height);
  for (const PlaceId star : galaxy.stars.ids()) {
    if (auto fault = star_fault(galaxy, galaxy.stars[star], field)) {
      flaws.push_back({kStar, index_of(star), std::move(*fault)});
    }
  }
  for (std::size_t index = 0; index < galaxy.nebulae.size(); ++index) {
    if (auto fault = nebula_fault(galaxy, galaxy.nebulae[index])) {
      flaws.push_back({kNebula, index, std::move(*fault)});
    }
  }
  return flaws;
}

}  // namespace redoubt
