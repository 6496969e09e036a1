#include "common/geometry/borders.hpp"

#include <numbers>
#include <random>

#include <gmock/gmock.h>

#include "common/geometry/polygons.hpp"

namespace redoubt {
namespace {

using Neighbours = std::vector<std::vector<std::uint32_t>>;

Shape painted(Ring ring) { return fill({std::move(ring)}, FillRule::kNonZero).shape; }

Shape block(double x, double y, double width = 100, double height = 100) {
  return painted({{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}});
}

constexpr std::uint32_t kSide = 5;

/// Squares of 100, each traced by itself with a hand that strays by up to `shake`.
std::vector<Shape> traced_grid(double gap, double shake, unsigned seed) {
  std::mt19937 random(seed);
  const auto stray = [&] { return shake * (static_cast<double>(random() % 2001) / 1000 - 1); };
  std::vector<Shape> shapes;
  for (std::uint32_t row = 0; row < kSide; ++row) {
    for (std::uint32_t column = 0; column < kSide; ++column) {
      const Point middle{100.0 * column, 100.0 * row};
      Ring ring;
      for (int side = 0; side < 4; ++side) {
        for (const double along : {-1.0, -0.5, 0.0, 0.5}) {
          const Point exact = Affine::rotation(side * std::numbers::pi / 2)({1, along});
          ring.push_back(middle + exact * (50 - gap / 2) + Point{stray(), stray()});
        }
      }
      shapes.push_back(painted(ring));
    }
  }
  return shapes;
}

Neighbours grid_neighbours() {
  Neighbours all(std::size_t{kSide} * kSide);
  for (std::uint32_t cell = 0; cell < all.size(); ++cell) {
    if (cell >= kSide) all[cell].push_back(cell - kSide);
    if (cell % kSide > 0) all[cell].push_back(cell - 1);
    if (cell % kSide < kSide - 1) all[cell].push_back(cell + 1);
    if (cell + kSide < all.size()) all[cell].push_back(cell + kSide);
  }
  return all;
}

TEST(Borders, GapsOverlapsAndAShakyHandGiveTheSameNeighbours) {
  for (const double gap : {-4.0, 0.0, 1.0, 10.0}) {
    for (const double shake : {0.0, 0.5, 2.0, 4.0}) {
      for (const unsigned seed : {1, 2, 3}) {
        const Borders borders = find_borders(traced_grid(gap, shake, seed));
        EXPECT_EQ(borders.neighbours, grid_neighbours()) << gap << " " << shake << " " << seed;
        EXPECT_TRUE(borders.overlaps.empty()) << gap << " " << shake << " " << seed;
      }
    }
  }
}

TEST(Borders, ACornerIsNoBorder) {
  const Neighbours none(2);
  for (const double apart : {100.0, 101.0, 99.5}) {
    EXPECT_EQ(find_borders(std::vector{block(0, 0), block(apart, apart)}).neighbours, none)
        << apart;
  }
  const Shape diamond = painted({{100, 50}, {150, 0}, {200, 50}, {150, 100}});
  EXPECT_EQ(find_borders(std::vector{block(0, 0), diamond}).neighbours, none);
}

TEST(Borders, SlicesOfAPieBorderOnlyTheNextSlices) {
  constexpr std::uint32_t kSlices = 12;
  std::vector<Shape> slices;
  const auto rim = [](double i) {
    return Affine::rotation(2 * std::numbers::pi * i / kSlices)({99, 0});
  };
  for (double i = 0; slices.size() < kSlices; ++i)
    slices.push_back(painted({{}, rim(i), rim(i + 1)}));
  const Borders borders = find_borders(slices);
  for (std::uint32_t i = 0; i < kSlices; ++i) {
    EXPECT_THAT(borders.neighbours[i],
                testing::UnorderedElementsAre((i + 1) % kSlices, (i + kSlices - 1) % kSlices));
  }
}

TEST(Borders, AShortBorderCountsEvenWhereNoCornersMatch) {
  EXPECT_EQ(find_borders(std::vector{block(0, 0), block(100, 95)}).neighbours,
            (Neighbours{{1}, {0}}));
}

TEST(Borders, AThinPlaceKeepsItsNeighboursApart) {
  const std::vector shapes{block(0, 0), block(100, 0, 0.5), block(100.5, 0)};
  EXPECT_EQ(find_borders(shapes).neighbours, (Neighbours{{1}, {0, 2}, {1}}));
}

TEST(Borders, AStraitIsNoBorderUntilTheToleranceSpansIt) {
  auto shapes = traced_grid(0, 0, 1);
  shapes.push_back(block(-158, -50));
  EXPECT_THAT(find_borders(shapes).neighbours.back(), testing::IsEmpty());
  EXPECT_THAT(find_borders(shapes, 9).neighbours.back(), testing::ElementsAre(0));
}

TEST(Borders, IslandsOffAnExactlyDrawnCoastDoNotLoosenTheTolerance) {
  std::vector shapes{block(0, 0), block(100, 0), block(200, 0), block(300, 0)};
  for (const double gap : {6, 9, 12}) shapes.push_back(block(25 * gap - 100, 100 + gap, 20, 20));
  EXPECT_EQ(find_borders(shapes).neighbours, (Neighbours{{1}, {0, 2}, {1, 3}, {2}, {}, {}, {}}));
}

TEST(Borders, ASwarmOfIsletsDoesNotHideTheGapsOfTheMainland) {
  auto shapes = traced_grid(4, 0.5, 1);
  for (int islet = 0; islet < 60; ++islet) shapes.push_back(block(10.0 * islet, -200, 2, 2));
  Neighbours wanted = grid_neighbours();
  wanted.resize(shapes.size());
  EXPECT_EQ(find_borders(shapes).neighbours, wanted);
}

TEST(Borders, AToleranceOfZeroJoinsOnlyWhatTouches) {
  const std::vector shapes{block(0, 0), block(100, 0), block(200.1, 0)};
  EXPECT_EQ(find_borders(shapes, 0).neighbours, (Neighbours{{1}, {0}, {}}));
}

TEST(Borders, AnEnclaveBordersThePlaceAroundIt) {
  const Shape land = fill({block(0, 0)[0][0], block(40, 40, 2, 2)[0][0]}, FillRule::kEvenOdd).shape;
  const Borders borders = find_borders(std::vector{land, block(40, 40, 2, 2)});
  EXPECT_EQ(borders.neighbours, (Neighbours{{1}, {0}}));
  EXPECT_TRUE(borders.overlaps.empty());
}

TEST(Borders, ShapesThatCoverEachOtherAreNeighboursAndReported) {
  for (const Shape& second : {block(0, 0), block(40, 40, 10, 10), block(50, 50), block(70, 0)}) {
    const Borders borders = find_borders(std::vector{block(0, 0), second});
    EXPECT_EQ(borders.neighbours, (Neighbours{{1}, {0}}));
    EXPECT_EQ(borders.overlaps.size(), 1);
  }
}

}  // namespace
}  // namespace redoubt
