#include "client/chart/chart.hpp"

#include <map>

#include <gmock/gmock.h>

#include "tests/client/chart/sample_boards.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;

void expect_triangles_cover(const Chart::Place& place) {
  const Outline outline(place.shape);
  double covered = 0;
  for (auto corner = place.triangles.begin(); corner != place.triangles.end(); corner += 3) {
    const double part = std::abs(signed_area({corner, corner + 3}));
    covered += part;
    EXPECT_TRUE(part < 1 || outline.contains((corner[0] + corner[1] + corner[2]) * (1.0 / 3)));
  }
  EXPECT_NEAR(covered, area(place.shape), area(place.shape) * 1e-9);
}

TEST(Chart, EveryShippedPlaceIsCoveredByItsTrianglesAndPickedAtItsCentre) {
  const Chart chart(usa_board());
  for (const PlaceId id : chart.places().ids()) {
    expect_triangles_cover(chart.places()[id]);
    EXPECT_EQ(chart.place_at(chart.places()[id].centre), id);
  }
  EXPECT_NEAR(chart.name_height(), 235, 10);
  EXPECT_NEAR(chart.piece_radius(), 175, 10);
}

TEST(Chart, ConcaveShapesHolesAndIslandsAreFilledAndPickedInEitherWinding) {
  const std::array areas{2.5e6, 3e6, 1.17e6};
  std::size_t turn = 0;
  for (const Shape& shape : awkward_shapes()) {
    const Chart chart(board_of({shape}));
    const Chart::Place& place = chart.places().front();
    EXPECT_EQ(area(place.shape), areas.at(turn++ % areas.size()));
    expect_triangles_cover(place);
    EXPECT_EQ(chart.place_at({1000, 1000}), kNowhere);
    EXPECT_EQ(chart.place_at({1900, 1900}), PlaceId{0});
    EXPECT_EQ(chart.place_at(place.centre), PlaceId{0});
  }
}

TEST(Chart, HolesThatTouchAndLineUpAreLeftOpen) {
  for (int pattern = 0; pattern < 512; pattern += 3) {
    Polygon sieve{square_ring(0, 0, 500)};
    for (int cell = 0; cell < 9; ++cell) {
      const auto [row, column] = std::div(cell, 3);
      const Point at{100.0 + 100 * column, 100.0 + 100 * row};
      if ((pattern >> cell) % 2 == 1) sieve.push_back({at, at + Point{100, 0}, at + Point{0, 100}});
    }
    expect_triangles_cover(Chart(board_of({{sieve}})).places().front());
  }
}

