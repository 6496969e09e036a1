#include "common/galaxy/galaxy.hpp"

#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "common/base/files.hpp"
#include "common/galaxy/galaxy_flaws.hpp"
#include "proto/board.pb.h"

namespace redoubt {
namespace {

using enum GalaxyRecipe::Shape;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::array kEveryShape{kRandom, kCluster, kRing, kSpiral};

int stars_near(const Galaxy& galaxy, StarPoint point, int reach) {
  return static_cast<int>(std::ranges::count_if(galaxy.stars, [&](StarPoint star) {
    return squared_distance(star, point) < std::int64_t{reach} * reach;
  }));
}

/// Of the points on a grid in the disc of a galaxy 400 across, the percentage with no star near.
int void_percent(const Galaxy& galaxy) {
  int points = 0;
  int voids = 0;
  for (int y = 0; y < 400; y += 16) {
    for (int x = 0; x < 400; x += 16) {
      if (light_years({x, y}, {200, 200}) > 180) continue;
      ++points;
      if (stars_near(galaxy, {x, y}, 14) == 0) ++voids;
    }
  }
  return 100 * voids / std::max(points, 1);
}

TEST(Galaxy, EveryShapeHasFourThousandStarsInEightHundredByEightHundred) {
  for (const auto shape : kEveryShape) {
    EXPECT_EQ(generate_galaxy({800, 800, shape, 1}).stars.size(), 4000);
    EXPECT_EQ(generate_galaxy({.shape = shape}).stars.size(), 68);
  }
}

TEST(Galaxy, StarsAreSpacedApart) {
  for (const auto shape : kEveryShape) {
    const Galaxy galaxy = generate_galaxy({260, 180, shape, 5});
    for (const StarPoint star : galaxy.stars) {
      ASSERT_EQ(stars_near(galaxy, star, Galaxy::kStarSpacing), 1);
    }
  }
}

TEST(Galaxy, EverySizeGivesASoundGalaxyThatComesBackFromItsBoard) {
  std::uint64_t seed = 0;
  for (const auto shape : kEveryShape) {
    for (const StarPoint size : {StarPoint{60, 60}, {61, 97}, {1600, 60}, {60, 1600}, {333, 251}}) {
      Galaxy galaxy = generate_galaxy({size.x, size.y, shape, ++seed});
      galaxy.name = "Deep";
      galaxy.rules = "rounds = 3";
      EXPECT_TRUE(flaws_of(galaxy).empty());
      EXPECT_FALSE(galaxy.nebulae.empty());
      EXPECT_EQ(galaxy_of(board_of(galaxy)), galaxy);
    }
  }
}

TEST(Galaxy, ASeedGivesOneGalaxy) {
  for (const auto shape : kEveryShape) {
    EXPECT_EQ(generate_galaxy({105, 105, shape, 7}), generate_galaxy({105, 105, shape, 7}));
    EXPECT_NE(generate_galaxy({105, 105, shape, 7}), generate_galaxy({105, 105, shape, 8}));
  }
}

TEST(Galaxy, ARingIsHollowAndASpiralHasACore) {
  const Galaxy ring = generate_galaxy({400, 400, kRing, 2});
  EXPECT_EQ(stars_near(ring, {200, 200}, 95), 0);
  EXPECT_EQ(stars_near(ring, {200, 200}, 202), 1000);
  const Galaxy spiral = generate_galaxy({400, 400, kSpiral, 2});
  EXPECT_GT(stars_near(spiral, {200, 200}, 30), 25);
  EXPECT_EQ(stars_near(spiral, {200, 200}, 202), 1000);
}

TEST(Galaxy, ClustersAndArmsHaveVoidsBetweenThem) {
  EXPECT_LT(void_percent(generate_galaxy({400, 400, kRandom, 3})), 3);
  EXPECT_GT(void_percent(generate_galaxy({400, 400, kCluster, 3})), 8);
  EXPECT_GT(void_percent(generate_galaxy({400, 400, kSpiral, 3})), 8);
}

TEST(Galaxy, ASizeOutOfRangeIsRefused) {
  for (const int side : {-1, 59, 1601}) {
    EXPECT_THAT([&] { generate_galaxy({100, side}); },
                ThrowsMessage<InputError>(HasSubstr("from 60 to 1600")));
  }
}

TEST(Galaxy, ABoardThatIsNoGalaxyIsRefused) {
  const auto refused = [](const char* why) { return ThrowsMessage<InputError>(HasSubstr(why)); };
  EXPECT_THAT([] { galaxy_of({}); }, refused("not stars"));
  pb::Board board = board_of(generate_galaxy({}));
  const auto read = [&] { galaxy_of(board); };
  *board.mutable_places(1) = board.places(0);
  EXPECT_THAT(read, refused("6 light years or more from"));
  board.mutable_places(0)->mutable_centre()->set_x(-16);
  EXPECT_THAT(read, refused("inside the edges"));
  board.mutable_scenery(0)->clear_shape();
  EXPECT_THAT(read, refused("not a nebula"));
}

TEST(Galaxy, DistancesAreRoundedUp) {
  EXPECT_EQ(light_years({1, 1}, {1, 1}), 0);
  EXPECT_EQ(light_years({1, 1}, {4, 5}), 5);
  EXPECT_EQ(light_years({0, 0}, {1600, 1}), 1601);
}

TEST(Galaxy, AJourneyCountsEachLightYearInANebulaOnce) {
  Galaxy galaxy;
  galaxy.nebulae = {{{50, 50}, 10}, {{55, 50}, 10}};
  EXPECT_EQ(light_years_in_nebulae(galaxy, {10, 50}, {90, 50}), 25);
  EXPECT_EQ(light_years_in_nebulae(galaxy, {10, 50}, {44, 50}), 4);
  EXPECT_EQ(light_years_in_nebulae(galaxy, {10, 61}, {90, 61}), 0);
  EXPECT_EQ(light_years_in_nebulae(galaxy, {13, 31}, {77, 68}),
            light_years_in_nebulae(galaxy, {77, 68}, {13, 31}));
}

TEST(Galaxy, NoTwoStarsShareAName) {
  const auto names = star_names(kMostStars, 1);
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), kMostStars);
  EXPECT_EQ(star_names(50, 1), star_names(50, 1));
  EXPECT_NE(star_names(50, 1), star_names(50, 2));
}

}  // namespace
}  // namespace redoubt
