#include "common/view/wire.hpp"
#include "tests/server/match/timed_world.hpp"

namespace redoubt::timed {
namespace {

using testing::Each;
using testing::ElementsAre;

TEST(Clock, SendsDefaultOrdersForEachLateSeatAndOnlyThen) {
  FakeWorld world = arranged(spies::ruleset(), {.clock_s = 60});
  world.ask(world.seat(kRed), submit_frame(1, "a", spies::walk_to(1)));
  pass_time(world, kMinute - 1);
  EXPECT_EQ(world.state().step, 1U);
  pass_time(world, 1);
  EXPECT_THAT(inputs_of(world), ElementsAre("setup", "list", "timeout", "timeout"));
  EXPECT_EQ(world.actor().info().waited_ms(), 0U);
  EXPECT_EQ(world.actor().next_deadline(), 2 * kMinute + 10'000);
  expect_sound(world);
}

TEST(Clock, CanSeatABotInstead) {
  FakeWorld world = arranged(spies::ruleset(), {.clock_s = 60, .clock_seats_bot = true});
  for (const Seat seat : {kRed, kGreen}) world.ask(world.seat(seat), submit_frame(1, "a", {}));
  pass_time(world, kMinute);
  EXPECT_EQ(world.disk.header.seats[kBlue].bot, "medium");
  EXPECT_EQ(world.disk.header.seats[kRed].bot, "");
  EXPECT_EQ(world.state().progress.round, 2U);
}

TEST(Clock, OutlastsACrashAndIgnoresTheDate) {
  FakeWorld world = arranged(spies::ruleset(), {.clock_s = 60});
  pass_time(world, 20'000);
  world.crash();
  for (const std::int64_t offset : {60 * kMinute, -60 * kMinute}) {
    world.wall_offset = offset;
    pass_time(world, 0);
  }
  EXPECT_EQ(world.actor().info().waited_ms(), 20'000U);
  EXPECT_EQ(world.state().step, 0U);
  pass_time(world, 40'000);
  EXPECT_EQ(world.state().progress.round, 2U);
}

TEST(Clock, YieldsToAListThatWasAlreadyBeingSaved) {
  FakeWorld world = arranged(spies::ruleset(), {.clock_s = 60});
  for (const Seat seat : {kRed, kGreen}) world.ask(world.seat(seat), submit_frame(1, "a", {}));
  const ConnectionId blue = world.seat(kBlue);
  world.clock = kMinute;
  world.actor().receive(blue, submit_frame(1, "a", {}));
  pass_time(world, 0);
  EXPECT_THAT(inputs_of(world), ElementsAre("setup", "list", "list", "list"));
}

TEST(Clock, KeepsItsSeatFromBeingAbsentWhileItHasTimeLeft) {
  constexpr std::uint32_t kThreeDays = 3 * 24 * 3600;
  FakeWorld world = arranged(spies::ruleset(), {.clock_s = kThreeDays, .absence_s = 600});
  pass_time(world, (kThreeDays - 1) * std::int64_t{1000});
  EXPECT_EQ(change_seat(world, world.seat(kRed), pb::ChangeSeat::HAND_TO_BOT, kBlue), "not_absent");
}

TEST(Clock, CoversAWholeTurnAndShowsSpectatorsNoPause) {
  const auto ruleset =
      shipped_ruleset("frontier", {{"factions", 2}, {"columns", 20}, {"rows", 16}});
  FakeWorld world = arranged(ruleset, {.clock_s = 60});
  const ConnectionId watcher = world.seat(kSpectator);
  const ConnectionId red = world.seat(kRed);
  pass_time(world, 45'000);
  world.inbox.clear();
  const Commands pause{{ruleset->catalogue().decisions(0).pause()}};
  ASSERT_TRUE(world.ask(red, submit_frame(1, "a", pause)).has_accepted());
  EXPECT_THAT(world.inbox[watcher], testing::IsEmpty());
  world.crash();
  EXPECT_EQ(world.actor().info().waited_ms(), 45'000U);
  pass_time(world, 15'000);
  EXPECT_THAT(inputs_of(world), ElementsAre("setup", "list", "timeout"));
}

TEST(Clock, AllowsTimeToWatchEachBotsTurn) {
  const auto ruleset = shipped_ruleset("invasion");
  Header header = full_header(*ruleset);
  header.arrangement.clock_s = 60;
  for (const Seat seat : {Seat{1}, Seat{2}, Seat{3}}) header.seats[seat].bot = "simple";
  FakeWorld world(ruleset, header);
  const ConnectionId defender = world.seat(kRed);
  world.ask(defender,
            submit_frame(1, "a", world.state().position->outlook(kRed)->default_orders()));
  ASSERT_TRUE(world.state().waits_for(kRed));
  EXPECT_EQ(world.inbox[defender].back().beacon().grace_ms(), 40'000U);
  EXPECT_EQ(world.actor().next_deadline(), 100'000);
}

TEST(Clock, PlaysTheLastLegalDraftAndTellsItsPlayer) {
  for (const bool seats_bot : {false, true}) {
    FakeWorld world = arranged(spies::ruleset(), {.clock_s = 60, .clock_seats_bot = seats_bot});
    const ConnectionId red = world.seat(kRed);
    const auto keep = [&](const Commands& draft) {
      pb::ClientFrame frame;
      frame.mutable_keep_draft()->set_decision(1);
      to_wire(draft, *frame.mutable_keep_draft()->mutable_draft());
      return world.ask(red, frame).has_done();
    };
    EXPECT_TRUE(keep(spies::walk_to(1)) && keep(spies::walk_to(11)) && !keep(spies::walk_to(6)));
    pass_time(world, kMinute);
    EXPECT_EQ(read_commands(world.disk.steps.at(1).commands), spies::walk_to(11));
    EXPECT_EQ(std::ranges::count_if(world.inbox[red],
                                    [](const auto& frame) { return frame.chat().urgent(); }),
              1);
    EXPECT_EQ(world.disk.header.seats[kRed].bot, "");
    expect_sound(world);
  }
}

TEST(Clock, ShorterThanAMinuteIsRefused) {
  pb::Create create;
  create.set_token(token_of(kRed));
  create.mutable_arrangement()->set_clock_s(59);
  EXPECT_EQ(new_header(*spies::ruleset(), create).error().code, "bad_arrangement");
}

}  // namespace
}  // namespace redoubt::timed
