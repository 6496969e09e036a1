#include "common/geometry/polygons.hpp"

#include <gmock/gmock.h>

#include "common/geometry/outline.hpp"

namespace redoubt {
namespace {

Ring square_ring(double low, double high) {
  return {{low, low}, {high, low}, {high, high}, {low, high}};
}

Ring backwards(Ring ring) {
  std::ranges::reverse(ring);
  return ring;
}

TEST(Fill, HolesAndIslandsAreRightUnderBothRulesAndEitherWinding) {
  for (const FillRule rule : {FillRule::kNonZero, FillRule::kEvenOdd}) {
    for (const bool outer_back : {false, true}) {
      for (const bool inner_back : {false, true}) {
        const auto wound = [](const Ring& ring, bool back) {
          return back ? backwards(ring) : ring;
        };
        const auto [shape, crossing] =
            fill({wound(square_ring(2, 8), inner_back), wound(square_ring(0, 10), outer_back),
                  wound(square_ring(4, 6), outer_back), wound(square_ring(20, 21), inner_back)},
                 rule);
        const bool lake = rule == FillRule::kEvenOdd || outer_back != inner_back;
        EXPECT_DOUBLE_EQ(area(shape), lake ? 100 - 36 + 4 + 1 : 100 + 1);
        const Outline outline(shape);
        EXPECT_EQ(outline.contains({3, 3}), !lake);
        EXPECT_TRUE(outline.contains({1, 1}));
        EXPECT_TRUE(outline.contains({5, 5}));
        EXPECT_TRUE(outline.contains({20.5, 20.5}));
        EXPECT_FALSE(outline.contains({15, 15}));
        EXPECT_FALSE(crossing);
      }
    }
  }
}

TEST(Fill, ABowTiePaintsBothHalvesAndTellsWhereItCrosses) {
  const auto [shape, crossing] = fill({{{0, 0}, {10, 10}, {10, 0}, {0, 10}}}, FillRule::kNonZero);
  EXPECT_DOUBLE_EQ(area(shape), 50);
  EXPECT_EQ(crossing, (Point{5, 5}));
}

TEST(Fill, ALoopTooSmallToSeeIsNoCrossing) {
  const auto [shape, crossing] =
      fill({{{0, 0}, {101, 0}, {100, -1}, {100, 100}, {0, 100}}}, FillRule::kNonZero);
  EXPECT_NEAR(area(shape), 10'000, 1);
  EXPECT_FALSE(crossing);
}

TEST(Fill, LinesAndDotsPaintNothing) {
  EXPECT_TRUE(fill({{}, {{1, 1}}, {{0, 0}, {1, 1}, {2, 2}}}, FillRule::kNonZero).shape.empty());
}

TEST(Polygons, UnitingCountsSharedGroundOnce) {
  const Shape shape = unite({{square_ring(0, 2)}, {square_ring(1, 3)}});
  EXPECT_EQ(shape.size(), 1);
  EXPECT_DOUBLE_EQ(area(shape), 7);
}

TEST(Polygons, RoundingDropsSpecksAndKeepsTheRest) {
  const Shape shape = on_whole_numbers({{square_ring(0.01, 1.02)}, {square_ring(5, 5.01)}},
                                       Affine::scaling(10, 10));
  ASSERT_EQ(shape.size(), 1);
  EXPECT_THAT(shape[0][0], testing::UnorderedElementsAreArray(square_ring(0, 10)));
}

TEST(Polygons, TheInnerCircleIsOnTheMainlandAndClearOfItsLake) {
  const Shape shape{{square_ring(200, 230)}, {square_ring(0, 100), backwards(square_ring(10, 60))}};
  const Circle circle = inner_circle(shape);
  EXPECT_TRUE(Outline(shape[1]).contains(circle.centre));
  EXPECT_NEAR(circle.radius, 23.4, 2.5);
}

TEST(ShapeIndex, FindsTheShapesAtAPointAmongMany) {
  std::vector<Shape> shapes;
  shapes.reserve(100);
  for (int i = 0; i < 100; ++i) shapes.push_back({{square_ring(i, i + 1.5)}});
  const ShapeIndex index(shapes);
  for (std::uint32_t i = 1; i < 100; ++i) {
    EXPECT_THAT(index.at({i + 0.2, i + 0.2}), testing::ElementsAre(i - 1, i));
    EXPECT_THAT(index.at({i + 0.7, i + 0.7}), testing::ElementsAre(i));
  }
  EXPECT_THAT(index.at({0, 50}), testing::IsEmpty());
}

}  // namespace
}  // namespace redoubt
