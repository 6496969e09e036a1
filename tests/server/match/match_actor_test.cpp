#include <algorithm>
#include <array>

#include <gmock/gmock.h>

#include "common/view/changes.hpp"
#include "common/view/hash.hpp"
#include "common/view/wire.hpp"
#include "server/match/step_json.hpp"
#include "server/simulation/fake_world.hpp"
#include "tests/support/match/spies.hpp"

namespace redoubt {
namespace {

using spies::walk_to;
using testing::ElementsAre;
using testing::IsEmpty;

FakeWorld running_spies(const Settings& settings = {}, std::uint32_t places = spies::kRing) {
  const auto ruleset = spies::ruleset(settings, places);
  return {ruleset, full_header(*ruleset)};
}

std::string bytes_in(const std::deque<pb::ServerFrame>& frames) {
  std::string bytes;
  for (const auto& frame : frames) bytes += frame.SerializeAsString();
  return bytes;
}

class RunningMatch : public testing::Test {
 protected:
  std::string refusal_of(ConnectionId connection, const pb::ClientFrame& frame) {
    return world.ask(connection, frame).refused().code();
  }

  /// Red and green meet, and so roll dice.
  void play_round(std::uint32_t decision) {
    for (const ConnectionId connection : {red, green})
      world.ask(connection, submit_frame(decision, "a", walk_to(1)));
    world.ask(blue, submit_frame(decision, "a", {}));
  }

