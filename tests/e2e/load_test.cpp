#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/programs/programs.hpp"

namespace redoubt {
namespace {

std::unique_ptr<Program> start_load(TestServer& server, std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"redoubt-bot", "load", "--server", server.url().text(), "--json",
                               "--warm-up-s", "0"});
  return std::make_unique<Program>(std::move(flags));
}

nlohmann::json load_report(TestServer& server, std::vector<std::string> flags) {
  const auto program = start_load(server, std::move(flags));
  if (program->finish() != 0) throw std::runtime_error(program->errors());
  return nlohmann::json::parse(program->output());
}

TEST(Load, CountsExactlyTheTurnsThatWereStoredAndChecksEverySeat) {
  TestServer server;
  const auto report = load_report(server, {"--games", "3", "--seconds", "1", "--server-pid",
                                           std::to_string(server.program().process().id())});
  EXPECT_EQ(report["hashes_agree"], true);
  EXPECT_EQ(report["seats_checked"], 12);
  EXPECT_GT(report["server_cpu_us_per_turn"], 0);
  EXPECT_GT(report["bytes_per_turn"], 200);
  EXPECT_LE(report["p50_ms"], report["p99_ms"]);
  EXPECT_THAT(server.sql("SELECT count(*), min(commands), max(commands) FROM v_submissions"),
              testing::ElementsAre(report["turns"].dump() + "|10|10"));
  EXPECT_EQ(
      server.admin({"verify", server.sql("SELECT match_code FROM v_matches").at(0)})->finish(), 0);
}

TEST(Load, WithThinkTimePlaysNoFasterThanThat) {
  TestServer server;
  const auto report = load_report(server, {"--games", "2", "--seconds", "3", "--think-ms", "500"});
  EXPECT_LE(report["turns_per_s"], 2 * (2 + 1.0 / 3));
}

TEST(Load, PlaysRealMatchesOfAnotherGame) {
  TestServer server;
  const auto report = load_report(server, {"--games", "2", "--seconds", "2", "--game", "invasion"});
  EXPECT_EQ(report["hashes_agree"], true);
  EXPECT_THAT(server.sql("SELECT DISTINCT game FROM v_matches"), testing::ElementsAre("invasion"));
}

TEST(Load, AMixedCrowdPlaysEveryGameAndStaysInStep) {
  TestServer server;
  const auto report = load_report(server, {"--games", "5", "--seconds", "3", "--mixed"});
  EXPECT_EQ(report["hashes_agree"], true);
  EXPECT_GT(report["preview"]["p99_ms"], 0);
  EXPECT_THAT(server.sql("SELECT count(DISTINCT game) FROM v_matches"), testing::ElementsAre("5"));
}

TEST(Load, ACostlyGuestComesFromItsOwnAddressAndOnlyOnThisMachine) {
  TestServer server;
  EXPECT_GT(load_report(server, {"--guest", "endless", "--seconds", "3"})["answered"], 0);
  EXPECT_THAT(server.program().errors(), testing::HasSubstr("skirmish, from 127.0.0.2"));
  const auto elsewhere = start_load(server, {"--guest", "endless", "--from", "192.0.2.1"});
  EXPECT_EQ(elsewhere->finish(), 2);
  EXPECT_THAT(elsewhere->errors(), testing::HasSubstr("only on this machine"));
}

TEST(Load, EndsAndSaysWhyWhenTheServerGoes) {
  TestServer server;
  const auto program = start_load(server, {"--games", "2", "--seconds", "600"});
  ASSERT_TRUE(
      eventually([&] { return server.sql("SELECT count(*) > 9 FROM v_steps").at(0) == "1"; }));
  server.stop(9);
  EXPECT_EQ(program->finish(), 1);
  EXPECT_THAT(program->errors(), testing::AnyOf(testing::HasSubstr("A connection failed"),
                                                testing::HasSubstr("Cannot reach")));
}

}  // namespace
}  // namespace redoubt
