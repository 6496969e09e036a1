#include "client/matches/hot_seat.hpp"

#include <array>

#include <gtest/gtest.h>

namespace redoubt {
namespace {

constexpr LocalSeat kIdle{};
constexpr LocalSeat kDeciding{.must_decide = true};
constexpr LocalSeat kCatchingUp{.has_unshown_events = true};

TEST(HotSeat, NeverHidesTheBoardFromALonePlayer) {
  HotSeat screen;
  screen.update(std::array{kIdle}, false);
  EXPECT_EQ(screen.shown(), 0);
}

TEST(HotSeat, ShowsNobodysBoardUntilItIsClaimed) {
  HotSeat screen;
  screen.update(std::array{kIdle, kIdle}, false);
  EXPECT_FALSE(screen.shown() || screen.called());
  screen.update(std::array{kIdle, kDeciding}, false);
  screen.update(std::array{kDeciding, kDeciding}, false);
  EXPECT_FALSE(screen.shown());
  EXPECT_EQ(screen.called(), 1);
}

TEST(HotSeat, PassesOnOnlyWhenThePlayerHasSeenAllAndAnotherIsWaitedFor) {
  HotSeat screen;
  screen.show(0);
  for (const auto& seats : {std::array{kDeciding, kDeciding}, std::array{kCatchingUp, kDeciding},
                            std::array{kIdle, kIdle}}) {
    screen.update(seats, false);
    EXPECT_EQ(screen.shown(), 0);
  }
  screen.update(std::array{kIdle, kDeciding}, false);
  EXPECT_FALSE(screen.shown());
  EXPECT_EQ(screen.called(), 1);
}

TEST(HotSeat, PassesOnOnceASealedListIsInThoughItsDecisionStaysOpen) {
  Status status{.waiting = {{Seat{0}}, {Seat{1}}}, .decision = 3};
  const auto seats = [&] {
    return std::array{LocalSeat{must_decide(Seat{0}, status)},
                      LocalSeat{must_decide(Seat{1}, status)}};
  };
  HotSeat screen;
  screen.show(0);
  screen.update(seats(), false);
  EXPECT_EQ(screen.shown(), 0);
  status.waiting[0].ready = true;
  screen.update(seats(), false);
  EXPECT_FALSE(screen.shown());
  EXPECT_EQ(screen.called(), 1);
}

TEST(HotSeat, ShowsAFinishedMatchAtOnce) {
  HotSeat screen;
  screen.update(std::array{kIdle, kIdle}, true);
  EXPECT_EQ(screen.shown(), 0);
}

TEST(HotSeat, PassesBetweenAlliesWithoutHidingTheBoard) {
  HotSeat screen;
  std::array seats{LocalSeat{.team = "invaders"},
                   LocalSeat{.must_decide = true, .team = "invaders"},
                   LocalSeat{.team = "defence"}};
  screen.update(std::span(seats).first(2), false);
  EXPECT_EQ(screen.shown(), 1);
  std::swap(seats[0].must_decide, seats[1].must_decide);
  screen.update(seats, false);
  EXPECT_EQ(screen.shown(), 0);
  std::swap(seats[0].must_decide, seats[2].must_decide);
  screen.update(seats, false);
  EXPECT_FALSE(screen.shown());
}

}  // namespace
}  // namespace redoubt
