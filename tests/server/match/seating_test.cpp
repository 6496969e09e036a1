#include <gmock/gmock.h>

#include "server/simulation/fake_world.hpp"
#include "tests/support/match/spies.hpp"

namespace redoubt {
namespace {

class Lobby : public testing::Test {
 protected:
  /// The refusal's code for a join that `alter` has changed.
  template <class Alter>
  std::string join_refusal(Alter alter) {
    pb::ClientFrame frame = join_frame(Seat{1});
    alter(*frame.mutable_join());
    return world.ask(world.connect(), frame).refused().code();
  }

  pb::ServerFrame seat_a_bot(Seat asker, std::uint32_t seat, const std::string& level = "") {
    pb::ClientFrame frame;
    frame.mutable_seat_bot()->set_token(token_of(asker));
    frame.mutable_seat_bot()->set_seat(seat);
    frame.mutable_seat_bot()->set_level(level);
    return world.ask(world.connect(), frame);
  }

  std::shared_ptr<const Ruleset> ruleset = spies::ruleset();
  FakeWorld world{ruleset, open_header(*ruleset)};
};

TEST_F(Lobby, TheMatchStartsWithASnapshotOnceEverySeatIsFilled) {
  const ConnectionId first = world.seat(Seat{0});
  EXPECT_EQ(world.ask(first, submit_frame(1, "a", {})).refused().code(), "not_started");
  world.seat(Seat{1});
  EXPECT_EQ(world.disk.header.phase, Phase::kLobby);
  world.seat(Seat{2});
  EXPECT_EQ(world.disk.header.phase, Phase::kRunning);
  EXPECT_THAT(world.inbox[first],
              testing::Contains(testing::Property(&pb::ServerFrame::has_snapshot, true)));
}

TEST_F(Lobby, ATokenAloneReclaimsItsSeatAfterARestart) {
  world.seat(Seat{2});
  const Header before = world.disk.header;
  world.crash();
  pb::ClientFrame frame;
  frame.mutable_join()->set_token(token_of(Seat{2}));
  EXPECT_EQ(world.ask(world.connect(), frame).joined().seat(), 2U);
  EXPECT_EQ(world.disk.header, before);
}

TEST_F(Lobby, OneTokenOnTwoConnectionsAtOnceTakesOneSeat) {
  pb::ClientFrame frame = join_frame(Seat{0});
  frame.mutable_join()->clear_seat();
  world.actor().receive(world.connect(), frame);
  EXPECT_EQ(world.ask(world.connect(), frame).joined().seat(), 0U);
  EXPECT_TRUE(world.disk.header.seats[Seat{1}].is_open());
}

TEST_F(Lobby, ABadJoinIsRefusedByName) {
  world.seat(Seat{0});
  EXPECT_EQ(join_refusal([](pb::Join& join) { join.set_token("abc"); }), "bad_token");
  EXPECT_EQ(join_refusal([](pb::Join& join) { join.set_nonce(std::string(64, 'x')); }),
            "bad_nonce");
  EXPECT_EQ(join_refusal([](pb::Join& join) { join.clear_name(); }), "unknown_token");
  EXPECT_EQ(join_refusal([](pb::Join& join) { join.set_name("  "); }), "bad_name");
  EXPECT_EQ(join_refusal([](pb::Join& join) { join.set_name("a\x1b[2J"); }), "bad_name");
  EXPECT_EQ(join_refusal([](pb::Join& join) { join.set_name(std::string(33, 'n')); }), "bad_name");
  EXPECT_EQ(join_refusal([](pb::Join& join) { join.set_seat(0); }), "seat_taken");
  EXPECT_EQ(join_refusal([](pb::Join& join) { join.set_seat(257); }), "unknown_seat");
  world.seat(Seat{1});
  world.seat(Seat{2});
  EXPECT_EQ(join_refusal([](pb::Join& join) { join.set_token(token_of(Seat{9})); }), "match_full");
}

TEST_F(Lobby, OnlyTheCreatorSeatsBotsAndTheyPlayTheMatchOut) {
  EXPECT_EQ(seat_a_bot(Seat{1}, 0).refused().code(), "not_creator");
  EXPECT_EQ(seat_a_bot(Seat{0}, 0, "godlike").refused().reason(),
            "Spies has no bot level 'godlike'. It has: medium.");
  EXPECT_EQ(seat_a_bot(Seat{0}, 0).match().seats(0).bot(), "medium");
  seat_a_bot(Seat{0}, 1);
  seat_a_bot(Seat{0}, 2);
  EXPECT_EQ(world.disk.header.phase, Phase::kFinished);
}

TEST_F(Lobby, AStartOrABotsTurnThatFailedToSaveIsTriedAgainAtTheNextBeacon) {
  seat_a_bot(Seat{0}, 1);
  world.seat(Seat{2});
  world.actor().receive(world.connect(), join_frame(Seat{0}));
  world.finish_save(true);
  world.finish_save(false);
  EXPECT_TRUE(world.saves.empty());

  world.actor().tick();
  world.finish_save(true);
  world.run_job();
  world.finish_save(false);
  EXPECT_TRUE(world.jobs.empty());

  world.actor().tick();
  world.settle();
  EXPECT_NE(world.state().sealed_list(Seat{1}), nullptr);
}

}  // namespace
}  // namespace redoubt
