#include "common/layout/board_geometry.hpp"

#include <map>

#include <gmock/gmock.h>

#include "tests/common/layout/sample_boards.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;

void expect_triangles_cover(const BoardGeometry::Place& place) {
  const Outline outline(place.shape);
  double covered = 0;
  for (auto corner = place.triangles.begin(); corner != place.triangles.end(); corner += 3) {
    const double part = std::abs(signed_area({corner, corner + 3}));
    covered += part;
    EXPECT_TRUE(part < 1 || outline.contains((corner[0] + corner[1] + corner[2]) * (1.0 / 3)));
  }
  EXPECT_NEAR(covered, area(place.shape), area(place.shape) * 1e-9);
}

TEST(BoardGeometry, EveryShippedPlaceIsCoveredByItsTrianglesAndPickedAtItsCentre) {
  const BoardGeometry geometry(usa_board());
  for (const PlaceId id : geometry.places().ids()) {
    expect_triangles_cover(geometry.places()[id]);
    EXPECT_EQ(geometry.place_at(geometry.places()[id].centre), id);
  }
  EXPECT_NEAR(geometry.name_height(), 235, 10);
  EXPECT_NEAR(geometry.piece_radius(), 175, 10);
}

TEST(BoardGeometry, ConcaveShapesHolesAndIslandsAreFilledAndPickedInEitherWinding) {
  const std::array areas{2.5e6, 3e6, 1.17e6};
  std::size_t turn = 0;
  for (const Shape& shape : awkward_shapes()) {
    const BoardGeometry geometry(board_of({shape}));
    const BoardGeometry::Place& place = geometry.places().front();
    EXPECT_EQ(area(place.shape), areas.at(turn++ % areas.size()));
    expect_triangles_cover(place);
    EXPECT_EQ(geometry.place_at({1000, 1000}), kNowhere);
    EXPECT_EQ(geometry.place_at({1900, 1900}), PlaceId{0});
    EXPECT_EQ(geometry.place_at(place.centre), PlaceId{0});
  }
}

TEST(BoardGeometry, ALinkBetweenPlacesThatDoNotTouchIsARouteThatMayGoRoundTheEdge) {
  pb::Board board = board_of({{{square_ring(0, 0, 1000)}},
                              {{square_ring(1000, 0, 1000)}},
                              {{square_ring(3000, 0, 1000)}},
                              {{square_ring(7000, 0, 1000)}}});
  for (const std::uint32_t link : {1U, 3U}) board.mutable_places(0)->add_links(link);
  board.mutable_places(2)->add_links(1);
  const BoardGeometry geometry(board);
  ASSERT_EQ(geometry.routes().size(), 2U);
  const BoardGeometry::Route& strait = geometry.routes()[1];
  EXPECT_EQ(geometry.place_at(strait.start), PlaceId{1});
  EXPECT_EQ(geometry.place_at(strait.end), PlaceId{2});
  EXPECT_EQ(geometry.wrap_between(PlaceId{2}, PlaceId{1}), Point{});
  EXPECT_EQ(geometry.wrap_between(PlaceId{3}, PlaceId{0}), (Point{8000, 0}));
}

TEST(BoardGeometry, HolesThatTouchAndLineUpAreLeftOpen) {
  for (int pattern = 0; pattern < 512; pattern += 3) {
    Polygon sieve{square_ring(0, 0, 500)};
    for (int cell = 0; cell < 9; ++cell) {
      const auto [row, column] = std::div(cell, 3);
      const Point at{100.0 + 100 * column, 100.0 + 100 * row};
      if ((pattern >> cell) % 2 == 1) sieve.push_back({at, at + Point{100, 0}, at + Point{0, 100}});
    }
    expect_triangles_cover(BoardGeometry(board_of({{sieve}})).places().front());
  }
}

