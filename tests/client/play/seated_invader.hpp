// The West seat of a real match of Invasion against bots, with no window and no socket.
#pragma once

#include <gmock/gmock.h>

#include "client/play/selection_controller.hpp"
#include "server/simulation/random_play.hpp"
#include "tests/support/match/shipped_ruleset.hpp"
#include "tests/support/match/wired_seat.hpp"

namespace redoubt {

class SeatedInvader : public testing::Test {
 protected:
  static constexpr Seat kWest{1};

  static Header header_with_bots(const Ruleset& ruleset) {
    Header header = full_header(ruleset);
    for (const Seat seat : header.seats.ids()) {
      if (seat != kWest) header.seats[seat] = {.bot = "medium"};
    }
    return header;
  }

  /// Plays suggestions until West has this kind of decision.
  void play_until(const std::string& decision) {
    do {
      seat.play_suggestion();
    } while (
        link.catalogue().decisions(static_cast<int>(link.view().status.waiting.at(0).kind)).key() !=
        decision);
  }

  std::shared_ptr<const Ruleset> ruleset = shipped_ruleset("invasion", {{"rounds", 3}});
  FakeWorld world{ruleset, header_with_bots(*ruleset)};
  WiredSeat seat{world, kWest};
  SeatLink& link = seat.link;
  Planner& planner = link.planner();
};

}  // namespace redoubt
