#include <gmock/gmock.h>

#include "client/platform/desktop/desktop_platform.hpp"
#include "client/ui/painters/sprite_painter.hpp"
#include "client/ui/painters/star_field.hpp"
#include "client/ui/painters/star_territory.hpp"
#include "proto/board.pb.h"
#include "tests/client/ui/settled_galaxy.hpp"

namespace redoubt {
namespace {

/// Forty rows of forty stars, 100 apart, from (50, 50).
pb::Board lattice_of_stars() {
  pb::Board board;
  board.set_is_space(true);
  board.set_width(4000);
  board.set_height(4000);
  for (int star = 0; star < 1600; ++star) {
    pb::Point& centre = *board.add_places()->mutable_centre();
    centre.set_x(50 + star % 40 * 100);
    centre.set_y(50 + star / 40 * 100);
  }
  return board;
}

class Space : public testing::Test {
 protected:
  /// The colours of a frame's vertices, with so many pixels between neighbouring stars.
  std::vector<Colour> picture(const View& view, double apart) {
    const ImVec2 window{640, 480};
    Camera camera(geometry_.box(), 1);
    camera.set_viewport({{}, to_point(window)});
    camera.glide_to(geometry_.box().middle(), apart / 100 / camera.zoom());
    camera.advance(10);
    ui_.begin_frame(window, ui_.now() + 1);
    sprites_.show(view.pieces);
    sprites_.resize(star_unit(ui_, geometry_, camera) / camera.zoom());
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    {
      const Canvas canvas(ui_, list, camera);
      paint_space(canvas, geometry_, range_discs(geometry_, view));
      paint_stars(canvas, geometry_, legend_, view);
      paint_star_names(canvas, geometry_, legend_, view, sprites_);
      paint_sprites(canvas, legend_, sprites_on_screen(canvas, sprites_));
    }
    std::vector<Colour> colours;
    std::ranges::transform(list.VtxBuffer, std::back_inserter(colours), &ImDrawVert::col);
    ui_.end_frame();
    return colours;
  }

  BoardGeometry geometry_{lattice_of_stars()};
  PieceSprites sprites_{geometry_};
  Legend legend_{pb::Catalogue::default_instance()};
  DesktopPlatform platform_;
  Ui ui_{platform_, 1};
};

TEST_F(Space, TheNearestStarWithinReachIsPicked) {
  EXPECT_EQ(geometry_.place_at({110, 60}, 80), PlaceId{1});
  EXPECT_EQ(geometry_.place_at({90, 60}, 80), PlaceId{0});
  EXPECT_EQ(geometry_.place_at({90, 60}, 30), kNowhere);
}

TEST_F(Space, FleetsStandClearOfTheirStarAndEachOtherOrAlongTheirWay) {
  sprites_.show({{.id = PieceId{1}, .owner = Seat{0}},
                 {.id = PieceId{2}, .owner = Seat{1}},
                 {.id = PieceId{3}, .traits = Traits({{"along", 250}, {"waypoint", 4}})},
                 {.id = PieceId{4}, .traits = Traits({{"along", 250}, {"waypoint", -7}})}});
  for (const double radius : {5, 60}) {
    sprites_.resize(radius);
    const auto at = [&](std::uint32_t piece) { return sprites_.find(PieceId{piece})->spot.at; };
    EXPECT_GT(length(at(1) - Point{50, 50}), 1.5 * radius);
    EXPECT_GT(length(at(1) - at(2)), 2 * radius);
    EXPECT_EQ(at(3), (Point{150, 50}));
    EXPECT_EQ(at(4).y, at(1).y);
    EXPECT_EQ(sprites_.layout().piece_at(at(2) + Point{0, 0.9 * radius}), PieceId{2});
  }
}

TEST_F(Space, ASideHasOneMarkerAtAStarWithAllOfItsShipsCounted) {
  const auto fleet = [](std::uint32_t id, int owner, int kind, int ships) {
    return PieceView{
        PieceId{id}, KindId(kind), Seat(owner), PlaceId{820}, 0, Traits({{"badge", ships}})};
  };
  sprites_.show({fleet(1, 0, 0, 9), fleet(2, 0, 2, 3), fleet(3, 1, 2, 4), fleet(4, 0, 2, 5)});
  Camera camera(geometry_.box(), 1);
  camera.set_viewport({{}, {640, 480}});
  ui_.begin_frame({640, 480}, 1);
  const auto shown = sprites_on_screen({ui_, *ImGui::GetBackgroundDrawList(), camera}, sprites_);
  ui_.end_frame();
  ASSERT_EQ(shown.size(), 2);
  EXPECT_EQ(shown[0].count, 1);
  EXPECT_EQ(shown[1].piece.id, PieceId{4});
  EXPECT_EQ(shown[1].count, 3);
  EXPECT_EQ(shown[1].total, 17);
}

TEST_F(Space, SmallFleetsShrinkOnlyWhileManyAreInFlight) {
  std::vector<PieceView> fleets;
  const auto radii = [&](std::uint32_t count) {
    for (auto id = static_cast<std::uint32_t>(fleets.size()); id < count; ++id) {
      fleets.push_back(
          {.id = PieceId{id},
           .place = PlaceId{id},
           .traits = Traits({{"badge", id == 0 ? 40 : 1}, {"along", 250}, {"waypoint", 900}})});
    }
    sprites_.show(fleets);
    sprites_.resize(10);
    return std::pair(sprites_.find(PieceId{0})->goal.radius,
                     sprites_.find(PieceId{1})->goal.radius);
  };
  EXPECT_EQ(radii(4), std::pair(10.0, 10.0));
  EXPECT_EQ(radii(32), std::pair(10.0, 5.0));
}

TEST_F(Space, TwoSidesTerritoriesMeetHalfwayBetweenTheirStars) {
  const auto territories = territories_of(
      geometry_, {.places = {{PlaceId{0}, Seat{0}}, {PlaceId{1}, Seat{1}}, {PlaceId{2}}}});
  ASSERT_EQ(territories.size(), 2);
  EXPECT_NEAR(std::ranges::max(territories[0].corners, {}, &Point::x).x, 100, 1e-6);
  EXPECT_NEAR(std::ranges::min(territories[1].corners, {}, &Point::x).x, 100, 1e-6);
  EXPECT_GT(std::ranges::max(territories[1].corners, {}, &Point::x).x, 200);
}

TEST_F(Space, NothingOffScreenIsDrawn) {
  View view = settled_galaxy(geometry_, 3);
  const auto whole = picture(view, 80);
  const Box near = Box::around(geometry_.box().middle(), 900);
  const auto is_far = [&](PlaceId star) { return !geometry_.places()[star].box.meets(near); };
  EXPECT_GT(std::erase_if(view.places, [&](const PlaceView& each) { return is_far(each.id); }),
            800);
  std::erase_if(view.pieces, [&](const PieceView& each) { return is_far(each.place); });
  EXPECT_EQ(picture(view, 80), whole);
}

TEST_F(Space, AnUnexploredStarIsDrawnButLooksDifferentAtEveryZoom) {
  const View one_known{.places = {{PlaceId{0}}}};
  const View two_known{.places = {{PlaceId{0}}, {PlaceId{820}}}};
  for (const double apart : {12, 40, 200}) {
    EXPECT_EQ(picture(one_known, apart).size(), picture(two_known, apart).size());
    EXPECT_NE(picture(one_known, apart), picture(two_known, apart));
  }
}

}  // namespace
}  // namespace redoubt
