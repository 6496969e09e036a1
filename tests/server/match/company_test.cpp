#include <gmock/gmock.h>

#include "common/view/changes.hpp"
#include "server/match/rematch.hpp"
#include "server/simulation/fake_world.hpp"
#include "tests/support/match/shipped_ruleset.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;

TEST(Ready, ALobbyWaitsForItUntilThatPlayerLeaves) {
  const auto ruleset = shipped_ruleset("invasion");
  for (const bool leaves : {false, true}) {
    FakeWorld world(ruleset, open_header(*ruleset));
    const ConnectionId first = world.seat(Seat{0});
    pb::ClientFrame frame;
    frame.mutable_change_seat()->set_action(pb::ChangeSeat::NOT_READY);
    world.ask(first, frame);
    for (const Seat seat : {Seat{1}, Seat{2}, Seat{3}}) world.seat(seat);
    EXPECT_EQ(world.disk.header.phase, Phase::kLobby);
    EXPECT_TRUE(world.actor().info().seats(0).not_ready());
    frame.mutable_change_seat()->set_action(pb::ChangeSeat::READY);
    leaves ? world.actor().leave(first) : world.actor().receive(first, frame);
    world.actor().tick();
    world.settle();
    EXPECT_EQ(world.disk.header.phase, Phase::kRunning);
  }
}

/// A letter for each seat's person, and a dot for a bot.
std::string after_swap(const std::string& holders) {
  const auto ruleset = shipped_ruleset("invasion");
  Header header = full_header(*ruleset);
  for (const Seat seat : header.seats.ids()) {
    const std::string holder(1, holders[index_of(seat)]);
    header.seats[seat].key_hashes = {sha256(holder)};
    if (holder == ".") header.seats[seat] = {.bot = "easy"};
  }
  const Header next = rematch_header(*ruleset, header, {}, true);
  std::string swapped;
  for (const Seat earlier : earlier_seats(*ruleset, header, true)) {
    EXPECT_EQ(next.seats[static_cast<Seat>(swapped.size())].bot, header.seats[earlier].bot);
    swapped += holders[index_of(earlier)];
  }
  return swapped;
}

TEST(Rematch, SwapsTeamsWhereTheyFitAndElseMovesEveryoneOn) {
  EXPECT_EQ(after_swap("A..."), ".A..");
  EXPECT_EQ(after_swap("..A."), "A...");
  EXPECT_EQ(after_swap("A.B."), "B.A.");
  EXPECT_EQ(after_swap("ABBB"), "BAAA");
  EXPECT_EQ(after_swap("ABCD"), "BCDA");
  EXPECT_EQ(after_swap(".AB."), "AB..");
}

class Watching : public testing::Test {
 protected:
  static Header two_rounds_late(const Ruleset& ruleset) {
    Header header = full_header(ruleset);
    header.arrangement.late_rounds = 2;
    return header;
  }

  ConnectionId watch_as(const std::string& name) {
    const ConnectionId connection = world.seat(kSpectator);
    pb::ClientFrame frame;
    frame.mutable_name_spectator()->set_name(name);
    world.ask(connection, frame);
    return connection;
  }

  std::ptrdiff_t lines_sent(ConnectionId connection) {
    return std::ranges::count_if(world.inbox[connection], &pb::ServerFrame::has_chat);
  }

  void play_to_round(std::uint32_t round) {
    while (world.state().progress.round < round) {
      const Seat seat = world.state().progress.pending[0].seat;
      world.ask(world.seat(seat),
                submit_frame(world.state().open_decision(seat), "a",
                             world.state().position->outlook(seat)->default_orders()));
    }
  }

  std::shared_ptr<const Ruleset> ruleset = shipped_ruleset("invasion");
  FakeWorld world{ruleset, two_rounds_late(*ruleset)};
  ConnectionId player = world.seat(Seat{1});
};

TEST_F(Watching, SpectatorsAreListedAndOnlyTheyHearEachOther) {
  const ConnectionId ada = watch_as("Ada");
  const ConnectionId zoe = watch_as(" Zoë ");
  const ConnectionId nameless = watch_as("\n");
  world.actor().tick();
  const auto told = std::ranges::find_if(world.inbox[player], &pb::ServerFrame::has_match);
  ASSERT_NE(told, world.inbox[player].end());
  EXPECT_THAT(told->match().spectators(), ElementsAre("Ada", "Zoë"));
  EXPECT_EQ(told->match().spectator_count(), 3U);

  pb::ClientFrame frame;
  frame.mutable_say()->set_text("Denver is empty");
  int accepted = 0;
  while (world.ask(ada, frame).has_done()) ++accepted;
  EXPECT_EQ(accepted, 18);
  EXPECT_EQ(lines_sent(zoe), accepted);
  EXPECT_EQ(lines_sent(player) + lines_sent(nameless), 0);
  EXPECT_EQ(world.ask(world.connect(), join_frame(Seat{0})).joined().chat_size(), 0);
  world.clock += 1000;
  EXPECT_EQ(world.inbox[watch_as("Sam")].back().chat_log().lines_size(), accepted);
}

TEST_F(Watching, TheLateViewEndsBeforeTheLatestRoundsWhereverItIsBegun) {
  const ConnectionId watcher = world.seat(kSpectator);
  pb::ClientFrame frame;
  frame.mutable_get_history()->set_everything(true);
  frame.mutable_get_history()->set_with_views(true);
  play_to_round(2);
  EXPECT_EQ(world.ask(watcher, frame).refused().code(), "not_finished");
  play_to_round(4);
  EXPECT_EQ(world.ask(player, frame).refused().code(), "not_finished");
  const auto allowed = static_cast<std::uint32_t>(std::ranges::count_if(
      world.disk.steps, [](const StepRecord& step) { return step.round <= 2; }));
  for (std::uint32_t after = 0; after <= world.disk.steps.size(); ++after) {
    frame.mutable_get_history()->set_after(after);
    const pb::History page = world.ask(watcher, frame).history();
    ASSERT_EQ(page.deltas_size(), after < allowed ? allowed - after : 0);
    View view;
    for (const pb::Delta& delta : page.deltas()) apply_changes(delta.changes(), view);
    if (after >= allowed) continue;
    EXPECT_EQ(view.status.round, 2U);
    EXPECT_GT(view.pieces.size(), 200U);
  }
}

}  // namespace
}  // namespace redoubt
