#include "client/link/counter_history.hpp"

#include <gmock/gmock.h>

#include "tests/client/play/seated_invader.hpp"

namespace redoubt {
namespace {

using ACounterHistory = SeatedInvader;

TEST_F(ACounterHistory, HasEachSidesCitiesAtTheEndOfEachRound) {
  const auto own_cities = [&] {
    return std::ranges::find(link.view().counters, kWest, &Counter::side)->value;
  };
  // West moves first, so a round has just ended whenever its own turn begins.
  CounterHistory::Values expected{{0, 0}};
  while (!link.view().status.result) {
    const std::uint32_t round = link.view().status.round;
    seat.play_suggestion();
    expected[round] = own_cities();
  }
  const CounterHistory history(link.requests(), first_counter_of_a_side(link.view())->label);
  seat.exchange();
  ASSERT_TRUE(history.is_loaded());
  EXPECT_EQ(history.sides().at(kWest), expected);
  EXPECT_EQ(history.most(), 30);
}

}  // namespace
}  // namespace redoubt