TEST(Chart, BrokenShapesBecomeWhatTheyPaint) {
  const Chart chart(board_of(broken_shapes()));
  std::vector<double> areas;
  for (const Chart::Place& place : chart.places()) {
    areas.push_back(area(place.shape));
    expect_triangles_cover(place);
    EXPECT_TRUE(std::isfinite(place.name_box.low.y + place.box.size().x));
  }
  EXPECT_THAT(areas, ElementsAre(0, 0, 0, 0, 0, 405'000, 1'440'000, 3500, 1.6e19));
}

TEST(Chart, AnEmptyBoardStillHasASize) {
  const Chart chart{pb::Board{}};
  EXPECT_GT(chart.box().size().x, 0);
  EXPECT_GT(chart.piece_radius(), 0);
  EXPECT_EQ(chart.place_at({0, 0}), kNowhere);
}

TEST(Chart, APlaceDrawnOverAnotherCanBePicked) {
  const Chart chart(board_of({{{square_ring(0, 0, 3000)}}, {{square_ring(900, 900, 500)}}}));
  EXPECT_EQ(chart.place_at({1000, 1000}), PlaceId{1});
  EXPECT_THAT(chart.places_in(Box::around({800, 800}, 50)), ElementsAre(PlaceId{0}));
  EXPECT_THAT(chart.places_in(Box::around({800, 800}, 150)), ElementsAre(PlaceId{0}, PlaceId{1}));
}

TEST(Chart, EachBorderIsListedOnceWithItsKind) {
  using enum Chart::Border::Kind;
  pb::Board board = board_of({{{square_ring(0, 0, 100)}},
                              {{square_ring(100, 0, 100)}},
                              {{square_ring(200, 0, 100)}},
                              {{square_ring(300, 0, 100)}}});
  board.mutable_places(2)->set_region("Hills");
  board.mutable_places(3)->set_zone("east");
  const Chart chart(board);
  std::map<Chart::Border::Kind, double> lengths;
  for (const Chart::Border& border : chart.borders()) {
    for (std::size_t i = 1; i < border.points.size(); ++i) {
      lengths[border.kind] += length(border.points[i] - border.points[i - 1]);
    }
    EXPECT_TRUE(border.kind == kCoast || border.box.low.x == (border.kind == kInner ? 100 : 200));
  }
  EXPECT_THAT(lengths, ElementsAre(testing::Pair(kInner, 100), testing::Pair(kRegion, 100),
                                   testing::Pair(kCoast, 1100)));
  EXPECT_LE(chart.borders().size(), 4);
}

TEST(Chart, AnInlandBorderIsNoCoastThoughItsCornersDoNotMatch) {
  using enum Chart::Border::Kind;
  for (const double gap : {-20, 0, 30}) {
    pb::Board board = board_of({{{square_ring(0, 0, 1000)}},
                                {{square_ring(1000 + gap, 400, 1000)}},
                                {{square_ring(2000 + 2 * gap, 600, 1000)}}});
    board.mutable_places(2)->set_region("Hills");
    const Chart chart(board);
    std::map<Chart::Border::Kind, double> lengths;
    for (const Chart::Border& border : chart.borders()) {
      for (std::size_t i = 1; i < border.points.size(); ++i) {
        lengths[border.kind] += length(border.points[i] - border.points[i - 1]);
      }
    }
    const double lines = gap == 0 ? 1 : 2;
    EXPECT_NEAR(lengths[kInner] / lines, 600, 80) << gap;
    EXPECT_NEAR(lengths[kRegion] / lines, 800, 80) << gap;
    EXPECT_NEAR(lengths[kCoast], 12'000 - 2 * 1400, 320) << gap;
  }
}

TEST(Chart, ANameStandsNearTheTopAndBreaksOnlyIfThatFitsBetter) {
  pb::Board board = board_of({{{square_ring(0, 0, 1000)}}, {{square_ring(1000, 0, 1000)}}});
  board.mutable_places(0)->set_name("El Paso");
  board.mutable_places(1)->set_name("Great Salt Marshes");
  const Chart chart(board);
  EXPECT_THAT(chart.places().front().name_lines, ElementsAre("El Paso"));
  EXPECT_THAT(chart.places().back().name_lines, ElementsAre("Great Salt", "Marshes"));
  for (const Chart::Place& place : chart.places()) {
    EXPECT_GE(place.name_box.low.y, 0);
    EXPECT_LT(place.name_box.high.y, 500);
    EXPECT_NEAR(place.name_box.middle().x, place.centre.x, 1);
  }
}

TEST(Chart, ShippedNamesAndMarksAreInTheirPlacesAndClearOfEachOther) {
  const pb::Board board = usa_board();
  const Chart chart(board);
  for (const PlaceId id : chart.places().ids()) {
    const Chart::Place& place = chart.places()[id];
    const pb::BoardPlace& source = board.places(static_cast<int>(id));
    SCOPED_TRACE(source.name());
    EXPECT_EQ(chart.place_at(place.name_box.middle()), id);
    const auto meets = [&](const Chart::Place& other) {
      return other.name_box.meets(place.name_box);
    };
    EXPECT_EQ(std::ranges::count_if(chart.places(), meets), 1);
    const auto terrain = std::ranges::count(place.marks, true, &Chart::Mark::is_terrain);
    EXPECT_EQ(terrain == 0, source.terrain().empty());
    EXPECT_EQ(std::ssize(place.marks) - terrain, source.features_size());
    for (const Chart::Mark& mark : place.marks) {
      EXPECT_GE(place.name_box.distance_to(mark.at), mark.size / 2);
      EXPECT_EQ(chart.place_at(mark.at), id);
    }
  }
}

}  // namespace
}  // namespace redoubt
