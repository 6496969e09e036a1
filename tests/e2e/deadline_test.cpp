// Clocks and lobbies on a real server. Time is passed by changing stored times between runs.
#include <csignal>
#include <thread>

#include <gmock/gmock.h>

#include "server/simulation/fake_world.hpp"
#include "tests/support/programs/programs.hpp"
#include "tests/support/programs/raw_client.hpp"

namespace redoubt {
namespace {

/// With bots in every seat but the defender's.
ServerUrl arranged_match(const TestServer& server, std::uint8_t creator, bool listed,
                         std::uint32_t clock_s) {
  pb::ClientFrame frame;
  pb::Create& create = *frame.mutable_create();
  create.set_token(token_of(Seat{creator}));
  create.set_game("invasion");
  for (const std::uint32_t seat : {1, 2, 3}) (*create.mutable_bots())[seat] = "";
  create.mutable_arrangement()->set_listed(listed);
  create.mutable_arrangement()->set_clock_s(clock_s);
  RawClient client(server.url());
  client.hello();
  return server.url().with_match(client.ask(frame).created().code());
}

TEST(Deadlines, AClockIsCreditedForDowntimeAndRunsOutWithNobodyConnected) {
  TestServer server({"--beacon-ms", "20", "--idle-unload-ms", "0"});
  const ServerUrl match = arranged_match(server, 0, false, 3600);
  {
    RawClient defender(match);
    defender.hello();
    defender.ask(join_frame(Seat{0}));
    defender.await(pb::ServerFrame::kSnapshot);
  }
  server.stop(SIGKILL);
  server.sql("UPDATE steps SET at = at - 7200000", false);
  server.start();
  {
    RawClient watcher(match);
    EXPECT_LT(watcher.hello().match().waited_ms(), 1'800'000U);
    watcher.ask(join_frame(kSpectator));
    for (int beacon = 0; beacon < 3; ++beacon)
      EXPECT_EQ(watcher.await(pb::ServerFrame::kBeacon).beacon().revision(), 1U);
  }

  server.stop(SIGKILL);
  server.sql("UPDATE counters SET uptime = uptime + 7200000", false);
  server.start();
  ASSERT_TRUE(eventually([&] { return !server.sql("SELECT 1 FROM v_submissions").empty(); }));
  EXPECT_THAT(server.sql("SELECT seat, commands, timed_out FROM v_submissions WHERE step = 1"),
              testing::ElementsAre("0|60|1"));
  EXPECT_THAT(server.sql("SELECT text FROM v_chat"),
              testing::Contains(testing::StartsWith("Player 0 (United States) ran out of time.")));
}

TEST(Deadlines, AClockStandsStillWhileTheServerIsFrozen) {
  TestServer server({"--beacon-ms", "20"});
  const ServerUrl match = arranged_match(server, 0, false, 60);
  const auto start = std::chrono::steady_clock::now();
  RawClient defender(match);
  defender.hello();
  defender.ask(join_frame(Seat{0}));
  defender.await(pb::ServerFrame::kSnapshot);
  server.program().process().signal(SIGSTOP);
  std::this_thread::sleep_for(std::chrono::seconds(4));
  server.program().process().signal(SIGCONT);
  const Milliseconds waited(RawClient(match).hello().match().waited_ms());
  EXPECT_LT(waited, std::chrono::steady_clock::now() - start - std::chrono::seconds(2));
}

TEST(Deadlines, ADraftOutlastsACrashAndIsPlayedWhenTheClockRunsOut) {
  TestServer server({"--beacon-ms", "20"});
  RawClient defender(arranged_match(server, 0, false, 3600));
  defender.hello();
  defender.ask(join_frame(Seat{0}));
  defender.await(pb::ServerFrame::kSnapshot);
  pb::ClientFrame frame;
  frame.mutable_suggest()->set_decision(1);
  const pb::Suggested suggested = defender.ask(frame).suggested();
  frame.mutable_keep_draft()->set_decision(1);
  EXPECT_EQ(defender.ask(frame).refused().code(), "unplaced");
  *frame.mutable_keep_draft()->mutable_draft() = suggested.draft();
  ASSERT_TRUE(defender.ask(frame).has_done());

  server.stop(SIGKILL);
  server.sql("UPDATE counters SET uptime = uptime + 3700000", false);
  server.start();
  ASSERT_TRUE(eventually([&] { return !server.sql("SELECT 1 FROM v_submissions").empty(); }));
  std::vector<std::string> planned;
  for (const pb::Command& command : suggested.draft())
    planned.push_back(std::to_string(command.places(0)));
  EXPECT_EQ(server.sql("SELECT target_place FROM v_commands WHERE step = 1 ORDER BY position"),
            planned);
}

TEST(Deadlines, OnlyPublicMatchesAreListedAndALobbyOutOfMemoryStillExpires) {
  TestServer server({"--beacon-ms", "20", "--idle-unload-ms", "0", "--lobby-s", "3600"});
  const ServerUrl listed = arranged_match(server, 0, true, 0);
  const ServerUrl unlisted = arranged_match(server, 1, false, 0);
  const auto public_matches = [&] {
    RawClient client(server.url());
    client.hello();
    pb::ClientFrame frame;
    frame.mutable_list_matches();
    return client.ask(frame).matches().matches();
  };
  EXPECT_THAT(public_matches(),
              testing::ElementsAre(testing::Property(&pb::MatchInfo::code, listed.match)));

  server.stop(SIGTERM);
  server.sql("UPDATE matches SET clock_from = clock_from - 7200000 WHERE listed", false);
  server.start();
  ASSERT_TRUE(eventually([&] { return public_matches().empty(); }));
  EXPECT_EQ(RawClient(listed).hello().match().phase(), pb::MatchInfo::EXPIRED);
  EXPECT_EQ(RawClient(unlisted).hello().match().phase(), pb::MatchInfo::LOBBY);
}

TEST(UnreadableChat, KeepsNobodyFromTheirSeat) {
  TestServer server;
  const ServerUrl match = arranged_match(server, 0, false, 0);
  server.stop(SIGTERM);
  server.sql("ALTER TABLE chat RENAME COLUMN audience TO lost", false);
  server.start();
  RawClient client(match);
  client.hello();
  EXPECT_TRUE(client.ask(join_frame(Seat{0})).has_joined());
  EXPECT_THAT(server.program().errors(), testing::HasSubstr("cannot be read"));
}

}  // namespace
}  // namespace redoubt
