#include "client/link/seat_link.hpp"

#include <list>
#include <set>

#include <gmock/gmock.h>

#include "client/link/match_audit.hpp"
#include "server/simulation/random_play.hpp"
#include "tests/support/match/shipped_ruleset.hpp"
#include "tests/support/match/spies.hpp"
#include "tests/support/match/wired_seat.hpp"

namespace redoubt {
namespace {

class LinkedSpies : public testing::Test {
 protected:
  /// Red stays where it is, and green comes to meet it.
  void play_round() {
    const std::uint32_t decision = world.state().progress.round;
    const std::uint32_t next = decision == 1 ? 1 : 0;
    world.ask(green, submit_frame(decision, "a", spies::walk_to(next)));
    world.ask(blue, submit_frame(decision, "a", {}));
    world.ask(also_red, submit_frame(decision, "a", {}));
    red.exchange();
  }

  void beacon() {
    world.actor().tick();
    red.exchange();
  }

  MatchAudit::Finding audit_of_whole_match() {
    while (!world.state().progress.result) play_round();
    MatchAudit audit(red.link, nullptr);
    audit.update();
    red.connect();
    audit.update();
    red.exchange();
    return audit.dice().value();
  }

  View true_view() const { return world.state().feed(Seat{0}).view(); }

  std::shared_ptr<const Ruleset> ruleset = spies::ruleset();
  FakeWorld world{ruleset, full_header(*ruleset)};
  ConnectionId also_red = world.seat(Seat{0});
  ConnectionId green = world.seat(Seat{1});
  ConnectionId blue = world.seat(Seat{2});
  WiredSeat red{world, Seat{0}};
};

TEST_F(LinkedSpies, DeltasAloneKeepItInStep) {
  play_round();
  beacon();
  EXPECT_EQ(red.link.view(), true_view());
  EXPECT_EQ(red.link.sync().snapshots_requested(), 0U);
}

TEST_F(LinkedSpies, OneBeaconMendsLostDeltasAndTheLog) {
  red.tamper = [](pb::ServerFrame& frame) { frame.clear_delta(); };
  for (int round = 0; round < 3; ++round) play_round();
  EXPECT_NE(red.link.view(), true_view());
  beacon();
  EXPECT_EQ(red.link.view(), true_view());
  EXPECT_EQ(red.link.log().entries().size(), 4U);
  EXPECT_THAT(world.incidents, testing::IsEmpty());
}

TEST_F(LinkedSpies, ADamagedViewIsMendedAtOnceAndKeepsItsDraft) {
  red.link.planner().draft().append(spies::walk_to(11));
  red.tamper = [](pb::ServerFrame& frame) {
    if (frame.has_delta()) frame.mutable_delta()->mutable_changes()->add_gone_places(3);
  };
  world.ask(green, submit_frame(1, "a", {}));
  red.exchange();
  EXPECT_EQ(red.link.view(), true_view());
  EXPECT_EQ(red.link.planner().draft().commands(), spies::walk_to(11));
  EXPECT_THAT(world.incidents, testing::ElementsAre(Incident::kHashMismatch));
}

TEST_F(LinkedSpies, ADifferenceThatSnapshotsDoNotMendBacksOff) {
  red.tamper = [](pb::ServerFrame& frame) {
    if (frame.has_snapshot()) frame.mutable_snapshot()->mutable_view()->clear_pieces();
  };
  red.connect();
  for (int i = 0; i < 100; ++i) beacon();
  EXPECT_FALSE(red.link.sync().agrees());
  EXPECT_THAT(red.link.sync().snapshots_requested(),
              testing::AllOf(testing::Gt(2U), testing::Lt(8U)));
}

TEST_F(LinkedSpies, OnlyOnePreviewIsInFlightAndTheLastEditGetsOne) {
  Planner& planner = red.link.planner();
  for (const std::uint32_t place : {1, 0, 11}) {
    planner.draft().replace(spies::walk_to(place));
    planner.refresh();
  }
  EXPECT_EQ(red.outbox.size(), 1U);
  red.exchange();
  ASSERT_TRUE(planner.is_preview_current());
  EXPECT_EQ(planner.preview()->projected.pieces.at(0).place, PlaceId{11});
}

TEST_F(LinkedSpies, ARefusedListStaysInTheDraftWithItsReason) {
  Planner& planner = red.link.planner();
  planner.draft().append(spies::walk_to(6));
  planner.submit();
  red.exchange();
  EXPECT_EQ(planner.refusal()->index, 0U);
  EXPECT_EQ(planner.preview()->refusal, planner.refusal());
  EXPECT_EQ(planner.draft().commands(), spies::walk_to(6));
}

TEST_F(LinkedSpies, ANewClientGetsItsSealedListBackAsItsDraft) {
  world.ask(also_red, submit_frame(1, "a", spies::walk_to(11)));
  EXPECT_EQ(WiredSeat(world, Seat{0}).link.planner().draft().commands(), spies::walk_to(11));
}

TEST_F(LinkedSpies, ThePlayerChecksTheDiceItWasShown) {
  EXPECT_THAT(audit_of_whole_match().words, testing::StartsWith("All 14 rolls follow"));
}

TEST_F(LinkedSpies, ARollThatTheHostAlteredFailsThatCheck) {
  red.tamper = [](pb::ServerFrame& frame) {
    if (frame.delta().events().empty()) return;
    pb::Roll& roll = *frame.mutable_delta()->mutable_events(0)->mutable_rolls(0);
    roll.set_value(roll.value() % 6 + 1);
  };
  EXPECT_THAT(audit_of_whole_match().words, testing::HasSubstr("differs from the finished match"));
}

TEST_F(LinkedSpies, ASecondWindowOnASeatShowsEachListThatTheFirstSeals) {
  for (const Commands& list : {spies::walk_to(11), spies::walk_to(1), Commands{}}) {
    world.ask(also_red, submit_frame(1, std::to_string(world.state().step), list));
    red.exchange();
    EXPECT_EQ(red.link.planner().draft().commands(), list);
    EXPECT_TRUE(red.link.planner().is_draft_as_sent());
  }
}

TEST(SeatLink, UnderAClockKeepsItsLatestLegalDraftWithTheServer) {
  const auto ruleset = spies::ruleset();
  Header header = full_header(*ruleset);
  header.arrangement.clock_s = 60;
  FakeWorld world(ruleset, header);
  WiredSeat red(world, Seat{0});
  for (const std::uint32_t place : {1, 11, 6}) {
    red.link.planner().draft().replace(spies::walk_to(place));
    red.exchange();
  }
  world.clock += 60'000;
  world.actor().tick();
  world.settle();
  red.exchange();
  EXPECT_EQ(red.link.view().pieces.at(0).place, PlaceId{11});
  EXPECT_THAT(red.link.take_notice(), testing::HasSubstr("ran out of time"));
}

TEST(SeatLink, ALargeBoardAndViewArriveWholeAndTheBoardOnlyOnce) {
  const auto ruleset = spies::ruleset({}, 9000);
  FakeWorld world(ruleset, full_header(*ruleset));
  WiredSeat red(world, Seat{0});
  EXPECT_EQ(red.link.board()->SerializeAsString(), ruleset->edition->board_bytes);
  red.connect();
  EXPECT_EQ(red.board_pages, 3);
  EXPECT_EQ(red.link.view(), world.state().feed(Seat{0}).view());
}

TEST(SeatLink, ADraftSurvivesARestartInEveryKindOfDecisionAndEditsReachNobodyElse) {
  const auto ruleset = shipped_ruleset("invasion", {{"rounds", 2}});
  FakeWorld world(ruleset, full_header(*ruleset));
  std::list<WiredSeat> seats;
  for (const Seat seat : world.disk.header.seats.ids()) seats.emplace_back(world, seat);
  std::set<std::uint32_t> kinds;
  Random random(1);

  while (!world.state().progress.result) {
    const Pending pending = world.state().progress.pending[0];
    WiredSeat& seat = *std::next(seats.begin(), index_of(pending.seat));
    Planner& planner = seat.link.planner();
    seat.exchange();
    if (kinds.insert(pending.kind).second) {
      const ConnectionId watcher = world.seat(kSpectator);
      const std::size_t steps = world.disk.steps.size();
      planner.suggest();
      for (int edit = 0; edit < 12; ++edit) {
        seat.exchange();
        if (edit % 3 == 0) planner.draft().erase(random.below(3));
        if (edit % 3 == 1) planner.draft().undo();
        if (edit == 5) planner.draft().redo();
      }
      EXPECT_THAT(world.inbox[watcher], testing::IsEmpty());
      EXPECT_EQ(world.disk.steps.size(), steps);

      const Commands draft = planner.draft().commands();
      ASSERT_THAT(draft, testing::Not(testing::IsEmpty()));
      world.crash();
      for (WiredSeat& each : seats) each.connect();
      EXPECT_EQ(planner.draft().commands(), draft);
      EXPECT_TRUE(planner.is_preview_current());
    }
    seat.play_suggestion();
    ASSERT_EQ(planner.refusal(), std::nullopt);
  }
  EXPECT_EQ(std::ssize(kinds), ruleset->catalogue().decisions_size());
}

}  // namespace
}  // namespace redoubt
