#include "client/play/gestures.hpp"

#include <gtest/gtest.h>

namespace redoubt {
namespace {

std::vector<Gesture> gestures_of(const std::vector<Pointer>& frames) {
  GestureRecogniser recogniser;
  std::vector<Gesture> all;
  for (const Pointer& frame : frames) {
    for (const Gesture& gesture : recogniser.feed(frame, 5)) all.push_back(gesture);
  }
  return all;
}

Pointer down(double x, double y) { return {.at = {x, y}, .primary = true, .over_board = true}; }
Pointer up(double x, double y) { return {.at = {x, y}, .over_board = true}; }

Pointer on_panel(Pointer pointer) {
  pointer.over_board = false;
  return pointer;
}

TEST(Gestures, APressThatOnlyTremblesIsATapWhereItBegan) {
  const auto gestures = gestures_of({down(10, 10), down(13, 12), up(12, 13)});
  ASSERT_EQ(gestures.size(), 1U);
  EXPECT_EQ(std::get<Tap>(gestures[0]).at, (Point{10, 10}));
}

TEST(Gestures, ADragLosesNoneOfItsWayAndIsNoTapEvenIfItComesBack) {
  const auto gestures = gestures_of({down(10, 10), down(13, 10), down(40, 10), up(10, 10)});
  ASSERT_EQ(gestures.size(), 2U);
  EXPECT_EQ(std::get<Drag>(gestures[0]).by, (Point{30, 0}));
  EXPECT_EQ(std::get<Drag>(gestures[1]).by, (Point{-30, 0}));
}

TEST(Gestures, WhatBeginsOnAPanelNeverReachesTheBoard) {
  EXPECT_TRUE(gestures_of({on_panel(down(10, 10)), up(10, 10)}).empty());
  EXPECT_TRUE(gestures_of({on_panel(down(10, 10)), down(90, 10), up(90, 10)}).empty());
  EXPECT_TRUE(gestures_of({{.wheel = 1}}).empty());
}

TEST(Gestures, ADragGoesOnOverAPanel) {
  EXPECT_EQ(gestures_of({down(10, 10), on_panel(down(90, 10)), on_panel(up(90, 10))}).size(), 1U);
}

TEST(Gestures, ShiftMakesALassoOfADragAndTheOtherButtonDismisses) {
  Pointer shifted = down(50, 10);
  shifted.extends = true;
  const auto gestures = gestures_of(
      {shifted, down(20, 40), up(10, 60), {.secondary = true, .over_board = true}, up(0, 0)});
  ASSERT_EQ(gestures.size(), 2U);
  EXPECT_EQ(std::get<Lasso>(gestures[0]).box.low, (Point{10, 10}));
  EXPECT_EQ(std::get<Lasso>(gestures[0]).box.high, (Point{50, 60}));
  EXPECT_TRUE(std::holds_alternative<Dismiss>(gestures[1]));
}

TEST(Gestures, ADragFromAPieceCarriesItAndLeavesTheBoardStill) {
  Pointer on_piece = down(10, 10);
  on_piece.over_piece = true;
  const auto gestures = gestures_of({on_piece, down(40, 10), down(50, 10), up(60, 10)});
  ASSERT_EQ(gestures.size(), 2U);
  EXPECT_EQ(std::get<Grab>(gestures[0]).at, (Point{10, 10}));
  EXPECT_EQ(std::get<Drop>(gestures[1]).at, (Point{60, 10}));
  EXPECT_FALSE(
      std::get<Drop>(gestures_of({on_piece, down(40, 10), on_panel(up(90, 10))}).at(1)).at);
  EXPECT_TRUE(std::holds_alternative<Tap>(gestures_of({on_piece, up(11, 10)}).at(0)));
}

}  // namespace
}  // namespace redoubt