TEST(BoardGeometry, BrokenShapesBecomeWhatTheyPaint) {
  const BoardGeometry geometry(board_of(broken_shapes()));
  std::vector<double> areas;
  for (const BoardGeometry::Place& place : geometry.places()) {
    areas.push_back(area(place.shape));
    expect_triangles_cover(place);
    EXPECT_TRUE(std::isfinite(place.name_box.low.y + place.box.size().x));
  }
  EXPECT_THAT(areas, ElementsAre(0, 0, 0, 0, 0, 405'000, 1'440'000, 3500, 1.6e19));
}

TEST(BoardGeometry, AnEmptyBoardStillHasASize) {
  const BoardGeometry geometry{pb::Board{}};
  EXPECT_GT(geometry.box().size().x, 0);
  EXPECT_GT(geometry.piece_radius(), 0);
  EXPECT_EQ(geometry.place_at({0, 0}), kNowhere);
}

TEST(BoardGeometry, APlaceDrawnOverAnotherCanBePicked) {
  const BoardGeometry geometry(
      board_of({{{square_ring(0, 0, 3000)}}, {{square_ring(900, 900, 500)}}}));
  EXPECT_EQ(geometry.place_at({1000, 1000}), PlaceId{1});
  EXPECT_THAT(geometry.places_in(Box::around({800, 800}, 50)), ElementsAre(PlaceId{0}));
  EXPECT_THAT(geometry.places_in(Box::around({800, 800}, 150)),
              ElementsAre(PlaceId{0}, PlaceId{1}));
}

TEST(BoardGeometry, EachBorderIsListedOnceWithItsKind) {
  using enum BoardGeometry::Border::Kind;
  pb::Board board = board_of({{{square_ring(0, 0, 100)}},
                              {{square_ring(100, 0, 100)}},
                              {{square_ring(200, 0, 100)}},
                              {{square_ring(300, 0, 100)}}});
  board.mutable_places(2)->set_region("Hills");
  board.mutable_places(3)->set_zone("east");
  const BoardGeometry geometry(board);
  std::map<BoardGeometry::Border::Kind, double> lengths;
  for (const BoardGeometry::Border& border : geometry.borders()) {
    for (std::size_t i = 1; i < border.points.size(); ++i) {
      lengths[border.kind] += length(border.points[i] - border.points[i - 1]);
    }
    EXPECT_TRUE(border.kind == kCoast || border.box.low.x == (border.kind == kInner ? 100 : 200));
  }
  EXPECT_THAT(lengths, ElementsAre(testing::Pair(kInner, 100), testing::Pair(kRegion, 100),
                                   testing::Pair(kCoast, 1100)));
  EXPECT_LE(geometry.borders().size(), 4);
}

TEST(BoardGeometry, AnInlandBorderIsNoCoastThoughItsCornersDoNotMatch) {
  using enum BoardGeometry::Border::Kind;
  for (const double gap : {-20, 0, 30}) {
    pb::Board board = board_of({{{square_ring(0, 0, 1000)}},
                                {{square_ring(1000 + gap, 400, 1000)}},
                                {{square_ring(2000 + 2 * gap, 600, 1000)}}});
    board.mutable_places(2)->set_region("Hills");
    const BoardGeometry geometry(board);
    std::map<BoardGeometry::Border::Kind, double> lengths;
    for (const BoardGeometry::Border& border : geometry.borders()) {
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

TEST(BoardGeometry, ANameStandsNearTheTopAndBreaksOnlyIfThatFitsBetter) {
  pb::Board board = board_of({{{square_ring(0, 0, 1000)}}, {{square_ring(1000, 0, 1000)}}});
  board.mutable_places(0)->set_name("El Paso");
  board.mutable_places(1)->set_name("Great Salt Marshes");
  const BoardGeometry geometry(board);
  EXPECT_THAT(geometry.places().front().name_lines, ElementsAre("El Paso"));
  EXPECT_THAT(geometry.places().back().name_lines, ElementsAre("Great Salt", "Marshes"));
  for (const BoardGeometry::Place& place : geometry.places()) {
    EXPECT_GE(place.name_box.low.y, 0);
    EXPECT_LT(place.name_box.high.y, 500);
    EXPECT_NEAR(place.name_box.middle().x, place.centre.x, 1);
  }
}

TEST(BoardGeometry, ShippedNamesAndMarksAreInTheirPlacesAndClearOfEachOther) {
  const pb::Board board = usa_board();
  const BoardGeometry geometry(board);
  for (const PlaceId id : geometry.places().ids()) {
    const BoardGeometry::Place& place = geometry.places()[id];
    const pb::BoardPlace& source = board.places(static_cast<int>(id));
    SCOPED_TRACE(source.name());
    EXPECT_EQ(geometry.place_at(place.name_box.middle()), id);
    const auto meets = [&](const BoardGeometry::Place& other) {
      return other.name_box.meets(place.name_box);
    };
    EXPECT_EQ(std::ranges::count_if(geometry.places(), meets), 1);
    const auto terrain = std::ranges::count(place.marks, true, &BoardGeometry::Mark::is_terrain);
    EXPECT_EQ(terrain == 0, source.terrain().empty());
    EXPECT_EQ(std::ssize(place.marks) - terrain, source.features_size());
    for (const BoardGeometry::Mark& mark : place.marks) {
      EXPECT_GE(place.name_box.distance_to(mark.at), mark.size / 2);
      EXPECT_EQ(geometry.place_at(mark.at), id);
    }
  }
}

}  // namespace
}  // namespace redoubt