  FakeWorld world = running_spies();
  ConnectionId red = world.seat(Seat{0});
  ConnectionId green = world.seat(Seat{1});
  ConnectionId blue = world.seat(Seat{2});
};

TEST_F(RunningMatch, NothingLeavesBeforeTheCommitAndReadsUseTheCommittedState) {
  world.inbox.clear();
  world.actor().receive(red, submit_frame(1, "a", walk_to(1)));
  EXPECT_THAT(world.inbox, IsEmpty());
  world.actor().tick();
  EXPECT_EQ(world.inbox[red].back().beacon().revision(), 1U);

  world.finish_save(true);
  EXPECT_EQ(world.inbox[red].back().accepted().id(), "a");
  EXPECT_EQ(world.inbox[green].back().delta().revision(), 2U);
}

TEST_F(RunningMatch, AFailedSaveRefusesTheListAndChangesNothingAndTheRetryWorks) {
  world.inbox.clear();
  world.actor().receive(red, submit_frame(1, "a", walk_to(1)));
  world.finish_save(false);
  EXPECT_EQ(world.inbox[red].back().refused().code(), "not_saved");
  EXPECT_THAT(world.inbox[green], IsEmpty());
  EXPECT_EQ(world.state().step, 0U);
  EXPECT_TRUE(world.ask(red, submit_frame(1, "a", walk_to(1))).has_accepted());
}

TEST_F(RunningMatch, AResendAcrossARestartHasOneEffectTheSameDiceAndTheFirstReply) {
  world.ask(red, submit_frame(1, "a", walk_to(1)));
  world.ask(blue, submit_frame(1, "a", {}));
  world.actor().receive(green, submit_frame(1, "a", walk_to(1)));
  const std::string lost_rolls = world.saves.front().commit.step->rolls;
  ASSERT_EQ(read_rolls(lost_rolls).size(), 2U);

  world.crash();
  const auto first = world.ask(world.seat(Seat{1}), submit_frame(1, "a", walk_to(1)));
  EXPECT_EQ(world.disk.steps.back().rolls, lost_rolls);
  world.crash();
  const auto again = world.ask(world.seat(Seat{1}), submit_frame(1, "a", walk_to(1)));
  EXPECT_THAT(first.accepted().outcomes(), ElementsAre(0));
  EXPECT_EQ(again.SerializeAsString(), first.SerializeAsString());
  EXPECT_EQ(world.disk.steps.size(), 4U);
}

TEST_F(RunningMatch, AnAnswerToAClosedOrUnknownDecisionIsRefused) {
  play_round(1);
  EXPECT_EQ(refusal_of(red, submit_frame(1, "late", {})), "decision_closed");
  EXPECT_EQ(refusal_of(red, submit_frame(3, "early", {})), "unknown_decision");
  EXPECT_EQ(refusal_of(red, preview_request(1, {})), "decision_closed");
  EXPECT_EQ(world.state().step, 3U);
}

TEST_F(RunningMatch, ASealedListCanBeReplacedAndALateRetryOfTheFirstDoesNotBringItBack) {
  world.ask(red, submit_frame(1, "first", walk_to(1)));
  world.ask(red, submit_frame(1, "second", walk_to(11)));
  EXPECT_TRUE(world.ask(red, submit_frame(1, "first", walk_to(1))).has_accepted());
  world.crash();
  pb::ClientFrame request;
  request.mutable_get_snapshot();
  EXPECT_EQ(from_wire(world.ask(world.seat(Seat{0}), request).snapshot().sealed()), walk_to(11));
  EXPECT_THAT(world.ask(world.seat(Seat{1}), request).snapshot().sealed(), IsEmpty());
}

TEST_F(RunningMatch, ReplacingASealedListTellsTheOthersNothing) {
  world.ask(red, submit_frame(1, "first", walk_to(1)));
  world.inbox.clear();
  world.ask(red, submit_frame(1, "second", walk_to(11)));
  EXPECT_THAT(world.inbox[green], IsEmpty());
}

TEST_F(RunningMatch, PreviewsAndSuggestionsChangeNothingAndReachNobodyElse) {
  world.inbox.clear();
  pb::ClientFrame suggest;
  suggest.mutable_suggest()->set_decision(1);
  EXPECT_TRUE(world.ask(red, preview_request(1, walk_to(1))).has_previewed());
  EXPECT_EQ(refusal_of(red, preview_request(1, walk_to(5))), "too_far");
  EXPECT_EQ(world.ask(red, suggest).suggested().draft_size(), 1);
  EXPECT_EQ(bytes_in(world.inbox[red]) + bytes_in(world.inbox[green]), "");
  EXPECT_EQ(world.disk.steps.size(), 1U);
}

TEST_F(RunningMatch, BadRequestsAreRefusedByName) {
  EXPECT_EQ(refusal_of(red, submit_frame(1, "", {})), "bad_submission_id");
  EXPECT_EQ(refusal_of(red, submit_frame(1, "a\nb", {})), "bad_submission_id");
  EXPECT_EQ(refusal_of(red, submit_frame(1, "a", Commands(2001))), "too_many_commands");
  EXPECT_EQ(refusal_of(red, join_frame(Seat{1})), "already_joined");
  EXPECT_EQ(refusal_of(world.connect(), submit_frame(1, "a", {})), "not_joined");
  EXPECT_EQ(refusal_of(world.seat(kSpectator), submit_frame(1, "a", {})), "not_seated");
}

TEST_F(RunningMatch, OneConnectionCannotQueueWithoutEnd) {
  for (int i = 0; i < 9; ++i) world.actor().receive(red, submit_frame(1, std::to_string(i), {}));
  EXPECT_EQ(world.inbox[red].back().refused().code(), "busy");
  world.settle();
  EXPECT_EQ(world.state().step, 8U);
}

TEST_F(RunningMatch, OnlyADifferenceAtAnEqualRevisionIsReported) {
  pb::ClientFrame request;
  request.mutable_get_snapshot()->set_hash(123);
  world.ask(red, request);
  EXPECT_THAT(world.incidents, IsEmpty());
  request.mutable_get_snapshot()->set_revision(1);
  world.ask(red, request);
  EXPECT_THAT(world.incidents, ElementsAre(Incident::kHashMismatch));
}

TEST_F(RunningMatch, TheSeedAndTheWholeTruthComeOnlyAtTheEnd) {
  pb::ClientFrame truth;
  truth.mutable_get_history()->set_everything(true);
  for (std::uint32_t round = 1; round <= 8; ++round) {
    EXPECT_EQ(world.actor().info().seed(), "");
    EXPECT_EQ(refusal_of(red, truth), "not_finished");
    play_round(round);
  }
  EXPECT_EQ(world.inbox[red].back().match().seed(), to_hex(world.disk.header.seed));
  EXPECT_EQ(world.ask(red, truth).history().deltas_size(), 25);
  EXPECT_EQ(world.disk.header.phase, Phase::kFinished);
}

TEST_F(RunningMatch, TheOthersHearWhenASeatsLastConnectionGoes) {
  const ConnectionId second = world.seat(Seat{0});
  world.inbox.clear();
  world.actor().leave(red);
  EXPECT_THAT(world.inbox[green], IsEmpty());
  world.actor().leave(second);
  EXPECT_FALSE(world.inbox[green].at(0).match().seats(0).present());
  EXPECT_TRUE(world.inbox[green].at(0).match().seats(1).present());
}

TEST(MatchActor, SeatsThatSubmitAtOnceInAnyOrderGetOneResult) {
  const std::array lists{walk_to(1), walk_to(1), walk_to(8)};
  std::array<std::uint8_t, 3> order{0, 1, 2};
  std::optional<Save> first;
  do {
    FakeWorld world = running_spies();
    const std::array guests{world.seat(Seat{0}), world.seat(Seat{1}), world.seat(Seat{2})};
    for (const auto seat : order)
      world.actor().receive(guests[seat], submit_frame(1, "a", lists[seat]));
    world.settle();
    ASSERT_EQ(world.state().progress.round, 2U);
    if (!first) first = world.state().encode();
    EXPECT_EQ(world.state().encode(), *first);
  } while (std::ranges::next_permutation(order).found);
}

TEST(MatchActor, AMatchWhoseInvariantsFailIsSetAsideAsItWas) {
  FakeWorld world = running_spies({{"break_in", 2}});
  for (const Seat seat : {Seat{0}, Seat{1}}) world.ask(world.seat(seat), submit_frame(1, "a", {}));
  const ConnectionId last = world.seat(Seat{2});
  EXPECT_EQ(world.ask(last, submit_frame(1, "a", {})).refused().code(), "set_aside");
  EXPECT_EQ(world.disk.header.phase, Phase::kSetAside);
  EXPECT_EQ(world.disk.header.note, "A spy has vanished.");
  EXPECT_EQ(world.disk.steps.size(), 3U);
  EXPECT_EQ(world.ask(last, submit_frame(1, "b", {})).refused().code(), "set_aside");
  EXPECT_THAT(world.incidents, ElementsAre(Incident::kSetAside));
}

TEST(MatchActor, ALargeSnapshotComesInPagesOfOneRevisionWhilePlayGoesOn) {
  FakeWorld world = running_spies({}, 4500);
  const ConnectionId reader = world.seat(Seat{0});
  const ConnectionId mover = world.seat(Seat{1});
  const Feed at_first = world.state().feed(Seat{0});
  pb::ClientFrame request;
  request.mutable_get_snapshot();
  View view;
  int pages = 0;
  do {
    const pb::Snapshot page = world.ask(reader, request).snapshot();
    EXPECT_EQ(page.revision(), at_first.counters.revision);
    pb::Changes changes;
    *changes.mutable_set() = page.view();
    apply_changes(changes, view);
    request.mutable_get_snapshot()->set_from(page.next());
    world.ask(mover, submit_frame(1, std::to_string(++pages), {}));
  } while (request.get_snapshot().from() != 0);
  EXPECT_EQ(pages, 3);
  EXPECT_EQ(hash_of(view), at_first.hash);
}

}  // namespace
}  // namespace redoubt
