#include "client/play/camera.hpp"

#include <gtest/gtest.h>

#include "common/base/random.hpp"

namespace redoubt {
namespace {

class ACamera : public testing::Test {
 protected:
  ACamera() { camera.set_viewport({{0, 50}, {1000, 700}}); }

  void settle() {
    for (int frame = 0; camera.advance(1.0 / 60); ++frame)
      ASSERT_LT(frame, 300) << "It never comes to rest.";
  }

  const Box board{{0, 0}, {20'000, 13'000}};
  Camera camera{board, 2000};
};

TEST_F(ACamera, StartsOnTheWholeBoardAndKeepsItWhenTheWindowChanges) {
  for (const Point corner : {Point{1000, 700}, {400, 900}, {0, 0}, {1920, 1080}}) {
    camera.set_viewport({{0, 0}, corner});
    const Box seen = camera.visible();
    EXPECT_TRUE(seen.low.x <= 0 && seen.low.y <= 0 && seen.high.x >= 20'000 &&
                seen.high.y >= 13'000);
    EXPECT_TRUE(camera.shows_whole_board());
  }
}

TEST_F(ACamera, KeepsThePointUnderTheCursorOnEveryFrameOfAZoom) {
  for (const Point cursor : {Point{130, 600}, {990, 60}, {500, 375}}) {
    camera.show_whole_board();
    settle();
    const Point held = camera.to_board(cursor);
    for (int notch = 0; notch < 6; ++notch) {
      camera.zoom_at(cursor, 1.25);
      for (int frame = 0; frame < 3; ++frame) {
        camera.advance(1.0 / 60);
        ASSERT_LT(length(camera.to_screen(held) - cursor), 1e-6);
      }
    }
    EXPECT_FALSE(camera.shows_whole_board());
  }
}

TEST_F(ACamera, GlidesOverSeveralFrames) {
  camera.glide_to({6000, 5000}, 3);
  EXPECT_TRUE(camera.advance(1.0 / 60));
  EXPECT_GT(length(camera.to_board({500, 375}) - Point{6000, 5000}), 1000);
  settle();
  EXPECT_LT(length(camera.to_board({500, 375}) - Point{6000, 5000}), 1e-6);
}

TEST_F(ACamera, MovesTheBoardExactlyWithADrag) {
  camera.glide_to(board.middle(), 3);
  settle();
  const Point before = camera.to_screen({9000, 6000});
  camera.drag({40, -25});
  EXPECT_LT(length(camera.to_screen({9000, 6000}) - before - Point{40, -25}), 1e-6);
}

TEST_F(ACamera, NeverLosesTheBoardOrPassesItsZoomLimits) {
  Random random(1);
  const auto any = [&](double reach) {
    return static_cast<double>(random.below(2001)) / 1000 * reach - reach;
  };
  for (int move = 0; move < 500; ++move) {
    if (move % 3 == 0) camera.zoom_at({500 + any(500), 375 + any(325)}, std::pow(4, any(1)));
    if (move % 3 == 1) camera.drag({any(5000), any(5000)});
    if (move % 7 == 2) camera.glide_to({any(1e6), any(1e6)});
    camera.advance(0.03);
    if (move % 10 == 0) settle();
    const Point middle = camera.visible().middle();
    ASSERT_TRUE(board.meets({middle, middle}));
    ASSERT_GE(camera.visible().size().y, 1999.999);
    ASSERT_LE(camera.visible().size().x, 20'300);
  }
}

TEST(GlobeCamera, TurnsWithADragForEverAndHidesTheFarSide) {
  Camera camera({{}, kFlatGlobe}, 1000, true);
  camera.set_viewport({{0, 0}, {800, 600}});
  camera.drag({0, 90});
  for (int turn = 0; turn < 200; ++turn) {
    const Point held = camera.to_board({400, 300});
    camera.drag({-20, 0});
    ASSERT_NEAR(length(camera.to_screen(held) - Point{380, 300}), 0, 0.5);
    ASSERT_NEAR(length(camera.to_screen(camera.to_board({530, 170})) - Point{530, 170}), 0, 1e-6);
    ASSERT_TRUE(camera.shows(held));
    ASSERT_FALSE(camera.shows({held.x + kFlatGlobe.x / 2, kFlatGlobe.y - held.y}));
  }
  EXPECT_FALSE(camera.is_over_board({20, 20}));
}

}  // namespace
}  // namespace redoubt
